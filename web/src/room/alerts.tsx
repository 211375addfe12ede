// What may interrupt any screen: notices, refusals, invitations and requests for a seat.

import { Button, Icon, type IconName, Name, Qr, Sheet, onTv } from "kit";
import type { ComponentChildren } from "preact";
import type { InviteKind } from "../generated/protocol";
import type { Session } from "../net/session";
import { useNews, useSettled } from "./timing";
import { type VisitProps, personIn } from "./visit";

const TOAST_MS = 4000;
const CAPTION_MS = 7000;
/** What the box calls a referee who gave no name. */
const UNNAMED_REFEREE = "The referee";
/** Most drops are mended before anyone needs to hear of them. */
const BLIP_MS = 400;

export function Badge({ icon, children }: { icon: IconName; children: ComponentChildren }) {
  return (
    <div class={`badge badge-${icon}`}>
      <Icon name={icon} />
      <span class="badge-text">{children}</span>
    </div>
  );
}

/** What everyone should know about the room for as long as it holds. */
export function RoomBadges({ visit: { room } }: VisitProps) {
  return (
    <>
      {room.referee !== null && (
        <Badge icon="eye">
          {!room.referee.startsWith(UNNAMED_REFEREE) && "Referee "}
          <Name name={room.referee} /> sees everything
        </Badge>
      )}
      {room.saving === "failing" && <Badge icon="warning">Not saving: check the box’s disk</Badge>}
    </>
  );
}

/** The commentator's latest line, while it is fresh. */
export function useCaption(session: Session): string | undefined {
  const { caption } = session.state;
  return useNews(caption, CAPTION_MS) ? caption?.text : undefined;
}

export function Toasts({ session }: { session: Session }) {
  const { online, refusal, room } = session.state;
  const lost = useSettled(online, BLIP_MS) && !online;
  const refused = useNews(refusal, TOAST_MS) && refusal;
  const caption = useCaption(session);
  return (
    <div class="toasts">
      <div role="alert">
        {lost && <p class="toast warning">Reconnecting…</p>}
        {refused && <p class="toast warning">{refusal.text}</p>}
      </div>
      <div role="status">
        {room && <Notice notice={room.notice} />}
        {caption && !onTv() && <p class="toast">{caption}</p>}
      </div>
    </div>
  );
}

function Notice({ notice }: Pick<VisitProps["visit"]["room"], "notice">) {
  const fresh = useNews(notice?.id, TOAST_MS);
  return fresh && notice ? <p class="toast">{notice.text}</p> : null;
}

export const INVITES: Record<InviteKind, { title: string; terms: string }> = {
  seat: { title: "Invite a player", terms: "It seats one person, even while the room is locked." },
  observer: { title: "Invite a watcher", terms: "Watchers see what the TV sees, and no more." },
  referee: {
    title: "Invite a referee",
    terms: "A referee sees every secret. It works once, for a minute.",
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
        <div class="menu">
          <Button kind="primary" onClick={answer(false)}>
            Keep my seat
          </Button>
        </div>
      </Sheet>
    ) : (
      <Sheet title={<>Is {name} back?</>}>
        <p>A new phone asks for this seat and its secrets. Check who is holding it.</p>
        <div class="menu">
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
