// What scripts/build.js supplies.

declare module "*.css";

/** An entry for each folder of src/games, whose name is the game's id. */
declare module "game-folders" {
  const folders: { id: string; cover: import("kit").Cover; script: string; style?: string }[];
  export default folders;
}

declare const LICENCES_ADDRESS: string;
declare const REPLAY_BUNDLE: { script: string; style?: string };

interface Window {
  /** Where the page and the games' scripts meet. */
  parlor: {
    shared: Record<string, unknown>;
    games: Record<string, { screens: import("kit").Screens } | undefined>;
    replay?: typeof import("./replay");
  };
}
