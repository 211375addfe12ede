// Screens that only say something.

import { Avatar, Logo } from "kit";
import type { ComponentChildren } from "preact";
import type { Ending } from "../net/session";

export function Waiting({ children }: { children: ComponentChildren }) {
  return (
    <p class="waiting muted" role="status">
      {children}
    </p>
  );
}

export function Mascots() {
  return (
    <div class="mascots row">
      {[2, 1, 5, 12, 4].map((avatar) => (
        <Avatar key={avatar} avatar={avatar} />
      ))}
    </div>
  );
}

export function Poster({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <main class="poster">
      <Logo />
      <h1 key={title}>{title}</h1>
      {children}
      <Mascots />
    </main>
  );
}

export const ENDINGS: Record<Ending, [title: string, advice: string]> = {
  left: ["You have left", "Thanks for playing."],
  removed: ["You were removed", "The host has given up your seat."],
  reclaimed: ["Your seat has moved", "Another phone has it now."],
  reclaim_refused: [
    "That seat was not given to you",
    "You can ask again, or join under another name.",
  ],
  dismissed: ["You are no longer the referee", "Thanks for keeping order."],
  new_evening: ["A new evening has begun", "Scan the new code on the TV to join it."],
  room_closed: ["This room has closed", "Scan the code on the TV to join the new one."],
  room_not_found: ["There is no such room", "Check the code on the TV."],
  room_locked: ["This room is locked", "Ask the host for an invitation."],
  bad_token: ["This link no longer works", "Ask the host for a new one."],
};
