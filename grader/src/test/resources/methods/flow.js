// Shortest paths one by one. Going against an earlier stone takes its move back.
function minimumMoves(grid) {
  const width = grid[0].length;
  const extra = grid.flat().map((stones) => stones - 1);
  const flow = extra.map(() => extra.map(() => 0));
  let moves = 0;
  for (const target of extra.keys()) {
    if (extra[target] >= 0) continue;
    const cost = extra.map((stones) => (stones > 0 ? 0 : Infinity));
    const before = extra.map(() => -1);
    const queue = [...extra.keys()].filter((cell) => extra[cell] > 0);
    for (const cell of queue) {
      for (const other of [cell - width, cell + width, cell % width ? cell - 1 : -1, (cell + 1) % width ? cell + 1 : -1]) {
        const step = cost[cell] + (flow[cell][other] < 0 ? -1 : 1);
        if (step < cost[other]) {
          [cost[other], before[other]] = [step, cell];
          queue.push(other);
        }
      }
    }
    moves += cost[target];
    let cell = target;
    for (; before[cell] >= 0; cell = before[cell]) {
      flow[before[cell]][cell]++;
      flow[cell][before[cell]]--;
    }
    extra[cell]--;
  }
  return moves;
}
