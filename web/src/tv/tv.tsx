import "../room/room.css";
import "./tv.css";
import { Button, Sheet, classes } from "kit";
import { useEffect, useState } from "preact/hooks";
import type { Ending, Session } from "../net/session";
import { ENDINGS, Poster } from "../room/message";
import { NextButton } from "../room/play";
import { useRoom } from "../room/room";
import { useNews } from "../room/timing";
import { Toasts } from "../room/toasts";
import { type VisitProps, useVisit } from "../room/visit";
import { Footer } from "./footer";
import { JoinPanel } from "./join";
import { Lobby } from "./lobby";
import { useRemote } from "./remote";

export function Tv({ session }: { session: Session }) {
  const visit = useVisit(session);
  const { ending } = session.state;
  useRemote();
  return (
    <>
      {visit ? (
        <Room visit={visit} />
      ) : ending ? (
        <Closed ending={ending} />
      ) : (
        <Poster title="One moment…" />
      )}
      <Toasts session={session} />
    </>
  );
}

function Room({ visit }: VisitProps) {
  const { stage, main, openMenu, show } = useRoom(visit, <Lobby visit={visit} />);
  return show(
    <div class={classes("screen", stage === "play" && "playing")}>
      <aside class="side">
        <JoinPanel room={visit.room} small={stage === "play"} />
        <NextButton visit={visit} />
        <Button icon="menu" onClick={() => openMenu("top")}>
          Menu
        </Button>
      </aside>
      <main class="stage">{main}</main>
      <Footer visit={visit} />
      <FreshStart visit={visit} />
    </div>,
  );
}

/** Every phone may be asleep during a chat, which is no reason to cover the board. */
const DESERTED_MS = 10 * 60_000;

/** Offered when the TV opens on a room that nobody is back in, and gone once somebody is. */
function FreshStart({ visit: { room, runsRoom, send } }: VisitProps) {
  const humans = room.people.filter(({ bot }) => !bot);
  const deserted = humans.length > 0 && humans.every(({ away }) => away);
  const [declined, setDeclined] = useState(false);
  useEffect(() => setDeclined(false), [deserted]);
  const justLeft = useNews(deserted, DESERTED_MS);
  if (!runsRoom || !deserted || declined || justLeft) return null;
  return (
    <Sheet title="Nobody from last time is here" onClose={() => setDeclined(true)}>
      <p>Start afresh with a new code, or keep the people and the scores and wait for them.</p>
      <div class="menu answers">
        <Button kind="primary" icon="moon" onClick={() => send({ type: "new_evening" })}>
          New evening
        </Button>
        <Button onClick={() => setDeclined(true)}>Carry on</Button>
      </div>
    </Sheet>
  );
}

function Closed({ ending }: { ending: Ending }) {
  const openRoom = () => location.replace("/tv");
  // A TV may have no keys, so one whose own room has gone finds another by itself.
  useEffect(() => {
    if (ending === "room_closed") openRoom();
  }, [ending]);
  return (
    <Poster title={ENDINGS[ending][0]}>
      <Button kind="primary" onClick={openRoom}>
        Open a room
      </Button>
    </Poster>
  );
}
