// What everyone sees around the board: what is going on, and how each seat stands.

import { Headline, SeatName, SeatPlate, type TableProps, classes, useTableSound } from "kit";
import type { ComponentChildren } from "preact";
import type {
  Banner,
  Battle,
  Creature,
  BattlelandPublicView as PublicView,
} from "../../generated/battleland";
import { Portrait } from "./art";
import { Battlefield, Die, LastBlow } from "./battlefield";
import { Masterboard } from "./masterboard";
import { Sea } from "./set";
import { Legend } from "./tree";
import { letter, terrainAt, world } from "./world";

type Props = TableProps<PublicView>;

/** The seat that the room is watching, and what it is doing. */
function story({ phase, turn, battle }: PublicView): [seat: number, words: string] {
  if (!battle) {
    const doing = phase === "move" ? "is marching" : "is mustering";
    return [turn, phase === "split" ? "may split, then rolls" : doing];
  }
  const { sides, ending, fighters, acting } = battle;
  const [attacker, defender] = sides;
  if (ending?.kind === "beaten") {
    const [loser, winner] = ending.side === 0 ? sides : [defender, attacker];
    return ending.warlord
      ? [loser.seat, "has lost the warlord!"]
      : [winner.seat, "wins the fight!"];
  }
  if (ending) return [defender.seat, ending.kind === "fled" ? "flees!" : "holds the land!"];
  if (phase === "challenge") return [defender.seat, "must stand or flee"];
  const actor = fighters[acting];
  const { seat, delegated } = actor?.side === 0 ? attacker : defender;
  return [seat, `${delegated ? "has a bot lead" : "leads"} the ${actor?.creature}`];
}

export function Story({ view, seats }: Props) {
  const [seat, words] = story(view);
  if (view.phase === "over") return <Headline>The war is over</Headline>;
  return (
    <Headline>
      <SeatName seat={seats[seat]} /> {words}
    </Headline>
  );
}

export function Progress({ view: { round, rounds, roll, battle } }: Props) {
  return (
    <div class="bl-progress row">
      {battle
        ? `Battle in the ${terrainAt(battle.land)} · round ${battle.round} of ${world.roundsOfFight}`
        : `Round ${round} of ${rounds}${round === 1 ? " · truce" : ""}`}
      {!battle && roll && <Die roll={roll} />}
    </div>
  );
}

export function Contents({ banner, creatures }: { banner: Banner; creatures?: Creature[] }) {
  return (
    <span class="bl-contents">
      <b>{letter(banner)}</b>
      {creatures?.map((creature, place) => (
        <Portrait key={place} creature={creature} />
      ))}
    </span>
  );
}

export function Sides({ view, seats, battle }: Props & { battle: Battle }) {
  return (
    <ul class="bl-seats bl-sides rigid">
      {battle.sides.map(({ seat, points }, side) => (
        <li key={seat}>
          <SeatPlate seat={seats[seat]} active={story(view)[0] === seat}>
            <i class={`bl-key side-${side}`} /> {side === 0 ? "attacks" : "defends"} · +{points}
            <span class="bl-contents">
              {battle.fighters.map(
                (fighter, place) =>
                  fighter.side === side && (
                    <span key={place} class={classes(fighter.health === 0 && "slain")}>
                      <Portrait creature={fighter.creature} />
                    </span>
                  ),
              )}
            </span>
          </SeatPlate>
        </li>
      ))}
    </ul>
  );
}

interface SecretProps extends Props {
  /** By banner, for the referee. */
  contents?: Creature[][];
}

export function Standings({ view, seats, contents }: SecretProps) {
  return (
    <ul
      class={classes("bl-seats rigid", contents ? "open" : "closed", seats.length > 4 && "crowded")}
    >
      {view.scores.map((score, seat) => {
        const legions = view.legions.filter(({ owner }) => owner === seat);
        const recruits = legions.map(({ mustered }) => mustered).filter((it) => it !== null);
        const strength = legions.reduce((sum, { height }) => sum + height, 0);
        let detail: ComponentChildren =
          recruits.length > 0 ? `+ ${recruits.join(", ")}` : `${strength} strong`;
        if (contents) {
          detail = legions.map(({ banner }) => (
            <Contents key={banner} banner={banner} creatures={contents[banner]} />
          ));
        }
        return (
          <li key={seat} class={classes(legions.length === 0 && "out")}>
            <SeatPlate seat={seats[seat]} active={view.phase !== "over" && view.turn === seat}>
              {legions.length === 0 ? "out" : detail}
            </SeatPlate>
            <b class="bl-score" aria-label={`${score} points`}>
              {score}
            </b>
          </li>
        );
      })}
    </ul>
  );
}

export function Table(props: SecretProps) {
  const { view, seats, contents } = props;
  const { battle } = view;
  useTableSound("alarm", battle ? `${view.round} ${view.turn} ${battle.land}` : undefined);
  useTableSound("card", view.step);
  useTableSound("ouch", battle?.ending ? view.step : undefined);
  return (
    <div class={classes("bl bl-table", battle !== null && "fighting", contents && "bl-referee")}>
      <Sea fighting={battle !== null} />
      {battle ? (
        <Battlefield battle={battle} />
      ) : (
        <Masterboard {...props} seat={view.turn} picked={view.mustering} />
      )}
      <div class="bl-panel">
        <Progress {...props} />
        <Story {...props} />
        {battle && <Sides {...props} battle={battle} />}
        {battle && <LastBlow battle={battle} />}
        {(!battle || contents) && <Standings {...props} />}
        {!battle && !contents && seats.length <= 4 && <Legend />}
      </div>
    </div>
  );
}
