import { type Screens, useTableSound } from "kit";
import { useScreens } from "./screens";
import { useNews } from "./timing";
import type { Visit } from "./visit";

/** Time to see the winning move before the result covers it. */
const LAST_LOOK_MS = 2800;

type Stage = "lobby" | "setup" | "play" | "results";

/** Which screen the room is on, and the screens of the game that it concerns. */
export function useStage({ room, session }: Visit): { stage: Stage; screens?: Screens } {
  const { pick, game } = room;
  const { result } = session.state;
  const screens = useScreens(pick?.game ?? game?.game);
  const justEnded = useNews(game?.over, LAST_LOOK_MS) && !result?.outcome.ended_early;
  useTableSound("start", game?.id);
  useTableSound("win", result?.outcome.winners.length ? result.game_id : undefined);
  if (pick) return { stage: "setup" };
  if (!game) return { stage: "lobby" };
  const finished = game.over && result?.game_id === game.id && !justEnded;
  return finished ? { stage: "results" } : { stage: "play", screens };
}
