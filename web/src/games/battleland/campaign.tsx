// A player's phone between fights: splitting, marching and mustering.

import { Button, absorbDoubleTap, usePromptState } from "kit";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Banner } from "../../generated/battleland";
import { Portrait } from "./art";
import type { Tap } from "./board";
import { Masterboard } from "./masterboard";
import { SplitSheet } from "./split";
import { Briefing, type Props, offered } from "./step";
import { Contents, Standings } from "./table";
import { traits } from "./tree";
import { a, letter, terrainAt } from "./world";

function tapsFor(props: Props, picked: Banner, pick: (banner: Banner) => void): Tap[] {
  const { view, act } = props;
  const marches = offered(props, "march");
  const taps = marches
    .filter(({ banner }) => banner === picked)
    .map((march): Tap => {
      const { to } = march;
      const attack = view.legions.some(({ land }) => land === to);
      const recruit = view.prospects.find(
        ([banner, land]) => banner === picked && land === to,
      )?.[2];
      const gain = recruit ? `, to muster ${a(recruit)}` : "";
      return {
        hex: to,
        kind: attack ? "strike" : "go",
        label: `${attack ? "Attack in" : "March to"} the ${terrainAt(to)}${gain}`,
        hint: recruit && !attack && <Portrait creature={recruit} />,
        onTap: () => act({ march }),
      };
    });
  for (const { banner, land } of view.legions) {
    if (banner !== picked && marches.some((march) => march.banner === banner)) {
      const label = `Pick up legion ${letter(banner)}`;
      taps.push({ hex: land, kind: "pick", label, onTap: () => pick(banner) });
    }
  }
  return taps;
}

function briefing(props: Props, picked: Banner): [title: string, help: string] {
  const { view, seat, prompt } = props;
  const legion = view.legions.find(({ banner }) => banner === picked);
  if (!view.legions.some(({ owner }) => owner === seat)) return ["", "Your warlord has fallen."];
  if (!prompt) return ["", "Watch what the others muster: it tells you what their legions hide."];
  if (view.phase === "split") {
    return offered(props, "split").length > 0
      ? ["Your turn: split or roll", "Two legions muster twice as fast, but each is weaker."]
      : ["Your turn: roll", "The roll says how far your legions march."];
  }
  if (!legion) return ["Nowhere to march", "Every way is blocked."];
  if (view.phase === "move") {
    const help = "Tap a lit land. A face shows what you could muster there, and swords a fight.";
    return [`March legion ${letter(picked)}`, help];
  }
  const title = `Muster in the ${terrainAt(legion.land)}`;
  return offered(props, "muster").length > 0
    ? [title, `Add one creature to legion ${letter(picked)}. Everyone will see which.`]
    : [title, `Nothing here will join legion ${letter(picked)}. The tree shows what it takes.`];
}

export function Campaign(props: Props & { treeButton: ComponentChildren }) {
  const { view, seat, prompt, act, treeButton } = props;
  const [wanted, pick] = useState<Banner>();
  const [splitting, setSplitting] = usePromptState(prompt, false);
  const movable = offered(props, "march").map(({ banner }) => banner);
  const picked = view.mustering ?? movable.find((it) => it === wanted) ?? movable[0] ?? -1;
  const [title, help] = briefing(props, picked);
  return (
    <>
      <Briefing {...props} title={title}>
        {help}
      </Briefing>
      <div class="bl-recruits" onClick={absorbDoubleTap} role="group" aria-label="Recruits">
        {offered(props, "muster").map((creature) => (
          <button key={creature} onClick={() => act({ muster: creature })}>
            <Portrait creature={creature} />
            <b>{creature}</b>
            <small>{traits(creature)}</small>
          </button>
        ))}
      </div>
      <Masterboard {...props} picked={picked} taps={tapsFor(props, picked, pick)} />
      <div class="bl-legions rigid" role="group" aria-label="Your legions">
        {view.legions
          .filter(({ owner }) => owner === seat)
          .map(({ banner }) => (
            <button
              key={banner}
              aria-pressed={banner === picked}
              disabled={!movable.includes(banner)}
              onClick={() => pick(banner)}
            >
              <Contents banner={banner} creatures={view.contents[banner]} />
            </button>
          ))}
      </div>
      {!prompt && <Standings {...props} />}
      <div class="thumb-bar" key={view.phase}>
        {treeButton}
        {offered(props, "split").length > 0 && (
          <Button onClick={() => setSplitting(true)}>Split</Button>
        )}
        {prompt?.choices?.includes("roll") && (
          <Button kind="primary" onClick={() => act("roll")}>
            Roll
          </Button>
        )}
        {prompt?.choices?.includes("pass") && (
          <Button onClick={() => act("pass")}>
            {view.phase === "move" ? "End moves" : "No muster"}
          </Button>
        )}
      </div>
      {splitting && <SplitSheet {...props} onClose={() => setSplitting(false)} />}
    </>
  );
}
