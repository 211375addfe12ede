// Loads a game's own script and style sheet when it is picked.

import folders from "game-folders";
import type { Screens } from "kit";
import { useLoaded } from "./loaded";

const fetched = new Map<string, Promise<unknown>>();

/** After an upgrade the box has new files, and only a new page knows their names. */
async function reloadIfGone(address: string): Promise<void> {
  const response = await fetch(address).catch(() => undefined);
  if (response?.status === 404) location.reload();
}

function include(address: string, element: HTMLElement): Promise<unknown> {
  const loading =
    fetched.get(address) ??
    new Promise((resolve, reject) => {
      element.onload = resolve;
      element.onerror = () => {
        fetched.delete(address);
        element.remove();
        void reloadIfGone(address);
        reject(new Error(`${address} did not load`));
      };
      document.head.appendChild(element);
    });
  fetched.set(address, loading);
  return loading;
}

export function includeBundle({
  script: src,
  style: href,
}: typeof REPLAY_BUNDLE): Promise<unknown> {
  return Promise.all([
    include(src, Object.assign(document.createElement("script"), { src })),
    href &&
      include(href, Object.assign(document.createElement("link"), { rel: "stylesheet", href })),
  ]);
}

export function useScreens(game = ""): Screens | undefined {
  return useLoaded(game, async () => {
    const folder = folders.find(({ id }) => id === game);
    if (!folder) return undefined;
    await includeBundle(folder);
    return window.parlor.games[game]?.screens;
  });
}
