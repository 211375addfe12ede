// A player's phone during a fight.

import { Button, usePromptState } from "kit";
import type { ComponentChildren } from "preact";
import type { Battle, Hex, Order } from "../../generated/battleland";
import { Battlefield, LastBlow } from "./battlefield";
import type { Tap } from "./board";
import { Briefing, type Props, offered } from "./step";
import { Contents, Sides } from "./table";
import { traits } from "./tree";
import { centre } from "./world";

function apart(one: Hex, other: Hex): number {
  const [[x, y], [otherX, otherY]] = [centre(one), centre(other)];
  return Math.hypot(x - otherX, y - otherY);
}

export function Fight(props: Props & { battle: Battle; treeButton: ComponentChildren }) {
  const { view, seat, prompt, act, battle, treeButton } = props;
  const [plan, setPlan] = usePromptState<Hex | undefined>(prompt, undefined);
  const actor = battle.fighters[battle.acting];
  if (!actor) return null;
  const at = plan ?? actor.hex;
  // An enemy that is tapped is struck from the nearest hex that allows it.
  const orders = offered(props, "order").sort((a, b) => apart(a.to, at) - apart(b.to, at));
  const give = (order: Order) => act({ order });

  const taps: Tap[] = [];
  for (const order of orders) {
    const { to, target } = order;
    const foe = battle.fighters[target ?? -1];
    if (foe && !taps.some(({ hex }) => hex === foe.hex)) {
      const label = `Strike the ${foe.creature}`;
      taps.push({ hex: foe.hex, kind: "strike", label, onTap: () => give(order) });
    } else if (!foe && to !== at) {
      const canStrike = orders.some((other) => other.to === to && other.target !== null);
      const onTap = () => (canStrike ? setPlan(to) : give(order));
      taps.push({ hex: to, kind: "go", label: `Move to hex ${to + 1}`, onTap });
    }
  }
  const can = (kind: Tap["kind"]) => taps.some((tap) => tap.kind === kind);
  const ways = [can("strike") && "crossed swords to strike", can("go") && "a lit hex to move"];
  const how = ways.filter(Boolean).join(", or ");
  const challenged = prompt?.choices?.includes("stand");
  let help = "Rocks block the way. Bushes and distance make a hit harder. Numbers are health.";
  if (challenged) help = "Fleeing loses the legion, but gives away only half its points.";
  else if (prompt) help = `${traits(actor.creature)}. ${how && `Tap ${how}.`}`;
  return (
    <>
      <Briefing {...props} title={challenged ? "You are attacked!" : `Lead your ${actor.creature}`}>
        {help}
      </Briefing>
      <Battlefield battle={battle} planned={at} taps={taps} />
      <LastBlow battle={battle} />
      <Sides {...props} />
      {!prompt && (
        <div class="bl-legions rigid" role="group" aria-label="Your other legions">
          {view.legions
            .filter(({ owner, land }) => owner === seat && land !== battle.land)
            .map(({ banner }) => (
              <div key={banner}>
                <Contents banner={banner} creatures={view.contents[banner]} />
              </div>
            ))}
        </div>
      )}
      <div class="thumb-bar" key={view.phase}>
        {treeButton}
        {challenged && (
          <>
            <Button onClick={() => act("flee")}>Flee</Button>
            <Button kind="primary" onClick={() => act("stand")}>
              Fight
            </Button>
          </>
        )}
        {orders.length > 0 && (
          <>
            <Button onClick={() => act("delegate")}>Let a bot fight</Button>
            <Button onClick={() => give({ to: at, target: null })}>Hold here</Button>
          </>
        )}
      </div>
    </>
  );
}
