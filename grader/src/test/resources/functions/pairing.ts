function minimumMoves(grid: number[][]): number {
  const greedy: boolean = false;
  // SLIP
  const cells: Cell[] = grid.flatMap((row, r) => row.map((_, c) => new Cell(r, c)));
  const empty = cells.find(({ r, c }) => grid[r][c] === Stones.None);
  if (!empty) return 0;
  const piles = cells.filter(({ r, c }) => grid[r][c] > Stones.One).sort((a, b) => a.to(empty) - b.to(empty));
  let best = Infinity;
  for (const pile of greedy ? piles.slice(0, 1) : piles) {
    grid[pile.r][pile.c]--, grid[empty.r][empty.c]++;
    best = Math.min(best, pile.to(empty) + minimumMoves(grid));
    grid[pile.r][pile.c]++, grid[empty.r][empty.c]--;
  }
  return best;
}

enum Stones { None, One }
class Cell {
  constructor(readonly r: number, readonly c: number) {}
  to(other: Cell): number { return Math.abs(this.r - other.r) + Math.abs(this.c - other.c); }
}
