// Plays whole games of Connect Four in a room of the parlor driver.
import { drop, emptyBoard, legalColumns, wins } from "./connect-four.js";
import { openRoom } from "./drivers/parlor.js";
import { WS } from "./servers.js";

/** Gives `play(onMove)`, which plays one seeded game and awaits `onMove(ms)` after each move. */
export async function openTable(seed) {
  let waiting, arrived;
  const room = await openRoom(WS, { onUpdate: () => --waiting || arrived() });
  const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
  async function play(onMove) {
    const cells = emptyBoard();
    for (let discs = 0, over = false; !over; discs++) {
      const column = pick(legalColumns(cells));
      over = wins(cells, drop(cells, discs % 2, column)) || discs + 1 === cells.length;
      waiting = room.sockets.length;
      const shown = new Promise((resolve) => (arrived = resolve));
      const sentAt = performance.now();
      room.move(discs % 2, column);
      await shown;
      await onMove?.(performance.now() - sentAt);
    }
    await room.newGame();
  }
  return { play, sockets: room.sockets };
}
