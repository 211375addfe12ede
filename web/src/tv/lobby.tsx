import { Button, useTableSound } from "kit";
import { Mascots } from "../room/message";
import { People } from "../room/people";
import { Picker } from "../room/picker";
import { useSettled } from "../room/timing";
import { type VisitProps, personIn } from "../room/visit";

const NOBODY_MS = 60_000;

export function Lobby({ visit }: VisitProps) {
  const { room, runsRoom, send } = visit;
  const empty = room.people.every(({ bot }) => bot);
  const stuck = useSettled(empty, NOBODY_MS) && empty;
  useTableSound("arrive", room.people[room.people.length - 1]?.id);
  return (
    <div class="lobby">
      <div class="lobby-head">
        <h1>{room.people.length > 0 ? `${room.people.length} in the parlor` : "Come on in"}</h1>
        {runsRoom && (
          <Button icon="bot" repeats onClick={() => send({ type: "add_bot" })}>
            Add a bot
          </Button>
        )}
      </div>
      <div class="lobby-people">
        {stuck ? (
          <Help />
        ) : room.people.length > 0 ? (
          <People room={room} people={room.people} />
        ) : (
          <Welcome />
        )}
      </div>
      <h2 class="muted">
        {personIn(room, room.host) ? "Pick a game here, or on the host’s phone" : "Pick a game"}
      </h2>
      <Picker visit={visit} />
    </div>
  );
}

function Welcome() {
  return (
    <div class="welcome">
      <Mascots />
      <p>Point a phone’s camera at the code. The first one in is the host.</p>
    </div>
  );
}

function Help() {
  return (
    <div class="help">
      <h2>Phones not getting in?</h2>
      <ol class="how-to">
        <li>Put each phone on the same Wi-Fi as the box.</li>
        <li>Leave any guest network: it keeps devices apart.</li>
        <li>Turn mobile data and VPNs off. If the phone says “no internet”, stay connected.</li>
      </ol>
    </div>
  );
}
