// Typing, and keeping what has been typed or drawn.

import { Button, type Clock, stored } from "kit";
import { useEffect, useRef, useState } from "preact/hooks";

/** Time for an unfinished answer to reach the box before its deadline. */
const LAST_CALL_MS = 1200;

const drafted = stored("draft");

/** Text that outlives a reload, for as long as it answers the same `task`. Key its component by that. */
export function useDraft(task: string): [string, (text: string) => void] {
  const label = `${task}\n`;
  const [text, setText] = useState(() => {
    const kept = drafted.get();
    return kept?.startsWith(label) ? kept.slice(label.length) : "";
  });
  const keep = (next: string) => {
    drafted.set(label + next);
    setText(next);
  };
  return [text, keep];
}

/** Hands in what there is as the time runs out. */
export function useLastCall(clock: Clock | undefined, handIn: () => void): void {
  const latest = useRef(handIn);
  latest.current = handIn;
  useEffect(() => {
    if (!clock?.running) return;
    const left = clock.leftMs - (performance.now() - clock.at);
    const timer = setTimeout(() => latest.current(), left - LAST_CALL_MS);
    return () => clearTimeout(timer);
  }, [clock]);
}

interface WriterProps {
  task: string;
  label: string;
  limit: number;
  clock?: Clock;
  /** Left out while nothing can be sent. The field stays, and so does the keyboard. */
  send?: (text: string) => void;
}

/** The button is beside the field, so whatever shows the one above a keyboard shows the other. */
export function Writer({ task, label, limit, clock, send }: WriterProps) {
  const [text, setText] = useDraft(task);
  const handIn = () => {
    if (text.trim()) send?.(text);
  };
  useLastCall(clock, handIn);
  const onSubmit = (event: Event) => {
    event.preventDefault();
    handIn();
  };
  return (
    <form class="party-writer" onSubmit={onSubmit}>
      <div class="row">
        <input
          class="grow"
          dir="auto"
          value={text}
          maxLength={limit}
          placeholder={label}
          aria-label={label}
          autocomplete="off"
          enterKeyHint="send"
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <Button kind="primary" disabled={!send || !text.trim()}>
          Send
        </Button>
      </div>
      <p class="muted">{limit - text.length} letters left</p>
    </form>
  );
}
