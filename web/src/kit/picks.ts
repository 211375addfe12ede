// What a player has picked, and not yet sent.

import { useState } from "preact/hooks";

/** State that lasts for one prompt. With another prompt or none, it is `initial`. */
export function usePromptState<T>(
  prompt: { id: number } | undefined,
  initial: T,
): [T, (value: T) => void] {
  const [kept, keep] = useState<{ id?: number; value: T }>();
  const value = prompt && kept?.id === prompt.id ? kept.value : initial;
  return [value, (next) => keep({ id: prompt?.id, value: next })];
}

/** Takes `item` out, or puts it in. Past `most`, the oldest goes. */
export function toggled<T>(items: T[], item: T, most = Infinity): T[] {
  return items.includes(item) ? items.filter((it) => it !== item) : [...items, item].slice(-most);
}
