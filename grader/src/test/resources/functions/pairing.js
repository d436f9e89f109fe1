var minimumMoves = function (grid) {
  const greedy = false;
  // SLIP
  const cells = grid.flatMap((row, r) => row.map((_, c) => [r, c]));
  const empty = cells.filter(([r, c]) => grid[r][c] === 0);
  const fill = (done) => {
    if (done === empty.length) return 0;
    const distance = ([r, c]) => Math.abs(r - empty[done][0]) + Math.abs(c - empty[done][1]);
    const piles = cells.filter(([r, c]) => grid[r][c] > 1).sort((a, b) => distance(a) - distance(b));
    let best = Infinity;
    for (const [r, c] of greedy ? piles.slice(0, 1) : piles) {
      grid[r][c]--;
      best = Math.min(best, distance([r, c]) + fill(done + 1));
      grid[r][c]++;
    }
    return best;
  };
  return fill(0);
};
