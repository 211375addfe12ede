// A phone that is outside its room: before it gets in, or after it is out.

import { Button } from "kit";
import { addressOf } from "../net/address";
import type { Ending, Session } from "../net/session";
import { ENDINGS, Poster } from "../room/message";
import { NameForm } from "../room/name-form";
import { Roster } from "../room/roster";

export function Door({ session }: { session: Session }) {
  const { door, asking, ending } = session.state;
  const { role, claim } = session.entry;
  if (ending) return <Farewell ending={ending} code={session.code} />;
  if (asking?.type === "reclaim") {
    return (
      <Poster title="Asking for your seat…">
        <p>
          You were here earlier, so the host or the TV has to say yes. During a game that takes ten
          seconds more.
        </p>
        <Button onClick={() => location.reload()}>Cancel</Button>
      </Poster>
    );
  }
  if (!door) return <Poster title="One moment…" />;
  if (door.locked && !claim) return <Farewell ending="room_locked" code={session.code} />;

  // Someone back on another phone types their name as they did before, and wants their own seat.
  const enter = (typed: string) => {
    const known = door.away.find(({ name }) => name.toLowerCase() === typed.toLowerCase());
    if (known && role === "PLAYER" && !claim) session.reclaim(known.id);
    else session.enter(typed);
  };
  const form = (verb: string) => (
    <NameForm verb={verb} busy={asking !== undefined} onName={enter} />
  );
  if (role === "REFEREE") {
    return (
      <Poster title="You are the referee">
        <p class="muted">You will see every secret, and every screen will say so.</p>
        {form("Start refereeing")}
      </Poster>
    );
  }
  return (
    <Poster title="What shall we call you?">
      {form("Join")}
      {door.away.length > 0 && (
        <>
          <p class="or muted">Been here tonight? Tap your name.</p>
          <Roster people={door.away} onPick={({ id }) => session.reclaim(id)} />
        </>
      )}
      {!door.locked && (
        <a class="small-print muted" href={addressOf(session.code, "OBSERVER")}>
          Just watch
        </a>
      )}
    </Poster>
  );
}

const ROOM_IS_GONE: Ending[] = ["new_evening", "room_closed", "room_not_found"];

function Farewell({ ending, code }: { ending: Ending; code: string }) {
  const [title, advice] = ENDINGS[ending];
  const gone = ROOM_IS_GONE.includes(ending);
  const rejoin = () => {
    history.replaceState(null, "", addressOf(code, "PLAYER"));
    location.reload();
  };
  return (
    <Poster title={title}>
      <p class="muted">{advice}</p>
      <Button kind="primary" onClick={gone ? () => location.assign("/") : rejoin}>
        {gone ? "Type a code" : "Back to the door"}
      </Button>
    </Poster>
  );
}
