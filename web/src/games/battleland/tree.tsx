// The muster tree, and the cards that describe a creature.

import { Sheet, classes } from "kit";
import type { Creature } from "../../generated/battleland";
import { Emblem, Portrait, TERRAINS } from "./art";
import { type Kind, type Terrain, world } from "./world";

const KINDS = (Object.keys(world.kinds) as Creature[]).map((creature) => world.kinds[creature]);

export function traits(creature: Creature): string {
  const { dice, health, speed, range, flies } = world.kinds[creature];
  const shoots = range > 1 ? `, shoots ${range}` : "";
  return `${dice} dice, ${health} health, ${flies ? "flies" : "moves"} ${speed}${shoots}`;
}

function lineFrom(kind: Kind): Kind[] {
  const next = KINDS.find(({ after }) => after === kind.creature);
  return next ? [kind, ...lineFrom(next)] : [kind];
}

export function Tree({ held, onClose }: { held: Creature[]; onClose: () => void }) {
  const roots = KINDS.filter(({ after, homes }) => !after && homes.length > 0);
  return (
    <Sheet title="Muster tree" onClose={onClose}>
      <p class="muted">
        March to a creature’s land to muster it. Past the first column, the legion needs two of the
        creature on its left, or one of its own kind. Yours are ringed.
      </p>
      {roots.map((root) => (
        <ol class="bl-line" key={root.creature}>
          {lineFrom(root).map(({ creature, homes }) => (
            <li key={creature} class={classes(held.includes(creature) && "held")}>
              <Portrait creature={creature} />
              <b>{creature}</b>
              <div class="row">
                {homes.map((terrain) => (
                  <Emblem key={terrain} terrain={terrain} />
                ))}
              </div>
              <small>{traits(creature)}</small>
            </li>
          ))}
        </ol>
      ))}
      <Legend />
      <p class="muted">Your warlord: {traits("warlord")}.</p>
    </Sheet>
  );
}

export function Legend() {
  return (
    <ul class="bl-legend">
      {(Object.keys(TERRAINS) as Terrain[]).map((terrain) => (
        <li key={terrain} class="row">
          <Emblem terrain={terrain} /> {terrain}
        </li>
      ))}
    </ul>
  );
}
