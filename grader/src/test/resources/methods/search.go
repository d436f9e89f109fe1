package main

// Tries every pile for each empty cell, and gives up on a pairing once it is no better than the best.
func minimumMoves(grid [][]int) int {
	var empty, piles [][3]int
	for r, row := range grid {
		for c, stones := range row {
			if stones == 0 {
				empty = append(empty, [3]int{r, c})
			} else if stones > 1 {
				piles = append(piles, [3]int{r, c, stones})
			}
		}
	}
	best := math.MaxInt32
	var fill func(done, cost int)
	fill = func(done, cost int) {
		if cost >= best {
			return
		}
		if done == len(empty) {
			best = cost
			return
		}
		for i := range piles {
			if down, across := piles[i][0]-empty[done][0], piles[i][1]-empty[done][1]; piles[i][2] > 1 {
				piles[i][2]--
				fill(done+1, cost+max(down, -down)+max(across, -across))
				piles[i][2]++
			}
		}
	}
	fill(0, 0)
	return best
}
