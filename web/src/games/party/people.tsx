// The players: who is still busy, who did what, and who leads.

import { Avatar, Icon, SeatName, classes, onTv } from "kit";
import type { SeatSnapshot } from "../../generated/protocol";
import { type PartyProps, isLate } from "./show";

/** The most that a TV has room to name. */
const NAMED = 12;

export function Who({ seat }: { seat?: SeatSnapshot }) {
  return (
    <span class="party-who">
      {seat && <Avatar avatar={seat.avatar} />}
      <SeatName seat={seat} />
    </span>
  );
}

/** They arrive one after another. */
export function Faces({ of, seats }: { of: number[]; seats: SeatSnapshot[] }) {
  return (
    <span class="party-faces">
      {of.map((seat, n) => (
        <span
          key={seat}
          role="img"
          aria-label={seats[seat]?.name}
          style={{ animationDelay: `${0.2 + n / of.length}s` }}
        >
          <Avatar avatar={seats[seat]?.avatar ?? 0} />
        </span>
      ))}
    </span>
  );
}

export function Gain({ points = 0 }: { points?: number }) {
  return points > 0 ? <b class="party-gain">+{points}</b> : null;
}

/** Everyone in a row. While `busy`, those who have finished get a tick. */
export function Crowd({ view, seats, busy }: PartyProps & { busy: boolean }) {
  const { party, waiting } = view;
  const packed = seats.length > NAMED;
  return (
    <ul class={classes("party-crowd", packed && "packed")}>
      {seats.map((person, seat) => {
        const out = isLate(party, seat) || (busy && waiting.includes(seat));
        return (
          <li key={seat} class={classes(out && "out")}>
            <Avatar avatar={person.avatar} asleep={person.status === "away"} />
            {busy && !out && (
              <span class="party-tick" role="img" aria-label="done">
                <Icon name="check" />
              </span>
            )}
            {!packed && <Gain points={party.gained[seat]} />}
            {!packed && onTv() && <SeatName seat={person} />}
          </li>
        );
      })}
    </ul>
  );
}

export function Scoreboard({ view, seats }: PartyProps) {
  const { scores } = view.party;
  const best = Math.max(1, ...scores);
  const ranked = scores
    .map((score, seat) => ({ score, seat, place: 1 + scores.filter((s) => s > score).length }))
    .sort((a, b) => a.place - b.place || a.seat - b.seat)
    .slice(0, onTv() ? NAMED : undefined);
  return (
    <ol class={classes("party-scores", ranked.length > NAMED / 2 && "long")}>
      {ranked.map(({ score, seat, place }, n) => (
        <li key={seat} style={{ animationDelay: `${(ranked.length - n) * 0.1}s` }}>
          <i style={{ transform: `scaleX(${score / best})` }} />
          <span class="party-place">
            {place === 1 && score > 0 ? <Icon name="crown" /> : place}
          </span>
          <Who seat={seats[seat]} />
          <b>{score}</b>
        </li>
      ))}
    </ol>
  );
}
