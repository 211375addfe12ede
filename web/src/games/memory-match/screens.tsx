import "./style.css";
import {
  type HandProps,
  Headline,
  type Screens,
  Scenery,
  SeatName,
  Showpiece,
  SeatPlate,
  Spoken,
  type TableProps,
  classes,
  useTableSound,
} from "kit";
import type { ComponentChildren } from "preact";
import type {
  MemoryMatchAction as Action,
  MemoryMatchFullView as FullView,
  MemoryMatchPlayerView as PlayerView,
  MemoryMatchPublicView as PublicView,
} from "../../generated/memory-match";
import { Board, type BoardProps, placeName } from "./board";
import { PICTURES } from "./pictures";

interface GameProps extends BoardProps {
  /** The reader's seat. */
  seat?: number;
}

function isPair({ turned, tiles }: PublicView): boolean {
  return turned.some((place) => tiles[place]?.owner !== null);
}

function status({ view, seats, seat }: GameProps): ComponentChildren {
  const { turn, turned, flipper } = view;
  const name = <SeatName seat={seats[turn ?? flipper]} />;
  const tried = turned.map((place) => placeName(place, view.columns)).join(" and ");
  if (turn === seat) return turned.length === 1 ? "Now find its twin" : "Your turn: pick a card";
  if (turn !== null)
    return (
      <>
        {name} {turned.length === 1 ? `turns ${tried}` : "to play"}
      </>
    );
  if (isPair(view)) return flipper === seat ? "A pair!" : <>{name} finds a pair!</>;
  return turned.length > 0 ? `${tried} do not match` : "Every pair is found";
}

function lastTurned({ turned, tiles, columns }: PublicView): string | undefined {
  const place = turned[turned.length - 1] ?? -1;
  const picture = PICTURES[tiles[place]?.face ?? -1];
  return picture && `${placeName(place, columns)} is the ${picture.name}.`;
}

function Game(props: GameProps) {
  const { view, seats, seat } = props;
  useTableSound("card", view.flips);
  useTableSound("gather", isPair(view) ? view.flips : undefined);
  return (
    <div class="memory">
      <Scenery look="memory-wall" />
      <div class={classes("plates memory-seats", seats.length <= 4 && "few")}>
        {view.scores.map((pairs, n) => (
          <div key={n}>
            <SeatPlate seat={seats[n]} active={n === (view.turn ?? view.flipper)}>
              <span key={pairs} class="memory-score">
                {pairs} {pairs === 1 ? "pair" : "pairs"}
              </span>
            </SeatPlate>
          </div>
        ))}
      </div>
      <div class="memory-table">
        <Headline yours={view.turn === seat}>{status(props)}</Headline>
        <Spoken>{lastTurned(view)}</Spoken>
        <Showpiece>
          <Board {...props} />
        </Showpiece>
      </div>
    </div>
  );
}

function Hand({ prompt, act, ...table }: HandProps<PlayerView, Action>) {
  const places = prompt?.choices?.map(({ flip }) => flip) ?? [];
  return <Game {...table} flips={{ places, turn: (flip) => act({ flip }) }} />;
}

function Referee(table: TableProps<FullView>) {
  return <Game {...table} faces={table.view.faces} />;
}

export const screens: Screens<PublicView, PlayerView, FullView, Action> = {
  Table: Game,
  Hand,
  Referee,
};
