// A player's own cards. A tap lifts a card, and the button sends it.

import { Button, Card, type HandProps, cardName, classes } from "kit";
import { useState } from "preact/hooks";
import type { HeartsAction, HeartsPlayerView } from "../../generated/hearts";

const PASS = 3;

export function Cards({ view, prompt, act }: HandProps<HeartsPlayerView, HeartsAction>) {
  const [picks, setPicks] = useState<{ prompt?: number; cards: string[] }>({ cards: [] });
  const lifted = prompt && picks.prompt === prompt.id ? picks.cards : [];
  const passing = view.phase === "passing";
  const fresh = view.tricks_taken.every((tricks) => tricks === 0) ? view.received : [];

  const tap = (card: string) => {
    const others = lifted.filter((other) => other !== card);
    const cards = lifted.includes(card) ? others : [...others, card].slice(passing ? -PASS : -1);
    setPicks({ prompt: prompt?.id, cards });
  };
  const action = prompt?.choices?.find((choice) =>
    ("pass" in choice ? choice.pass : [choice.play]).every((card) => lifted.includes(card)),
  );
  const label = () => {
    if (!prompt) return "Wait for your turn";
    if (passing) return action ? "Pass these three" : `Pick ${PASS - lifted.length} more`;
    return action && "play" in action ? `Play the ${cardName(action.play)}` : "Pick a card";
  };
  return (
    <>
      <div class="hearts-hand" role="group" aria-label="Your cards">
        {view.hand.map((card) => {
          const legal = prompt !== undefined && (passing || view.playable.includes(card));
          return (
            <button
              key={card}
              class={classes(prompt && !legal && "barred")}
              aria-label={cardName(card) + (fresh.includes(card) ? ", new" : "")}
              aria-pressed={lifted.includes(card)}
              disabled={!legal}
              onClick={() => tap(card)}
            >
              <Card card={card} />
              {fresh.includes(card) && <span class="hearts-new">new</span>}
            </button>
          );
        })}
      </div>
      <Button kind="primary" disabled={!action} onClick={() => action && act(action)}>
        {label()}
      </Button>
    </>
  );
}
