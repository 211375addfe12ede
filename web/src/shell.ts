// What the replay's script, which is loaded when it is opened, takes from the page as "shell".

export { Connection } from "./net/connection";
export { Waiting } from "./room/message";
export { useScreens } from "./room/screens";
export { gameNamed } from "./room/visit";
