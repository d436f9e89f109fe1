func minimumMoves(grid [][]int) int {
	greedy := false
	// SLIP
	empty := 0
	for empty < 9 && grid[empty/3][empty%3] > 0 {
		empty++
	}
	if empty == 9 {
		return 0
	}
	distance := func(cell int) int {
		return max(cell/3-empty/3, empty/3-cell/3) + max(cell%3-empty%3, empty%3-cell%3)
	}
	piles := []int{0, 1, 2, 3, 4, 5, 6, 7, 8}
	sort.SliceStable(piles, func(a, b int) bool { return distance(piles[a]) < distance(piles[b]) })
	best := math.MaxInt32
	for _, cell := range piles {
		if grid[cell/3][cell%3] > 1 && !(greedy && best < math.MaxInt32) {
			grid[cell/3][cell%3]--
			grid[empty/3][empty%3]++
			best = min(best, distance(cell)+minimumMoves(grid))
			grid[empty/3][empty%3]--
			grid[cell/3][cell%3]++
		}
	}
	return best
}
