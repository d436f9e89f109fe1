// Tries every pile for each empty cell, and gives up on a pairing once it is no better than the best.
function minimumMoves(grid) {
  const cells = grid.flatMap((row, r) => row.map((stones, c) => ({ r, c, stones })));
  const empty = cells.filter((cell) => cell.stones === 0);
  const piles = cells.filter((cell) => cell.stones > 1);
  let best = Infinity;
  const fill = (done, cost) => {
    if (cost >= best) return;
    if (done === empty.length) return void (best = cost);
    for (const pile of piles) {
      if (pile.stones < 2) continue;
      pile.stones--;
      fill(done + 1, cost + Math.abs(pile.r - empty[done].r) + Math.abs(pile.c - empty[done].c));
      pile.stones++;
    }
  };
  fill(0, 0);
  return best;
}
