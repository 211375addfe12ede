import "./replay.css";

export { GameList } from "./game-list";
export { Replay } from "./replay";
