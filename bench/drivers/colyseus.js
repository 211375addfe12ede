// Colyseus 0.16 over its wire: an HTTP seat reservation, then binary frames. URL: ws://127.0.0.1:PORT
// The interface is described in ../load-turns.js.
import { Reflection } from "@colyseus/schema";
import { connect } from "../socket.js";

const [JOIN_ROOM, ROOM_DATA, ROOM_STATE, ROOM_STATE_PATCH] = [10, 13, 14, 15];
const [DROP, REMATCH] = [0, 1]; // the message types of ../peers/colyseus.js

async function reserve(url, path) {
  const reply = await fetch(`${url.replace("ws", "http")}/matchmake/${path}`, {
    method: "POST",
    body: "{}",
  });
  const seat = await reply.json();
  if (seat.error) throw new Error(seat.error);
  return seat;
}

export async function openRoom(url, { onUpdate }) {
  let roomId, cleared;
  const sockets = [];
  for (let screen = 0; screen < 6; screen++) {
    const { room, sessionId } = await reserve(
      url,
      roomId ? `joinById/${roomId}` : "create/connect-four",
    );
    roomId = room.roomId;
    const socket = connect(`${url}/${room.processId}/${roomId}?sessionId=${sessionId}`);
    sockets.push(socket);
    await new Promise((resolve, reject) => {
      let decoder;
      socket.on("close", (code) => reject(new Error(`closed while joining: ${code}`)));
      socket.on("message", (raw) => {
        if (raw[0] === JOIN_ROOM) {
          let offset = 1;
          for (let i = 0; i < 2; i++) offset += 1 + raw[offset]; // reconnection token, serializer name
          decoder = Reflection.decode(raw, { offset });
          socket.send(Buffer.of(JOIN_ROOM));
        } else if (raw[0] === ROOM_STATE) {
          decoder.decode(raw, { offset: 1 });
          resolve();
        } else if (raw[0] === ROOM_STATE_PATCH) {
          decoder.decode(raw, { offset: 1 });
          if (decoder.state.discs) onUpdate(screen, decoder.state.discs, raw.length);
          else cleared?.();
        }
      });
    });
  }

  const move = (seat, column) => sockets[seat].send(Buffer.of(ROOM_DATA, DROP, column));
  const newGame = () =>
    new Promise((resolve) => {
      let left = sockets.length;
      cleared = () => --left || resolve();
      sockets[0].send(Buffer.of(ROOM_DATA, REMATCH));
    });
  return { sockets, move, newGame, roomId };
}
