// The evening's finished games, newest first.

import { Button, Name, Sheet, onTv } from "kit";
import { useEffect, useState } from "preact/hooks";
import { gameNamed } from "shell";
import type { PastGame } from "../generated/protocol";
import type { VisitProps } from "../room/visit";

/** A TV cannot scroll. */
const TV_PAGE = 9;

interface GameListProps extends VisitProps {
  onOpen: (game_id: number, review_token: string) => void;
  onClose: () => void;
}

function Verdict({ game: { outcome, seats } }: { game: PastGame }) {
  const [winner, ...others] = seats.filter((_, seat) => outcome.winners.includes(seat));
  if (!winner) return <>{outcome.ended_early ? "Stopped" : "A draw"}</>;
  return (
    <>
      <Name name={winner.name} /> {others.length > 0 && `and ${others.length} more `}won
    </>
  );
}

export function GameList({ visit, onOpen, onClose }: GameListProps) {
  const { pastGames, online } = visit.session.state;
  const [skipped, skip] = useState(0);
  useEffect(() => {
    if (online) visit.send({ type: "list_games" });
  }, [online]);
  const games = [...(pastGames ?? [])].reverse();
  const pageSize = onTv() ? TV_PAGE : games.length;
  const hasOlder = skipped + pageSize < games.length;
  return (
    <Sheet title="Tonight’s games" onClose={onClose}>
      {pastGames?.length === 0 && <p>Once a game is over, you can replay it from here.</p>}
      <div class="menu past-games">
        {games.slice(skipped, skipped + pageSize).map((game, n) => (
          <Button
            key={game.id}
            icon="play"
            first={n === 0}
            onClick={() => onOpen(game.id, game.review_token)}
          >
            <span class="grow">
              {game.id}. {gameNamed(visit, game.game)?.title ?? game.game}
              <span class="muted">
                <Verdict game={game} />
              </span>
            </span>
          </Button>
        ))}
        {games.length > pageSize && (
          <Button icon="forward" onClick={() => skip(hasOlder ? skipped + pageSize : 0)}>
            {hasOlder ? "Older games" : "Newest games"}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
