// The line along the bottom of the TV, which says who or what needs attention.

import { Name, useSoundSwitch } from "kit";
import { Badge, RoomBadges } from "../room/badges";
import { useCaption } from "../room/toasts";
import { type VisitProps, liveSeats, personIn } from "../room/visit";

const ABSENCES = [
  { status: "away", icon: "moon", one: "is away", many: "are away" },
  { status: "stalling", icon: "pause", one: "is taking a while", many: "are taking a while" },
  { status: "lent", icon: "bot", one: "has a bot playing", many: "have bots playing" },
] as const;

export function Footer({ visit }: VisitProps) {
  const { room, runsRoom, session } = visit;
  const sound = useSoundSwitch();
  const seats = liveSeats(room);
  const [coached, ...alsoCoached] = seats.filter((seat) => seat.coached);
  const caption = useCaption(session);
  return (
    <footer class="footer" role="status">
      {caption && (
        <Badge key={caption} icon="mic">
          {caption}
        </Badge>
      )}
      {room.reclaims
        .filter(({ approved }) => approved)
        .map(({ request, player_id }) => (
          <Badge key={request} icon="warning">
            <Name name={personIn(room, player_id)?.name ?? ""} /> moves to a new phone in 10
            seconds, unless the old one refuses
          </Badge>
        ))}
      <RoomBadges visit={visit} />
      {ABSENCES.map(({ status, icon, one, many }) => {
        const absent = seats.filter((seat) => seat.status === status);
        const [first, second] = absent;
        return (
          first && (
            <Badge key={status} icon={icon}>
              {second ? (
                `${absent.length} players ${many}`
              ) : (
                <>
                  <Name name={first.name} /> {one}
                </>
              )}
            </Badge>
          )
        );
      })}
      {coached && (
        <Badge icon="bulb">
          <Name name={coached.name} />{" "}
          {alsoCoached.length > 0 ? `and ${alsoCoached.length} more are` : "is"} coached
        </Badge>
      )}
      {!runsRoom && <Badge icon="tv">Screen {session.state.me?.screen_id} mirrors the TV</Badge>}
      {sound.blocked && <Badge icon="sound">Press any key for sound</Badge>}
    </footer>
  );
}
