// What passes over any screen: notices, refusals, and word of a lost line.

import { Avatar, onTv } from "kit";
import type { RoomSnapshot } from "../generated/protocol";
import type { Session } from "../net/session";
import { useNews, useSettled } from "./timing";

const TOAST_MS = 4000;
const CAPTION_MS = 7000;
/** Most drops are mended before anyone needs to hear of them. */
const BLIP_MS = 400;
const OUTAGE_MS = 6000;

/** The commentator's latest line, while it is fresh. */
export function useCaption(session: Session): string | undefined {
  const { caption } = session.state;
  return useNews(caption, CAPTION_MS) ? caption?.text : undefined;
}

export function Toasts({ session }: { session: Session }) {
  const { online, refusal, room } = session.state;
  const lost = useSettled(online, BLIP_MS) && !online;
  const longLost = useSettled(online, OUTAGE_MS) && !online;
  const refused = useNews(refusal, TOAST_MS) && refusal;
  const caption = useCaption(session);
  return (
    <div class="toasts">
      <div role="alert">
        {lost && <p class="toast warning">Reconnecting…</p>}
        {longLost && <Outage />}
        {refused && <p class="toast warning">{refusal.text}</p>}
      </div>
      <div role="status">
        {room && <Notice notice={room.notice} />}
        {caption && !onTv() && <p class="toast">{caption}</p>}
      </div>
    </div>
  );
}

/** Dims a screen that would otherwise look live. */
function Outage() {
  return (
    <div class="outage">
      <Avatar avatar={5} asleep />
      <h2>The box is not answering</h2>
      <p>Check that it has power, and that this screen is on its Wi-Fi.</p>
      <p class="muted">There is no need to reload or scan again.</p>
    </div>
  );
}

function Notice({ notice }: Pick<RoomSnapshot, "notice">) {
  const fresh = useNews(notice?.id, TOAST_MS);
  return fresh && notice ? <p class="toast">{notice.text}</p> : null;
}
