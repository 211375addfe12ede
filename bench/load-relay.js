// node load-relay.js URL PID [seconds]      for example ws://127.0.0.1:3536/v3/ws
// 50 rooms of 8 players (ROOMS overrides the 50) send 100-byte GameData, first paced, then
// closed loop. Prints one JSON line; an operation is one delivery to one receiver.
import { deadline, sleep, startWindow } from "./measure.js";
import { openRoom } from "./relay-room.js";

const [url, pid, seconds = 10] = process.argv.slice(2);
if (!pid) throw new Error("usage: load-relay.js URL PID [seconds]");
const ROOMS = Number(process.env.ROOMS ?? 50);
const SIZE = 8;
const RATE = 20; // paced: messages a second from each player
const WINDOW = 4; // closed loop: a player's messages that some receiver still lacks
const WARM_UP_MS = 2000;
const PAD = "x".repeat(50);
deadline(2 * seconds + 60);

const players = [];
let window, closedLoop, faults;
let outstanding = 0;

function send(player) {
  const n = player.sent++;
  player.waiting.set(n, SIZE - 1);
  outstanding += SIZE - 1;
  const data = `{"from":${player.id},"n":${n},"at":${performance.now().toFixed(3)},"padding":"${PAD}"}`;
  player.socket.send(`{"type":"GameData","data":{"data":${data}}}`);
}

function receive(player, raw) {
  const now = performance.now();
  const message = JSON.parse(raw);
  if (message.type === "Error") faults.errors++;
  if (message.type !== "GameData") return;
  const { from, n, at } = message.data.data;
  if (n < (player.next.get(from) ?? 0))
    faults.reordered++; // a duplicate counts too
  else player.next.set(from, n + 1);
  window?.record(now - at);
  outstanding--;
  const sender = players[from];
  const left = sender.waiting.get(n) - 1;
  if (left > 0) sender.waiting.set(n, left);
  else if (sender.waiting.delete(n) && closedLoop) send(sender);
}

/** Runs one phase. start() begins sending and returns the function that ends it. */
async function phase(start) {
  faults = { lost: 0, reordered: 0, errors: 0, closed: 0 };
  outstanding = 0;
  const stop = start();
  await sleep(WARM_UP_MS);
  window = startWindow(pid);
  await sleep(seconds * 1000);
  const figures = window.stop();
  window = undefined;
  stop();
  for (let i = 0; i < 100 && outstanding > 0; i++) await sleep(50);
  return { ...figures, ...faults, lost: outstanding };
}

faults = { errors: 0, closed: 0 };
for (let r = 0; r < ROOMS; r++) {
  for (const socket of (await openRoom(url, { size: SIZE })).sockets) {
    const player = { id: players.length, socket, sent: 0, waiting: new Map(), next: new Map() };
    socket.on("message", (raw) => receive(player, raw)).on("close", () => faults.closed++);
    players.push(player);
  }
}

// Sends are spread evenly in time and take the rooms in turn, as independent players would.
const paced = await phase(() => {
  const began = performance.now();
  let i = 0;
  const timer = setInterval(() => {
    const due = ((performance.now() - began) / 1000) * RATE * players.length;
    for (; i < due; i++) send(players[(i % ROOMS) * SIZE + (Math.floor(i / ROOMS) % SIZE)]);
  }, 1);
  return () => clearInterval(timer);
});

const saturated = await phase(() => {
  closedLoop = true;
  for (let i = 0; i < WINDOW; i++) players.forEach(send);
  return () => (closedLoop = false);
});

console.log(
  JSON.stringify({ workload: "relay", rooms: ROOMS, seconds: Number(seconds), paced, saturated }),
);
process.exit(
  [paced, saturated].some((p) => !p.count || p.lost || p.reordered || p.errors || p.closed) ? 1 : 0,
);
