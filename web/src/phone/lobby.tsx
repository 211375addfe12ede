import { Avatar } from "kit";
import { Mascots } from "../room/message";
import { People } from "../room/people";
import { Picker } from "../room/picker";
import type { VisitProps } from "../room/visit";

/** More would push the games off the screen. */
const FACES_SHOWN = 9;

export function Lobby({ visit }: VisitProps) {
  const { room, runsRoom, me } = visit;
  const count = `${room.people.length} in the parlor`;
  if (runsRoom) {
    return (
      <div class="phone-lobby">
        <h1>Pick a game</h1>
        <div class="arrivals row">
          <p class="grow muted">
            {room.people.length === 1 && me ? "You are the host. The others scan the TV." : count}
          </p>
          {room.people.slice(-FACES_SHOWN).map(({ id, avatar, away }) => (
            <Avatar key={id} avatar={avatar} asleep={away} />
          ))}
        </div>
        <Picker visit={visit} />
      </div>
    );
  }
  return (
    <div class="phone-lobby">
      <div class="verdict">
        {me ? (
          <div class="winners">
            <Avatar avatar={me.avatar} />
          </div>
        ) : (
          <Mascots />
        )}
        <h1>{me ? "You’re in!" : "You’re watching"}</h1>
        <p class="muted">{me ? "Find yourself on the TV." : "You will see what the TV sees."}</p>
      </div>
      <h2>{count}</h2>
      <People room={room} people={room.people} />
    </div>
  );
}
