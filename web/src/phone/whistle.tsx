// The referee's buttons.

import { Button, Sheet } from "kit";
import { useState } from "preact/hooks";
import type { RefereeAction } from "../generated/protocol";
import { NextButton, PauseButton } from "../room/play";
import { Roster } from "../room/roster";
import type { VisitProps } from "../room/visit";

export function Whistle({ visit, onEnd }: VisitProps & { onEnd: () => void }) {
  const { room, send, session } = visit;
  const { play } = session.state;
  const [choosing, setChoosing] = useState(false);
  const rule = (action: RefereeAction) => {
    send({ type: "referee_action", action });
    setChoosing(false);
  };
  const awaited = [];
  for (const open of play?.open_prompts ?? []) {
    const player = room.game?.seats[open.seat];
    if (player && player.status !== "bot" && player.status !== "lent")
      awaited.push({ ...open, ...player, away: player.status === "away" });
  }
  return (
    <>
      <div class="actions whistle">
        <NextButton visit={visit} />
        <PauseButton visit={visit} />
        <Button icon="undo" onClick={() => rule({ kind: "undo" })}>
          Undo
        </Button>
        <Button icon="stop" onClick={onEnd}>
          End
        </Button>
        <Button
          icon="plus"
          disabled={play?.time_left_ms === undefined}
          onClick={() => rule({ kind: "add_time", seconds: 30 })}
        >
          30 seconds
        </Button>
        <Button
          icon="bot"
          disabled={room.paused || awaited.length === 0}
          onClick={() => setChoosing(true)}
        >
          Move for…
        </Button>
      </div>
      {choosing && (
        <Sheet title="Move for whom?" onClose={() => setChoosing(false)}>
          <p>A bot makes this one move for them, and the room is told.</p>
          <Roster
            people={awaited}
            onPick={({ seat, prompt }) => rule({ kind: "move_for", seat, prompt })}
          />
        </Sheet>
      )}
    </>
  );
}
