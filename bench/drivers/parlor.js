// parlor over its role protocol. URL: ws://127.0.0.1:PORT. The interface is described in ../load-turns.js.
// The board's shape is the game's own, so discs are counted as one for each state_update since the start.
import { connect } from "../socket.js";

export async function openRoom(url, { onUpdate }) {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: "{}" };
  const { room_code } = await (
    await fetch(`${url.replace("ws", "http")}/api/rooms`, request)
  ).json();
  const discs = [];
  const prompts = [];
  const sockets = [];
  let started, ended;
  let gameOver = Promise.resolve();

  const openScreen = (screen, hello) =>
    new Promise((resolve, reject) => {
      const socket = connect(`${url}/ws`);
      socket.on("open", () => socket.send(JSON.stringify({ room_code, ...hello })));
      socket.on("close", (code) => reject(new Error(`closed while joining: ${code}`)));
      socket.on("message", (raw) => {
        const message = JSON.parse(raw.toString());
        if (message.type === "state_update") {
          prompts[screen] = message.prompt?.id;
          if (++discs[screen] === 0) started();
          else onUpdate(screen, discs[screen], raw.length);
        } else if (message.type === "attached") resolve(socket);
        else if (message.type === "game_over" && screen === 0) ended();
        else if (message.type === "error") throw new Error(`${message.code}: ${message.message}`);
      });
    });
  for (const name of ["Ada", "Ben"])
    sockets.push(await openScreen(sockets.length, { type: "join", name }));
  for (const role of ["TABLE", "OBSERVER", "OBSERVER", "OBSERVER"]) {
    sockets.push(await openScreen(sockets.length, { type: "attach", role }));
  }

  async function newGame() {
    await gameOver;
    gameOver = new Promise((resolve) => (ended = resolve));
    await new Promise((resolve) => {
      let left = sockets.length;
      started = () => --left || resolve();
      sockets.forEach((_, screen) => (discs[screen] = -1));
      sockets[0].send(
        JSON.stringify({ type: "start_game", game: "connect-four", pace: "instant" }),
      );
    });
  }
  await newGame();

  // A rematch may change who starts, so the move goes to whichever seat holds the prompt.
  function move(_seat, column) {
    const seat = prompts[0] === undefined ? 1 : 0;
    sockets[seat].send(
      JSON.stringify({ type: "action", prompt: prompts[seat], action: { column } }),
    );
  }
  return { sockets, move, newGame };
}
