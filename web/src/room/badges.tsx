import { Icon, type IconName, Name } from "kit";
import type { ComponentChildren } from "preact";
import type { VisitProps } from "./visit";

/** What the box calls a referee who gave no name. */
const UNNAMED_REFEREE = "The referee";

export function Badge({ icon, children }: { icon: IconName; children: ComponentChildren }) {
  return (
    <div class={`badge badge-${icon}`}>
      <Icon name={icon} />
      <span class="badge-text">{children}</span>
    </div>
  );
}

/** What everyone should know about the room for as long as it holds. */
export function RoomBadges({ visit: { room, isReferee } }: VisitProps) {
  return (
    <>
      {room.referee !== null && !isReferee && (
        <Badge icon="eye">
          {!room.referee.startsWith(UNNAMED_REFEREE) && "Referee "}
          <Name name={room.referee} /> sees everything
        </Badge>
      )}
      {room.saving === "failing" && <Badge icon="warning">Not saving: check the box’s disk</Badge>}
    </>
  );
}
