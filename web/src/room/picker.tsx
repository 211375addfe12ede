import { classes } from "kit";
import type { Game, VisitProps } from "./visit";

export function GameArt({ game: { cover } }: { game: Game }) {
  return (
    <span class="art" style={{ backgroundColor: cover.colour }}>
      <svg viewBox="0 0 160 100" aria-hidden="true">
        <cover.Art />
      </svg>
    </span>
  );
}

export function playerRange({ min_players: min, max_players: max }: Game): string {
  return `${min === max ? min : `${min}–${max}`} players`;
}

/** Beyond this many, tiles shrink and lose their taglines. */
const ROOMY = 3;

export function Picker({ visit: { games, runsRoom, send } }: VisitProps) {
  return (
    <div class={classes("picker", games.length > ROOMY && "packed")}>
      {games.map((game, n) => (
        <button
          key={n}
          class="tile"
          data-first={n === 0 || undefined}
          disabled={!runsRoom}
          onClick={() => send({ type: "pick_game", game: game.id })}
        >
          <GameArt game={game} />
          <span class="tile-text">
            <b>{game.title}</b>
            <span class="tile-players">{playerRange(game)}</span>
            <span class="tile-tagline">{game.cover.tagline}</span>
          </span>
        </button>
      ))}
    </div>
  );
}
