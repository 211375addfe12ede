// The sheets that the room opens by itself: invitations, and requests for a seat.

import { Button, Name, Qr, Sheet } from "kit";
import type { InviteKind } from "../generated/protocol";
import { type VisitProps, personIn } from "./visit";

export const INVITES: Record<InviteKind, { title: string; terms: string }> = {
  seat: {
    title: "Invite a player",
    terms: "Scan this to take one seat, even while the room is locked.",
  },
  observer: { title: "Invite a watcher", terms: "Scan this to see what the TV sees, and no more." },
  referee: {
    title: "Invite a referee",
    terms: "Whoever scans this sees every secret. It works once, for a minute.",
  },
};

/** A request for a seat comes before an invitation. */
export function Interruptions({ visit }: VisitProps) {
  const { room, me, runsRoom, send } = visit;
  const reclaim = room.reclaims.find(
    ({ player_id, approved }) =>
      player_id === me?.id || (runsRoom && !visit.isReferee && !approved),
  );
  if (reclaim) {
    const answer = (approve: boolean) => () =>
      send({ type: "answer_reclaim", request: reclaim.request, approve });
    const name = <Name name={personIn(room, reclaim.player_id)?.name ?? ""} />;
    return reclaim.player_id === me?.id ? (
      <Sheet title="Another phone wants your seat">
        <p>If that is not you, say so now, or it may get your hand.</p>
        <div class="menu answers">
          <Button kind="primary" onClick={answer(false)}>
            Keep my seat
          </Button>
        </div>
      </Sheet>
    ) : (
      <Sheet key={reclaim.request} title={<>Is {name} back?</>}>
        <p>A new phone asks for this seat and its secrets. Check who is holding it.</p>
        <div class="menu answers">
          <Button onClick={answer(false)}>Refuse</Button>
          <Button kind="primary" onClick={answer(true)}>
            Give the seat back
          </Button>
        </div>
      </Sheet>
    );
  }
  if (!room.invite) return null;
  const { title, terms } = INVITES[room.invite.kind];
  return (
    <Sheet title={title} onClose={() => send({ type: "hide_invite" })}>
      <p>{terms}</p>
      <div class="invite">
        <Qr link={room.invite.link} />
      </div>
    </Sheet>
  );
}
