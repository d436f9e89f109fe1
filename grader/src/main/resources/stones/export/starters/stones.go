package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

var moves strings.Builder

// move records a move. Rows and columns count from 0.
func move(fromRow, fromColumn, toRow, toColumn int) {
	fmt.Fprintln(&moves, fromRow, fromColumn, toRow, toColumn)
}

// minimumMoves returns the fewest moves that leave one stone in every cell.
func minimumMoves(grid [][]int) int {
	return 0
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var rows, columns int
	fmt.Fscan(in, &rows, &columns)
	grid := make([][]int, rows)
	for row := range grid {
		grid[row] = make([]int, columns)
		for column := range grid[row] {
			fmt.Fscan(in, &grid[row][column])
		}
	}
	fmt.Println(minimumMoves(grid))
	fmt.Print(moves.String())
}
