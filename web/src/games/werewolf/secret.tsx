// What lies under a phone's cover, and what a referee is told of the night.

import { SeatName, type TableProps } from "kit";
import type { ComponentChildren } from "preact";
import type { WerewolfFullView, WerewolfPlayerView } from "../../generated/werewolf";
import { Emblem, ROLES } from "./roles";
import { Village } from "./village";

function Visions({ view, seats }: TableProps<Pick<WerewolfPlayerView, "visions">>) {
  return (
    <>
      {view.visions.map(({ seat, side }) => (
        <li key={seat}>
          <SeatName seat={seats[seat]} /> is {side === "wolves" ? <b>a wolf!</b> : "no wolf."}
        </li>
      ))}
    </>
  );
}

function task({ view, seats }: TableProps<WerewolfPlayerView>): ComponentChildren {
  const { phase, role, potions, attacked } = view;
  const decoy = "Your tap does nothing now, but it hides those whose taps do.";
  if (phase === "night" && !["werewolf", "seer", "doctor"].includes(role)) return decoy;
  if (phase !== "witching") return ROLES[role].gift;
  if (!potions) return decoy;
  return (
    <>
      The wolves chose {attacked === null ? "nobody" : <SeatName seat={seats[attacked]} />}.{" "}
      {potions.cure ? attacked !== null && "Pick them to cure them. " : "Your cure is spent. "}
      {potions.poison ? "Pick anyone else to poison them." : "Your poison is spent."}
    </>
  );
}

export function Secret(table: TableProps<WerewolfPlayerView>) {
  const { view, seats } = table;
  if (view.secrets) return <Village view={view} seats={seats} secrets={view.secrets} />;
  const mates = view.pack.filter(({ seat }) => seat !== view.seat);
  return (
    <div class="wolf-secret">
      <Emblem role={view.role} />
      <h2>You are {ROLES[view.role].one}</h2>
      <p>{view.village[view.seat]?.alive ? task(table) : "You still win if your side does."}</p>
      <ul>
        {mates.map(({ seat, pick }) => (
          <li key={seat}>
            <SeatName seat={seats[seat]} />{" "}
            {pick === null ? (
              "is a wolf too."
            ) : (
              <>
                is a wolf, and picks{" "}
                <b>
                  <SeatName seat={seats[pick]} />
                </b>
                .
              </>
            )}
          </li>
        ))}
        <Visions {...table} />
      </ul>
    </div>
  );
}

const DEEDS = [
  ["attacked", "The wolves attacked"],
  ["protected", "The doctor guarded"],
  ["healed", "The witch cured"],
  ["poisoned", "The witch poisoned"],
] as const;

/** The latest night, and all that the seer has learned. */
export function NightReport({ view, seats }: TableProps<WerewolfFullView>) {
  const night = view.secrets.nights[view.day - 1];
  return (
    <ul class="wolf-report">
      {DEEDS.map(([deed, words]) => {
        const seat = night?.[deed] ?? null;
        return (
          seat !== null && (
            <li key={deed}>
              {words} <SeatName seat={seats[seat]} />.
            </li>
          )
        );
      })}
      {view.visions.length > 0 && <li>The seer knows:</li>}
      <Visions view={view} seats={seats} />
    </ul>
  );
}
