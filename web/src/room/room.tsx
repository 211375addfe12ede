// What the TV and the phone both show of a room. Each puts its own frame round it.

import type { ComponentChildren, JSX } from "preact";
import { Interruptions } from "./interruptions";
import { useMenu } from "./menu";
import { Play } from "./play";
import { useReplays } from "./replays";
import { Results } from "./results";
import { Setup } from "./setup";
import { useStage } from "./stage";
import type { Visit } from "./visit";

export function useRoom(visit: Visit, lobby: JSX.Element) {
  const { stage, screens } = useStage(visit);
  const replays = useReplays(visit);
  const menu = useMenu({ visit, onReplays: replays.list });
  const main = {
    lobby,
    setup: <Setup visit={visit} />,
    play: <Play visit={visit} screens={screens} />,
    results: <Results visit={visit} onReplay={replays.open} />,
  }[stage];
  /** A replay takes the frame's place, and sheets go over it. */
  const show = (frame: ComponentChildren) => (
    <>
      {replays.screen ?? [frame, menu.sheet, replays.sheet]}
      <Interruptions visit={visit} />
    </>
  );
  return { stage, main, openMenu: menu.turnTo, show };
}
