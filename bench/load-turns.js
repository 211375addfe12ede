// node load-turns.js DRIVER URL PID [rooms] [seconds]
// Rooms of 2 players and 4 watchers play seeded random Connect Four games back to back; the next
// move is sent once all six screens have the last. Prints one JSON line; an operation is one move.
//
// drivers/DRIVER.js exports one function:
//   async openRoom(url, { onUpdate }) -> { sockets, move, newGame }
//     Resolves once six screens have joined a fresh game: 0 and 1 are the seats, 2 to 5 watch.
//     sockets             the six sockets (from socket.js), in screen order
//     move(seat, column)  sends a move; seat 0 starts every game, and columns are 0 to 6
//     newGame()           called after a game ends; resolves once every screen has an empty board
//     onUpdate(screen, discs, bytes)
//                         the driver calls it for each state message that a move causes, with the
//                         number of discs now on that screen and the WebSocket payload's length
import { drop, emptyBoard, legalColumns, wins } from "./connect-four.js";
import { deadline, round, sleep, startWindow } from "./measure.js";

const [driver, url, pid, rooms = 50, seconds = 10] = process.argv.slice(2);
if (!pid) throw new Error("usage: load-turns.js DRIVER URL PID [rooms] [seconds]");
const { openRoom } = await import(`./drivers/${driver}.js`);
const ALL_SCREENS = 0b111111;
const WARM_UP_MS = 5000; // lets a JIT settle
deadline(Number(seconds) + 60);

let window;
let playing = true;
const totals = { games: 0, updates: 0, bytes: 0 };
const faults = { wrongUpdates: 0, closed: 0, stalledRooms: Number(rooms) };

/** Opens a room and returns the function that plays in it until the run ends. */
async function prepare(seed) {
  let discs, seen, arrived;
  const room = await openRoom(url, {
    onUpdate(screen, shown, bytes) {
      if (window) {
        totals.updates++;
        totals.bytes += bytes;
      }
      if (shown !== discs) faults.wrongUpdates++;
      else if ((seen |= 1 << screen) === ALL_SCREENS) arrived(performance.now());
    },
  });
  for (const socket of room.sockets) socket.on("close", () => faults.closed++);
  const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];

  return async () => {
    let cells = emptyBoard();
    for (discs = 1; playing; discs++) {
      const seat = (discs - 1) % 2;
      const column = pick(legalColumns(cells));
      const over = wins(cells, drop(cells, seat, column)) || discs === cells.length;
      seen = 0;
      const shownAt = new Promise((resolve) => (arrived = resolve));
      const sentAt = performance.now();
      room.move(seat, column);
      const ms = (await shownAt) - sentAt;
      window?.record(ms);
      if (!over) continue;
      if (window) totals.games++;
      await room.newGame();
      cells = emptyBoard();
      discs = 0;
    }
    faults.stalledRooms--;
  };
}

const plays = [];
for (let r = 0; r < rooms; r++) plays.push(await prepare(r + 1));
const finished = Promise.all(plays.map((play) => play()));
await sleep(WARM_UP_MS);
window = startWindow(pid);
await sleep(seconds * 1000);
const figures = window.stop();
window = undefined;
playing = false;
await Promise.race([finished, sleep(5000)]);

console.log(
  JSON.stringify({
    workload: "turns",
    driver,
    rooms: Number(rooms),
    seconds: Number(seconds),
    ...figures,
    games: totals.games,
    bytesPerUpdate: round(totals.bytes / totals.updates, 1),
    ...faults,
  }),
);
process.exit(!figures.count || Object.values(faults).some(Boolean) ? 1 : 0);
