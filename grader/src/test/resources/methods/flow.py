def minimumMoves(grid):
    """Shortest paths one by one. Going against an earlier stone takes its move back."""
    extra = {(r, c): stones - 1 for r, row in enumerate(grid) for c, stones in enumerate(row)}
    near = {(r, c): [n for n in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)] if n in extra] for r, c in extra}
    flow, moves = Counter(), 0
    for target in [cell for cell in extra if extra[cell] < 0]:
        cost = {cell: 0 for cell in extra if extra[cell] > 0}
        before, queue = {}, deque(cost)
        while queue:
            cell = queue.popleft()
            for other in near[cell]:
                step = cost[cell] + (-1 if flow[cell, other] < 0 else 1)
                if step < cost.get(other, inf):
                    cost[other], before[other] = step, cell
                    queue.append(other)
        moves += cost[target]
        cell = target
        while cell in before:
            flow[before[cell], cell] += 1
            flow[cell, before[cell]] -= 1
            cell = before[cell]
        extra[cell] -= 1
    return moves
