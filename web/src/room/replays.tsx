// Which replay a screen has open. The code that draws one is loaded only then.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { onTv } from "kit";
import type { ReplaySnapshot } from "../generated/protocol";
import { useLoaded } from "./loaded";
import { includeBundle } from "./screens";
import type { Visit } from "./visit";

export interface Replays {
  open: (game_id: number, review_token: string) => void;
  list: () => void;
  /** Takes the place of the room's screen. */
  screen?: JSX.Element;
  sheet?: JSX.Element;
}

/** The TV's replay belongs to the room, and the host's phone steers it. A phone's is its own. */
export function useReplays(visit: Visit): Replays {
  const { room, runsRoom, send } = visit;
  const [own, setOwn] = useState<ReplaySnapshot>();
  const [listing, setListing] = useState(false);
  // Nobody should miss the start of the next game.
  useLayoutEffect(() => {
    if (!room.game) return;
    setOwn(undefined);
    setListing(false);
  }, [room.game?.id]);
  const shared = onTv() || (runsRoom && !own) ? room.replay : null;
  const place = shared ?? own;
  const wanted = listing || place !== undefined;
  const code = useLoaded(String(wanted), async () => {
    if (wanted) await includeBundle(REPLAY_BUNDLE);
    return window.parlor.replay;
  });

  const steer = ({ game_id, step, playing }: ReplaySnapshot) =>
    send({ type: "show_replay", game_id, step, playing });
  const open = (game_id: number, review_token: string) => {
    setListing(false);
    (onTv() ? steer : setOwn)({ game_id, review_token, step: 0, playing: false });
  };
  const controls = () => {
    if (shared)
      return runsRoom ? { go: steer, close: () => send({ type: "hide_replay" }) } : undefined;
    const close = () => setOwn(undefined);
    const share = () => {
      if (own) steer(own);
      close();
    };
    return { go: setOwn, close, share: runsRoom ? share : undefined };
  };
  return {
    open,
    list: () => setListing(true),
    screen: code && place && (
      <code.Replay visit={visit} place={place} shared={shared !== null} controls={controls()} />
    ),
    sheet:
      code && listing ? (
        <code.GameList visit={visit} onOpen={open} onClose={() => setListing(false)} />
      ) : undefined,
  };
}
