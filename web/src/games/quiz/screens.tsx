import { Crowd, Faces, Fit, Gain, Note, Scoreboard, Show, isLate, scoresHeadline } from "../party";
import "./style.css";
import {
  type HandProps,
  Icon,
  type Screens,
  Showpiece,
  Spoken,
  type TableProps,
  classes,
  useTableSound,
} from "kit";
import type { ComponentChildren } from "preact";
import type { Action, PlayerView, PublicView } from "../../generated/quiz";
import { SET } from "./set";

const LETTERS = "ABCD";

interface StudioProps {
  table: TableProps<PublicView>;
  headline?: ComponentChildren;
  /** On a player's phone. */
  hand?: { picked: number | null; pick?: (answer: number) => void };
  children?: ComponentChildren;
}

function headlineOf({ phase, category, result }: PublicView): string {
  if (phase === "question") return category || "Question time";
  const count = result?.pickers[result.right]?.length ?? 0;
  return count > 0 ? `${count} got it right` : "Nobody got it!";
}

function Answers({ table: { view, seats }, hand }: StudioProps) {
  const { answers, result, phase } = view;
  const Tile = hand ? "button" : "div";
  return (
    <div
      class={classes("quiz-answers", phase === "answer" && "told")}
      role="group"
      aria-label="Answers"
    >
      {answers.map((answer, n) => {
        const isRight = result?.right === n;
        const isPassedOver = hand && hand.picked !== null && hand.picked !== n;
        return (
          <Tile
            key={n}
            class={classes(
              "quiz-answer",
              (result ? !isRight : isPassedOver) && "dim",
              isRight && "right",
            )}
            disabled={hand && !hand.pick}
            aria-pressed={hand && hand.picked === n}
            onClick={() => hand?.pick?.(n)}
          >
            <span class="row">
              <span class="quiz-letter">
                {isRight ? (
                  <span role="img" aria-label="right">
                    <Icon name="check" />
                  </span>
                ) : result ? (
                  <Icon name="close" />
                ) : (
                  LETTERS[n]
                )}
              </span>
              <span class="grow">
                <Fit text={answer} height={result?.pickers[n]?.length ? 4.4 : 7} size={2.3} />
              </span>
            </span>
            {result && <Faces of={result.pickers[n] ?? []} seats={seats} />}
          </Tile>
        );
      })}
    </div>
  );
}

function Studio(props: StudioProps) {
  const { table, headline, hand, children } = props;
  const { phase, party, question, answers, result } = table.view;
  useTableSound(phase === "question" ? "turn" : "gather", party.step);
  return (
    <Show
      table={table}
      look="quiz"
      set={SET}
      unit="Question"
      headline={headline ?? scoresHeadline(phase) ?? headlineOf(table.view)}
      timed={phase === "question"}
      yours={hand?.pick !== undefined}
    >
      {phase === "question" || phase === "answer" ? (
        <>
          <div key={party.round} class="party-body">
            <Showpiece>
              <div class="quiz-question" aria-live="polite">
                <Fit text={question} height={8.6} size={3} />
              </div>
            </Showpiece>
            <Answers {...props} />
            <Spoken>{result && `The answer is ${answers[result.right]}.`}</Spoken>
          </div>
          {children}
          {!hand && <Crowd {...table} busy={phase === "question"} />}
        </>
      ) : (
        <Scoreboard {...table} />
      )}
    </Show>
  );
}

function Table(table: TableProps<PublicView>) {
  return <Studio table={table} />;
}

function verdict({ phase, pick, result, party, seat }: PlayerView): ComponentChildren {
  if (isLate(party, seat)) return "You join at the next question";
  if (phase === "question") return pick === null ? undefined : "Locked in";
  if (phase !== "answer") return undefined;
  if (pick !== result?.right) return pick === null ? "Out of time" : "Not this time";
  return (
    <>
      Right! <Gain points={party.gained[seat]} />
    </>
  );
}

function Hand(props: HandProps<PlayerView, Action>) {
  const { view, seat, prompt, act } = props;
  const streak = view.streaks[seat] ?? 0;
  const hand = { picked: view.pick, pick: prompt && ((pick: number) => act({ pick })) };
  return (
    <Studio table={props} headline={verdict(view)} hand={hand}>
      <Note>
        {view.party.scores[seat]} points{streak > 1 && `, and ${streak} right in a row`}
      </Note>
    </Studio>
  );
}

export const screens: Screens<PublicView, PlayerView, PublicView, Action> = {
  Table,
  Hand,
  Referee: Table,
};
