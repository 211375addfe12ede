// The coach's line on a player's phone. Its box stays put, so that no hint moves the board under a thumb.

import { Button, Icon } from "kit";
import { type VisitProps, mySeat } from "../room/visit";

const OUTLOOKS = {
  win: "You can force a win.",
  draw: "Best play is a draw.",
  loss: "You need a slip from them.",
};

export function Coach({ visit }: VisitProps) {
  const { me, room, session } = visit;
  if (!me || me.coaching === "off" || !mySeat(visit)) return null;
  const { play, hint: latest } = session.state;
  const hint = latest?.prompt === play?.prompt?.id ? latest : undefined;
  const action = hint?.action;
  return (
    <div class="badge coach">
      <Icon name="bulb" />
      <p class="grow" role="status">
        {hint?.reason ?? (
          <span class="muted">
            {play?.prompt ? "Thinking…" : "Your coach speaks on your turn."}
          </span>
        )}
        {hint?.outlook && <span class="muted"> {OUTLOOKS[hint.outlook]}</span>}
      </p>
      {hint && action !== undefined && !room.paused && (
        <Button onClick={() => session.answer({ type: "action", prompt: hint.prompt, action })}>
          Do it
        </Button>
      )}
    </div>
  );
}
