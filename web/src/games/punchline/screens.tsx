import {
  Crowd,
  Drafts,
  Fit,
  Lines,
  Note,
  Scoreboard,
  Show,
  Spotlight,
  Voting,
  Writer,
  isLate,
  linesOnShow,
  scoresHeadline,
} from "../party";
import "./style.css";
import { type HandProps, type Screens, Showpiece, type TableProps, useTableSound } from "kit";
import type { ComponentChildren } from "preact";
import type { Action, FullView, PlayerView, PublicView, Story } from "../../generated/punchline";
import { Microphone, SET } from "./set";

function isFinale({ party }: PublicView): boolean {
  return party.round === party.rounds;
}

function verdict({ ballot }: PublicView): string {
  if (!ballot?.settled) return "The runners-up…";
  const votes = ballot.lines.map(({ story }) => story?.voters.length ?? 0);
  const [best = 0, second] = votes.sort((a, b) => b - a);
  if (second === undefined) return "Great minds think alike!";
  if (best === second) return best > 0 ? "It’s a tie!" : "Tough crowd!";
  return second === 0 && best > 1 ? "A clean sweep!" : "The room has spoken";
}

function headlineOf(view: PublicView): string {
  if (view.phase === "reveal") return verdict(view);
  if (view.phase === "vote")
    return isFinale(view) ? "Pick the best of the night" : "Which is funnier?";
  return isFinale(view) ? "The finale: one prompt for all" : "The writers are at work";
}

function Club(props: { table: TableProps<PublicView>; ask?: string; children: ComponentChildren }) {
  const { table, ask, children } = props;
  const { phase, ballot } = table.view;
  const scores = scoresHeadline(phase);
  return (
    <Show
      table={table}
      look="punchline"
      set={SET}
      headline={ask ?? scores ?? headlineOf(table.view)}
      timed={phase === "write" || phase === "vote"}
      yours={ask !== undefined}
      hideable={linesOnShow(ballot)}
    >
      {scores ? <Scoreboard {...table} /> : children}
    </Show>
  );
}

function Marquee({ text }: { text: string }) {
  return (
    <Showpiece>
      <div key={text} class="punchline-marquee" aria-live="polite">
        <Fit text={text} height={4.6} size={2.5} />
      </div>
    </Showpiece>
  );
}

function stamp({ voters: { length } }: Story): string {
  return `${length} vote${length === 1 ? "" : "s"}`;
}

/** `secrets` stand in for the microphone while everyone writes. */
function Table(table: TableProps<PublicView> & { secrets?: ComponentChildren }) {
  const { view, seats, secrets } = table;
  const { phase, prompt, ballot, party } = view;
  useTableSound(phase === "vote" ? "card" : "gather", ballot ? party.step : undefined);
  return (
    <Club table={table}>
      <div class="party-body">
        {prompt !== null && <Marquee text={prompt} />}
        {!ballot ? (
          (secrets ?? (
            <>
              <Microphone />
              <Note>The prompts are on the phones. Short and silly wins.</Note>
            </>
          ))
        ) : phase === "reveal" && isFinale(view) ? (
          <Spotlight ballot={ballot} seats={seats} stamp={stamp} />
        ) : (
          <Lines
            ballot={ballot}
            seats={seats}
            columns={ballot.lines.length > 4 ? 3 : 2}
            height={20.4}
          />
        )}
      </div>
      <Crowd {...table} busy={phase === "write"} />
    </Club>
  );
}

function Hand(props: HandProps<PlayerView, Action>) {
  const { view, seats, seat, clock, prompt, act } = props;
  const { phase, party, ballot, to_answer, own } = view;
  const [line] = to_answer;
  if (line !== undefined) {
    const task = [seats[seat]?.player_id, party.step, line].join();
    const send = prompt && ((answer: string) => act({ answer }));
    const which = to_answer.length > 1 ? "Your first prompt" : "One more";
    return (
      <Club table={props} ask={isFinale(view) ? "Your best joke yet" : which}>
        <Marquee text={line} />
        <Writer
          key={task}
          task={task}
          label="Your answer"
          limit={view.limit}
          clock={clock}
          send={send}
        />
        <Microphone />
      </Club>
    );
  }
  if (phase !== "write" && phase !== "vote") return <Table {...props} />;
  const idle = ballot ? "One of these is yours. Act natural." : "Sent! Waiting for the others.";
  return (
    <Club table={props} ask={prompt && "Tap your favourite"}>
      {view.prompt !== null && <Marquee text={view.prompt} />}
      {ballot ? <Voting {...props} ballot={ballot} /> : <Microphone />}
      {isLate(party, seat) ? (
        <Note>You join at the next round.</Note>
      ) : (
        (!ballot || (own !== null && !isFinale(view))) && <Note>{idle}</Note>
      )}
      {!ballot && <Crowd {...props} busy />}
    </Club>
  );
}

function Referee(table: TableProps<FullView>) {
  const { view, seats } = table;
  const texts = view.written.map((answers) => answers.join(" / "));
  const secrets = (
    <Drafts seats={seats} texts={texts} columns={3} height={isFinale(view) ? 2.9 : 4.6} />
  );
  return <Table {...table} secrets={secrets} />;
}

export const screens: Screens<PublicView, PlayerView, FullView, Action> = { Table, Hand, Referee };
