package main

import (
	"bufio"
	"fmt"
	"os"
)

// minimumMoves returns the fewest number of moves. For the moves themselves, return a [][]int instead.
func minimumMoves(grid [][]int) int {
	return 0
}

func main() {
	in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	defer out.Flush()
	var rows, columns int
	fmt.Fscan(in, &rows, &columns)
	grid := make([][]int, rows)
	for row := range grid {
		grid[row] = make([]int, columns)
		for column := range grid[row] {
			fmt.Fscan(in, &grid[row][column])
		}
	}
	switch answer := any(minimumMoves(grid)).(type) {
	case [][]int:
		fmt.Fprintln(out, len(answer))
		for _, move := range answer {
			fmt.Fprintln(out, move[0], move[1], move[2], move[3])
		}
	default:
		fmt.Fprintln(out, answer)
	}
}
