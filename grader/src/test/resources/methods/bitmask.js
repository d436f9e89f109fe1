// The least cost of filling each set of empty cells with the first spare stones.
function minimumMoves(grid) {
  const cells = grid.flatMap((row, r) => row.map((stones, c) => ({ r, c, stones })));
  const empty = cells.filter((cell) => cell.stones === 0);
  const spare = cells.flatMap((cell) => Array(Math.max(0, cell.stones - 1)).fill(cell));
  const best = new Array(2 ** empty.length).fill(Infinity);
  best[0] = 0;
  for (let filled = 0; filled < best.length - 1; filled++) {
    const stone = spare[empty.filter((_, k) => (filled >> k) & 1).length];
    empty.forEach((cell, k) => {
      const cost = best[filled] + Math.abs(stone.r - cell.r) + Math.abs(stone.c - cell.c);
      if (!((filled >> k) & 1)) best[filled | (1 << k)] = Math.min(best[filled | (1 << k)], cost);
    });
  }
  return best.at(-1);
}
