// The table: its seats, the pile, the open claim, and the showdown when a claim is called.

import {
  Card,
  CardLabel,
  Countdown,
  Flip,
  Headline,
  Icon,
  Scenery,
  SeatName,
  Showpiece,
  upTo,
  SeatPlate,
  type TableProps,
  classes,
  rankLabel,
  rankOf,
  useTableSound,
} from "kit";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { BluffCall, BluffPublicView } from "../../generated/bluff";
import { SET } from "./set";
import { RANKS, cardCount, claim, plural } from "./words";

interface BaizeProps extends TableProps<BluffPublicView> {
  /** The reader's seat. */
  seat?: number;
  /** The claimed cards, for a referee. */
  laid?: string[];
}

const BEAT_MS = 700;
const MOST_IN_HEAP = 9;

/** How many cards of a showdown are turned. One more than there are means the verdict. */
function useBeat({ phase, turns, claimed }: BluffPublicView): number {
  const [beat, setBeat] = useState({ turns, count: 0 });
  const count = phase === "showdown" && beat.turns === turns ? beat.count : 0;
  useEffect(() => {
    // After an undo, the same turn can be called again.
    if (phase !== "showdown") setBeat({ turns, count: 0 });
    if (phase !== "showdown" || count > claimed) return;
    const timer = setTimeout(() => setBeat({ turns, count: count + 1 }), BEAT_MS);
    return () => clearTimeout(timer);
  }, [phase, turns, count]);
  return count;
}

/** On a TV, seats go clockwise in two rows. This is the way to one from the middle. */
function wayTo(seat: number, seats: number): string {
  const upper = Math.ceil(seats / 2);
  const x = seat < upper ? (seat + 0.5) / upper : 1 - (seat - upper + 0.5) / (seats - upper);
  return `translate(${(x - 0.5) * 50}em, ${seat < upper ? -15 : 15}em) scale(0.3)`;
}

function Seats({ view, seats, from, to }: BaizeProps & { from: number; to?: number }) {
  const plates = view.card_counts.map((count, n) => (
    <div key={n}>
      <SeatPlate seat={seats[n]} active={n === view.turn}>
        <span class="bluff-count">
          {cardCount(count)}
          {view.passed.includes(n) && (
            <span role="img" aria-label="lets it go">
              <Icon name="check" />
            </span>
          )}
        </span>
      </SeatPlate>
    </div>
  ));
  return (
    <div class={classes("plates bluff-seats", from > 0 && "lower")}>{plates.slice(from, to)}</div>
  );
}

function Penalty({ call, seats, seat }: BaizeProps & { call: BluffCall }) {
  const cards = cardCount(call.taken);
  if (call.taker === seat) return <>You take {cards}</>;
  return (
    <>
      <SeatName seat={seats[call.taker]} /> takes {cards}
    </>
  );
}

function status(props: BaizeProps, judged: boolean): ComponentChildren {
  const { view, seats, seat } = props;
  const { phase, turn, rank, call } = view;
  const name = (of: number) => <SeatName seat={seats[of]} />;
  const claimed = `“${claim(view.claimed, rank)}”`;
  if (phase === "over")
    return view.card_counts[turn] === 0 ? (
      <>{name(turn)} is out of cards!</>
    ) : (
      "That was the last round"
    );
  if (phase === "laying")
    return turn === seat ? (
      `Your turn to lay ${plural(rank)}`
    ) : (
      <>
        {name(turn)} to lay {plural(rank)}
      </>
    );
  if (!call)
    return turn === seat ? (
      `You say ${claimed}`
    ) : (
      <>
        {name(turn)} says {claimed}
      </>
    );
  if (judged) return <Penalty {...props} call={call} />;
  return call.caller === seat ? (
    `You call ${claimed}!`
  ) : (
    <>
      {name(call.caller)} calls {claimed}!
    </>
  );
}

export function Baize(props: BaizeProps) {
  const { view, seats, seat, clock, laid } = props;
  const { phase, call, turn, turns, claimed } = view;
  const beat = useBeat(view);
  const judged = beat > claimed;
  const lied = call?.taker === call?.claimant;
  useTableSound("card", claimed > 0 && !judged ? `${turns} ${beat}` : undefined);
  useTableSound("alarm", phase === "showdown" ? turns : undefined);
  useTableSound(lied ? "ouch" : "gather", judged ? turns : undefined);

  const upper = Math.ceil(seats.length / 2);
  const under = view.pile_size - claimed;
  // A new value restyles all that is under it, so each is set on as little as it can be.
  const from = { "--from": wayTo(turn, seats.length) };
  const to = call && judged ? { "--to": wayTo(call.taker, seats.length) } : undefined;
  return (
    <>
      <Scenery look="bluff-wall">{SET}</Scenery>
      <Showpiece grows>
        <div class={classes("bluff-table", seats.length <= 6 && "few")}>
          <Seats {...props} from={0} to={upper} />
          <div class={classes("bluff-baize", phase, judged && "judged")} style={to}>
            <Headline yours={phase === "laying" && turn === seat}>{status(props, judged)}</Headline>
            <div class="bluff-middle">
              <div class="bluff-aside">
                <div class="bluff-heap">
                  {upTo(Math.min(under, MOST_IN_HEAP)).map((n) => (
                    <div key={n} style={{ transform: `rotate(${((n * 47) % 50) - 22}deg)` }}>
                      <Card />
                    </div>
                  ))}
                </div>
                <b>Pile: {view.pile_size}</b>
              </div>
              <div class="bluff-claim" key={turns} style={from}>
                {upTo(claimed).map((n) => {
                  const card = n < beat ? call?.cards[n] : call ? undefined : laid?.[n];
                  return (
                    <div
                      key={n}
                      class={classes("bluff-laid", card && rankOf(card) !== view.rank && "false")}
                      style={{ animationDelay: `${n * 90}ms` }}
                    >
                      <Flip front={card && <Card card={card} />} back={<Card />} />
                    </div>
                  );
                })}
                {phase === "laying" && <div class="bluff-slot">{rankLabel(view.rank)}</div>}
                {phase === "over" && (
                  <b class="bluff-stamp lied">{view.card_counts[turn] === 0 ? "Out!" : "Time!"}</b>
                )}
                {judged && (
                  <b class={classes("bluff-stamp", lied && "lied")}>{lied ? "Bluff!" : "True!"}</b>
                )}
              </div>
              <div class="bluff-aside">
                <div class="bluff-round">{view.rounds - view.round + 1}</div>
                <b>{view.round === view.rounds ? "Last round" : "Rounds left"}</b>
              </div>
            </div>
            <div class="bluff-ranks" aria-hidden="true">
              {!judged &&
                RANKS.map((rank) => (
                  <b key={rank} class={classes(rank === view.rank && "now")}>
                    {rankLabel(rank)}
                  </b>
                ))}
            </div>
            <p class="bluff-note">
              {phase === "doubting" && (
                <>
                  {view.card_counts[turn] === 0
                    ? "Their last cards! Call now, or lose"
                    : "Will anyone call it?"}{" "}
                  {clock && <Countdown clock={clock} />}
                </>
              )}
              {call && phase !== "showdown" && (
                <>
                  {lied ? "A bluff:" : "The truth:"}
                  {call.cards.map((card, n) => (
                    <CardLabel key={n} card={card} />
                  ))}{" "}
                  <SeatName seat={seats[call.taker]} /> took {call.taken}
                </>
              )}
            </p>
          </div>
          <Seats {...props} from={upper} />
        </div>
      </Showpiece>
    </>
  );
}
