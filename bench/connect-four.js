// The rules, shared by the generator and both Node peers.
// A board is 42 cells, bottom row first: 0 is empty, 1 is seat 0's disc, 2 is seat 1's.
const COLUMNS = 7;
const ROWS = 6;

export const emptyBoard = () => Array(COLUMNS * ROWS).fill(0);
export const legalColumns = (cells) =>
  [0, 1, 2, 3, 4, 5, 6].filter((c) => !cells[(ROWS - 1) * COLUMNS + c]);
export const countDiscs = (cells) => cells.reduce((n, cell) => n + (cell ? 1 : 0), 0);

/** Drops a disc and returns its cell, or -1 if the move is illegal. */
export function drop(cells, seat, column) {
  if (!Number.isInteger(column) || column < 0 || column >= COLUMNS) return -1;
  for (let cell = column; cell < COLUMNS * ROWS; cell += COLUMNS) {
    if (cells[cell]) continue;
    cells[cell] = seat + 1;
    return cell;
  }
  return -1;
}

/** Whether the disc in this cell is part of four in a line. */
export function wins(cells, cell) {
  const disc = cells[cell];
  const run = (dx, dy) => {
    for (let n = 1; ; n++) {
      const x = (cell % COLUMNS) + n * dx;
      const y = Math.floor(cell / COLUMNS) + n * dy;
      if (x < 0 || x >= COLUMNS || y < 0 || y >= ROWS || cells[y * COLUMNS + x] !== disc)
        return n - 1;
    }
  };
  return [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ].some(([dx, dy]) => run(dx, dy) + run(-dx, -dy) >= 3);
}
