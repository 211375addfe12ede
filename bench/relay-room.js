// Fills one room over the Signal Fish v3 protocol. The URL ends in /v3/ws.
import { connect } from "./socket.js";

function join(url, name, roomCode, size) {
  const socket = connect(url);
  const send = (type, data) => socket.send(JSON.stringify({ type, data }));
  return new Promise((resolve, reject) => {
    socket.on("close", (code) => reject(new Error(`closed while joining: ${code}`)));
    socket.on("open", () => send("Authenticate", { app_id: "bench", protocol_version: 3 }));
    socket.on("message", function handshake(raw) {
      const { type, data } = JSON.parse(raw);
      if (type === "Authenticated") {
        send("JoinRoom", {
          game_name: "bench",
          room_code: roomCode,
          player_name: name,
          max_players: size,
        });
      } else if (type === "RoomJoined") {
        socket.off("message", handshake);
        resolve({ socket, joined: data });
      } else if (/Error|Failed/.test(type)) reject(new Error(String(raw)));
    });
  });
}

/** Resolves to the players' sockets and the RoomJoined payload each was sent. */
export async function openRoom(url, { size = 8 } = {}) {
  const players = [];
  for (let i = 0; i < size; i++)
    players.push(await join(url, `P${i}`, players[0]?.joined.room_code, size));
  return { sockets: players.map((p) => p.socket), joined: players.map((p) => p.joined) };
}
