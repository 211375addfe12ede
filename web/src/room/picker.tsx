import { onTv } from "kit";
import { GameArt, playerRange } from "./cover";
import type { VisitProps } from "./visit";

export function Picker({ visit: { room, games, runsRoom, send } }: VisitProps) {
  const here = room.people.filter(({ away }) => !away).length;
  return (
    <div class="picker">
      {games.map((game, n) => (
        <button
          key={game.id}
          class="tile"
          data-first={n === 0 || undefined}
          disabled={!runsRoom}
          onClick={() => send({ type: "pick_game", game: game.id })}
        >
          <GameArt game={game} />
          <span class="tile-text">
            <b>{game.title}</b>
            <span class="tile-players">{playerRange(game)}</span>
            {!onTv() && here > 1 && game.min_players <= here && here <= game.max_players && (
              <span class="tile-fit">Fits {here}</span>
            )}
          </span>
        </button>
      ))}
    </div>
  );
}
