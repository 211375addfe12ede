// A player's own cards. A tap lifts a card, and the button sends it.

import { Button, Card, type HandProps, cardName, classes, toggled, usePromptState } from "kit";
import type { HeartsAction, HeartsPlayerView } from "../../generated/hearts";

const PASS = 3;

export function Cards({ view, prompt, act }: HandProps<HeartsPlayerView, HeartsAction>) {
  const [lifted, lift] = usePromptState<string[]>(prompt, []);
  const passing = view.phase === "passing";
  const fresh = view.tricks_taken.every((tricks) => tricks === 0) ? view.received : [];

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
              class={classes(prompt && !legal && "barred", fresh.includes(card) && "hearts-new")}
              aria-label={cardName(card) + (fresh.includes(card) ? ", new" : "")}
              aria-pressed={lifted.includes(card)}
              disabled={!legal}
              onClick={() => lift(toggled(lifted, card, passing ? PASS : 1))}
            >
              <Card card={card} />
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
