package main

// The least cost of filling each set of empty cells with the first spare stones.
func minimumMoves(grid [][]int) int {
	var empty, spare [][2]int
	for r, row := range grid {
		for c, stones := range row {
			if stones == 0 {
				empty = append(empty, [2]int{r, c})
			}
			for ; stones > 1; stones-- {
				spare = append(spare, [2]int{r, c})
			}
		}
	}
	best := make([]int, 1<<len(empty))
	for filled := 1; filled < len(best); filled++ {
		stone := spare[bits.OnesCount(uint(filled))-1]
		best[filled] = math.MaxInt32
		for k, cell := range empty {
			if down, across := stone[0]-cell[0], stone[1]-cell[1]; filled>>k&1 == 1 {
				best[filled] = min(best[filled], best[filled^1<<k]+max(down, -down)+max(across, -across))
			}
		}
	}
	return best[len(best)-1]
}
