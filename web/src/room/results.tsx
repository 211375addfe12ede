// How the game came out, and the evening's scoreboard.

import { Avatar, Button, Icon, Name, classes, onTv } from "kit";
import type { GameResult, GameSnapshot, RoomSnapshot } from "../generated/protocol";
import type { Replays } from "./replays";
import { type VisitProps, gameNamed, personIn } from "./visit";

/** A TV cannot scroll. */
const TV_ROWS = 10;
/** Beyond this many rows, the TV makes room for them. */
const ROOMY = 6;
const WINNERS_SHOWN = 12;
const CONFETTI = Array.from({ length: 24 }, (_, n) => n);

interface Row {
  name: string;
  avatar: number;
  figure: string;
  best: boolean;
}

function Standings({ title, rows, own }: { title: string; rows: Row[]; own?: number }) {
  if (rows.length === 0) return null;
  const shown = onTv() && rows.length > TV_ROWS ? rows.slice(0, TV_ROWS - 1) : rows;
  return (
    <section class="standings">
      <h2>{title}</h2>
      <ol>
        {shown.map(({ name, avatar, figure, best }) => (
          <li key={avatar} class={classes("row", best && "best")} aria-current={avatar === own}>
            <Avatar avatar={avatar} />
            <span class="grow">
              <Name name={name} />
            </span>
            {best && <Icon name="crown" />}
            <b>{figure}</b>
          </li>
        ))}
      </ol>
      {shown.length < rows.length && <p class="muted">and {rows.length - shown.length} more</p>}
    </section>
  );
}

function gameRows({ seats }: GameSnapshot, result: GameResult): Row[] {
  const { scores, winners, out = [] } = result;
  // Without points, the headline says it all unless a team has won.
  if (scores.length === 0 && winners.length < 2) return [];
  const rows = seats.map((seat, n) => ({
    ...seat,
    n,
    score: scores[n] ?? 0,
    best: winners.includes(n),
    out: out.includes(n),
  }));
  const way = result.lowest_wins ? 1 : -1;
  const tier = (row: (typeof rows)[number]) => Number(row.out) - Number(row.best);
  rows.sort((a, b) => tier(a) - tier(b) || way * (a.score - b.score) || a.n - b.n);
  return rows.map((row) => ({
    ...row,
    figure: row.out ? `out, ${row.score}` : String(scores[row.n] ?? (row.best ? "won" : "lost")),
  }));
}

function eveningRows(room: RoomSnapshot): Row[] {
  const rows: Row[] = [];
  for (const { player_id, wins, played } of room.scores) {
    const person = personIn(room, player_id);
    const best = wins > 0 && wins === room.scores[0]?.wins;
    if (person && played > 0) rows.push({ ...person, figure: `${wins} of ${played}`, best });
  }
  return rows;
}

export function Results({ visit, onReplay }: VisitProps & { onReplay: Replays["open"] }) {
  const { room, send, session, me } = visit;
  const { game } = room;
  const { result } = session.state;
  if (!game || !result) return null;
  const { outcome } = result;

  const winners = game.seats.filter((_, seat) => outcome.winners.includes(seat));
  const verdict = () => {
    const [winner, second, third] = winners;
    if (outcome.ended_early) return "The game was stopped";
    if (!winner) return "It’s a draw";
    if (winners.some(({ player_id }) => player_id === me?.id)) return "You win!";
    if (third) return `${winners.length} players win!`;
    if (!second)
      return (
        <>
          <Name name={winner.name} /> wins!
        </>
      );
    return (
      <span class="pair">
        <Name name={winner.name} /> and <Name name={second.name} /> win!
      </span>
    );
  };
  const players = game.seats.map(({ player_id }) => player_id).filter((id) => personIn(room, id));
  const satOut = room.people.some(({ id, bot, away }) => !bot && !away && !players.includes(id));
  const request = { game: game.game, options: game.options, pace: game.pace };
  const rematch = () => {
    if (players.length === game.seats.length) send({ type: "start_game", ...request, players });
    else send({ type: "pick_game", ...request });
  };
  const [thisGame, tonight] = [gameRows(game, outcome), eveningRows(room)];
  return (
    <div class={classes("results", Math.max(thisGame.length, tonight.length) > ROOMY && "long")}>
      <div class="verdict">
        <div class="winners">
          {(winners.length > 0 ? winners : game.seats).slice(0, WINNERS_SHOWN).map(({ avatar }) => (
            <Avatar key={avatar} avatar={avatar} />
          ))}
        </div>
        <h1>{verdict()}</h1>
        <p class="muted">
          {gameNamed(visit, game.game)?.title}
          {outcome.referees.map((name, n) => [
            n ? ", " : ", refereed by ",
            <Name key={n} name={name} />,
          ])}
        </p>
        {winners.length > 0 &&
          CONFETTI.map((n) => (
            <i
              key={n}
              style={{ left: `${(n * 37) % 96}%`, animationDelay: `${(n * 130) % 900}ms` }}
            />
          ))}
      </div>
      <div class="tables">
        <Standings title="This game" rows={thisGame} own={me?.avatar} />
        <Standings title="Wins tonight" rows={tonight} own={me?.avatar} />
      </div>
      <div class="actions">
        {visit.runsRoom && (
          <>
            <Button kind="primary" icon="undo" first onClick={rematch}>
              Rematch
            </Button>
            {satOut && (
              <Button onClick={() => send({ type: "pick_game", ...request })}>Let others in</Button>
            )}
            <Button onClick={() => send({ type: "show_lobby" })}>Another game</Button>
          </>
        )}
        {(visit.runsRoom || !onTv()) && (
          <Button icon="eye" onClick={() => onReplay(game.id, result.review_token)}>
            Replay
          </Button>
        )}
      </div>
    </div>
  );
}
