// NODE_ENV=production node peers/boardgame-io.js [port]
// Connect Four on boardgame.io with the in-memory store. Only the seat to move sees its legal columns.
import core from "boardgame.io/dist/cjs/core.js";
import server from "boardgame.io/dist/cjs/server.js";
import { drop, emptyBoard, legalColumns, wins } from "../connect-four.js";

const game = {
  name: "connect-four",
  disableUndo: true,
  setup: () => ({ cells: emptyBoard(), legal: [legalColumns(emptyBoard()), []], result: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    // Works on a plain copy, which spares the reads through Immer's proxy.
    drop({ G, playerID }, column) {
      const seat = Number(playerID);
      const cells = G.cells.slice();
      const cell = drop(cells, seat, column);
      if (cell < 0) return core.INVALID_MOVE;
      const open = legalColumns(cells);
      const result = wins(cells, cell) ? { winner: playerID } : open.length ? null : { draw: true };
      return { cells, legal: [0, 1].map((s) => (s === seat || result ? [] : open)), result };
    },
  },
  endIf: ({ G }) => G.result ?? undefined,
  playerView: ({ G, playerID }) => ({ cells: G.cells, legal: G.legal[playerID] }),
};

await server.Server({ games: [game], origins: false }).run(Number(process.argv[2] ?? 8000));
