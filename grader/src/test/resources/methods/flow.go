package main

// Shortest paths one by one. Going against an earlier stone takes its move back.
func minimumMoves(grid [][]int) (moves int) {
	type cell struct{ r, c int }
	extra, flow := map[cell]int{}, map[[2]cell]int{}
	for r, row := range grid {
		for c, stones := range row {
			extra[cell{r, c}] = stones - 1
		}
	}
	for target := range extra {
		if extra[target] >= 0 {
			continue
		}
		cost, before, queue := map[cell]int{}, map[cell]cell{}, []cell{}
		for each, stones := range extra {
			if cost[each] = math.MaxInt32; stones > 0 {
				cost[each], queue = 0, append(queue, each)
			}
		}
		for ; len(queue) > 0; queue = queue[1:] {
			at := queue[0]
			for _, other := range []cell{{at.r + 1, at.c}, {at.r - 1, at.c}, {at.r, at.c + 1}, {at.r, at.c - 1}} {
				step := cost[at] + 1
				if flow[[2]cell{at, other}] < 0 {
					step -= 2
				}
				if known, inside := cost[other]; inside && step < known {
					cost[other], before[other], queue = step, at, append(queue, other)
				}
			}
		}
		moves += cost[target]
		at := target
		for from, ok := before[at]; ok; from, ok = before[at] {
			flow[[2]cell{from, at}]++
			flow[[2]cell{at, from}]--
			at = from
		}
		extra[at]--
	}
	return moves
}
