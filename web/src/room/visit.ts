// What every screen inside a room is drawn from.

import folders from "game-folders";
import type { Cover } from "kit";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameInfo, PersonSnapshot, RoomSnapshot, SeatSnapshot } from "../generated/protocol";
import { fetchGames } from "../net/api";
import type { Session } from "../net/session";
import { useLoaded } from "./loaded";

export type Game = GameInfo & { cover: Cover };

export interface Visit {
  session: Session;
  send: Session["send"];
  room: RoomSnapshot;
  games: Game[];
  /** The player who holds this phone. */
  me?: PersonSnapshot;
  /** True for the host, the room's TV and the referee. */
  runsRoom: boolean;
  isReferee: boolean;
}

export interface VisitProps {
  visit: Visit;
}

/** Redraws as the session changes. There is no visit until the page is in the room. */
export function useVisit(session: Session): Visit | undefined {
  const [, redraw] = useState(session.state);
  useLayoutEffect(() => {
    session.onChange = () => redraw(session.state);
  }, [session]);
  const games = useGames();
  const { me: attached, room } = session.state;
  if (!attached || !room || !games) return undefined;
  const me = personIn(room, attached.player_id);
  const isReferee = attached.role === "REFEREE";
  const runsRoom = isReferee || room.host === attached.player_id || room.tv === attached.screen_id;
  return { session, send: session.send, room, games, me, runsRoom, isReferee };
}

export function personIn(room: RoomSnapshot, id?: string | null): PersonSnapshot | undefined {
  return room.people.find((person) => person.id === id);
}

export function gameNamed({ games }: Visit, id?: string): Game | undefined {
  return games.find((game) => game.id === id);
}

export function isPlaying(room: RoomSnapshot): boolean {
  return room.game?.over === false;
}

/** The seats of the game being played. */
export function liveSeats(room: RoomSnapshot): SeatSnapshot[] {
  return room.game && isPlaying(room) ? room.game.seats : [];
}

export function mySeat({ room, me }: Visit): SeatSnapshot | undefined {
  return room.game?.seats.find(({ player_id }) => player_id === me?.id);
}

/** The seats that hold the game up, which a bot may be asked to play. */
export function lendableSeats(room: RoomSnapshot): SeatSnapshot[] {
  return liveSeats(room).filter(({ status }) => status === "away" || status === "stalling");
}

function useGames(): Game[] | undefined {
  return useLoaded("games", async () => {
    const games: Game[] = [];
    for (const info of await fetchGames()) {
      const folder = folders.find(({ id }) => id === info.id);
      if (folder) games.push({ ...info, cover: folder.cover });
    }
    return games;
  });
}
