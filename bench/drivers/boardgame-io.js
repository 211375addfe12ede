// boardgame.io over its wire: Engine.IO 4 and Socket.IO text packets. URL: ws://127.0.0.1:PORT
// The interface is described in ../load-turns.js.
import { randomUUID } from "node:crypto";
import { countDiscs } from "../connect-four.js";
import { connect } from "../socket.js";

const NAMESPACE = "/connect-four,";

export async function openRoom(url, { onUpdate }) {
  let matchID, stateID, synced;
  const emit = (socket, ...event) => socket.send(`42${NAMESPACE}${JSON.stringify(event)}`);

  const openScreen = (screen) =>
    new Promise((resolve, reject) => {
      const socket = connect(`${url}/socket.io/?EIO=4&transport=websocket`);
      socket.on("close", (code) => reject(new Error(`closed while joining: ${code}`)));
      socket.on("message", (raw) => {
        const packet = raw.toString();
        if (packet.startsWith("42")) {
          const [event, , state] = JSON.parse(packet.slice(2 + NAMESPACE.length));
          if (event === "sync") synced();
          if (event !== "update") return;
          onUpdate(screen, countDiscs(state.G.cells), raw.length);
        } else if (packet === "2")
          socket.send("3"); // ping, pong
        else if (packet.startsWith("0"))
          socket.send(`40${NAMESPACE}`); // opened: enter the namespace
        else if (packet.startsWith("40")) resolve(socket);
      });
    });
  const sockets = await Promise.all([0, 1, 2, 3, 4, 5].map(openScreen));

  // A match is one game. Syncing to an unknown id creates it, which is cheaper than the lobby API.
  const newGame = () =>
    new Promise((resolve) => {
      let left = sockets.length;
      synced = () => --left || resolve();
      matchID = randomUUID().slice(-11);
      stateID = 0;
      sockets.forEach((socket, screen) =>
        emit(socket, "sync", matchID, screen < 2 ? `${screen}` : null, null, 2),
      );
    });
  await newGame();

  function move(seat, column) {
    const action = {
      type: "MAKE_MOVE",
      payload: { type: "drop", args: [column], playerID: `${seat}` },
    };
    emit(sockets[seat], "update", action, stateID++, matchID, `${seat}`);
  }
  return { sockets, move, newGame };
}
