// examples/bare_server.rs, which has no game. The interface is described in ../load-turns.js.
import { once } from "node:events";
import { connect } from "../socket.js";

export async function openRoom(url, { onUpdate }) {
  const discs = Array(6).fill(0);
  const sockets = [];
  for (const screen of discs.keys()) {
    const socket = connect(url);
    socket.on("message", (raw) => {
      // Parsed as parlor's frames are, so that the generator keeps the same pace.
      JSON.parse(raw.toString());
      onUpdate(screen, ++discs[screen], raw.length);
    });
    await once(socket, "open");
    sockets.push(socket);
  }
  const move = (_seat, column) =>
    sockets[0].send(JSON.stringify({ type: "action", prompt: 1, action: { column } }));
  return { sockets, move, newGame: () => discs.fill(0) };
}
