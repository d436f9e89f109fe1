def minimum_moves(grid):
    """Successive shortest paths, which returns the moves."""
    cells = list(product(range(len(grid)), range(len(grid[0]))))
    extra = {(r, c): grid[r][c] - 1 for r, c in cells}
    near = {(r, c): [n for n in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)] if n in extra] for r, c in cells}
    flow = Counter()
    for target in [cell for cell in cells if extra[cell] < 0]:
        cost = {cell: 0 for cell in cells if extra[cell] > 0}
        before, queue = {}, deque(cost)
        while queue:
            cell = queue.popleft()
            for other in near[cell]:
                step = cost[cell] + (-1 if flow[cell, other] < 0 else 1)
                if step < cost.get(other, inf):
                    cost[other], before[other] = step, cell
                    queue.append(other)
        cell = target
        while cell in before:
            flow[before[cell], cell] += 1
            flow[cell, before[cell]] -= 1
            cell = before[cell]
        extra[cell] -= 1
    moves, waiting = [], [side for side, stones in flow.items() for _ in range(stones)]
    while waiting:
        (r, c), (y, x) = side = next(side for side in waiting if grid[side[0][0]][side[0][1]] > 0)
        waiting.remove(side)
        grid[r][c] -= 1
        grid[y][x] += 1
        moves.append((r, c, y, x))
    return moves
