// The frame round each screen: the round, the headline, the clock and the host's way to hide things.

import { Button, Countdown, Headline, Icon, Scenery, Sheet, type TableProps, classes } from "kit";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Party } from "../../generated/party";

export type PartyProps = TableProps<{ party: Party; waiting: number[] }>;

export interface Hideable {
  id: number;
  text: string;
}

interface ShowProps {
  table: PartyProps;
  /** The class that gives the game its own look. */
  look: string;
  /** What stands against its wall: see `Scenery`. */
  set: ComponentChildren;
  /** What this game calls a round. */
  unit?: string;
  headline: ComponentChildren;
  /** The clock is a deadline, and not the length of a reveal. */
  timed: boolean;
  yours?: boolean;
  hideable?: Hideable[];
  children: ComponentChildren;
}

export function Show(props: ShowProps) {
  const {
    table,
    look,
    set,
    unit = "Round",
    headline,
    timed,
    yours,
    hideable = [],
    children,
  } = props;
  const { round, rounds } = table.view.party;
  return (
    <div class={classes("party-show", look)}>
      <Scenery look={`${look}-wall`}>{set}</Scenery>
      <div class="party-head">
        <span class="party-round">
          {unit} {round} of {rounds}
        </span>
        <Headline yours={yours}>{headline}</Headline>
        <span class="party-clock">{timed && table.clock && <Countdown clock={table.clock} />}</span>
      </div>
      {children}
      {table.hide && hideable.length > 0 && <Hider entries={hideable} hide={table.hide} />}
    </div>
  );
}

function Hider({ entries, hide }: { entries: Hideable[]; hide: (id: number) => void }) {
  const [open, setOpen] = useState(false);
  const choose = (id: number) => {
    hide(id);
    setOpen(false);
  };
  return (
    <div class="party-hider">
      <button class="row" onClick={() => setOpen(true)}>
        <Icon name="hide" />
        Hide something
      </button>
      {open && (
        <Sheet title="Take it off every screen" onClose={() => setOpen(false)}>
          {entries.map(({ id, text }) => (
            <Button key={id} onClick={() => choose(id)}>
              <bdi>{text}</bdi>
            </Button>
          ))}
        </Sheet>
      )}
    </div>
  );
}

/** The headline of the two phases in which a game shows only its scores. */
export function scoresHeadline(phase: string): string | undefined {
  return { scores: "The scores so far", over: "Final scores" }[phase];
}

export function isLate({ playing }: Party, seat: number): boolean {
  return seat >= playing;
}

/** A line for someone who has nothing to do. */
export function Note({ children }: { children: ComponentChildren }) {
  return <p class="party-note">{children}</p>;
}
