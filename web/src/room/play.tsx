// The game in progress, as this page's role sees it.

import { Button, type Clock, Countdown, Icon, type Screens, onTv, useChime } from "kit";
import { useMemo } from "preact/hooks";
import type { JsonValue } from "../generated/protocol";
import { Waiting } from "./message";
import type { Visit, VisitProps } from "./visit";

function usePlay({ session, room }: Visit) {
  const play = session.state.play?.game_id === room.game?.id ? session.state.play : undefined;
  const clock = useMemo((): Clock | undefined => {
    if (play?.time_left_ms === undefined) return undefined;
    return { leftMs: play.time_left_ms, at: play.receivedAt, running: !room.paused };
  }, [play, room.paused]);
  return { play, clock };
}

export function Play({ visit, screens }: VisitProps & { screens?: Screens }) {
  const { session, room, me } = visit;
  const { play, clock } = usePlay(visit);
  useChime("turn", me && play?.prompt?.id);
  if (!room.game || !play || !screens) return <Waiting>Setting the table…</Waiting>;

  const { Table, Hand, Referee } = screens;
  const hide =
    visit.runsRoom && !onTv()
      ? (entry: number) => visit.send({ type: "referee_action", action: { kind: "hide", entry } })
      : undefined;
  const table = { view: play.view, seats: room.game.seats, clock, hide };
  const seat = table.seats.findIndex(({ player_id }) => player_id === me?.id);
  const open = play.prompt && !room.paused && !session.hasAnswered("action", play.prompt.id);
  const prompt = open ? play.prompt : undefined;
  const act = (action: unknown) => {
    if (prompt) session.answer({ type: "action", prompt: prompt.id, action: action as JsonValue });
  };
  const Watch = visit.isReferee ? Referee : Table;
  return (
    <div class="play" key={room.game.id}>
      {seat < 0 ? <Watch {...table} /> : <Hand {...table} seat={seat} prompt={prompt} act={act} />}
      {room.paused && !visit.isReferee && (
        <div class="paused" role="status">
          <Icon name="pause" />
          <h1>Paused</h1>
          {visit.runsRoom && <PauseButton visit={visit} />}
        </div>
      )}
    </div>
  );
}

export function PauseButton({ visit: { room, send } }: VisitProps) {
  const kind = room.paused ? "resume" : "pause";
  return (
    <Button
      kind={room.paused ? "primary" : undefined}
      icon={room.paused ? "play" : "pause"}
      first={room.paused}
      onClick={() => send({ type: "referee_action", action: { kind } })}
    >
      {room.paused ? "Resume" : "Pause"}
    </Button>
  );
}

/** Ends a break, for those who may. */
export function NextButton({ visit }: VisitProps) {
  const { play, clock } = usePlay(visit);
  const prompt = visit.me ? play?.table_prompt : play?.prompt;
  if (!prompt || visit.room.paused) return null;
  const next = () =>
    visit.session.answer({ type: "table_action", prompt: prompt.id, action: { kind: "next" } });
  return (
    <div class="next">
      <Button kind="primary" first onClick={next}>
        Next {clock && <Countdown clock={clock} />}
      </Button>
    </div>
  );
}
