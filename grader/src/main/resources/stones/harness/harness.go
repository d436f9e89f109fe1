// Calls a user's Go function. Harness.java describes the messages.
package main

// The imports are renamed, so that they cannot collide with the user's own names.
import (
	stonesjson "encoding/json"
	stonesfmt "fmt"
	stonesos "os"
	stonesdebug "runtime/debug"
)

func stonesSay(message string) {
	stonesfmt.Print("\n\x1estones " + message + "\n")
}

func stonesServe(function func([][]int) any) {
	stonesdebug.SetMaxStack(64 << 20)
	// This runs only while a panic is on its way out, since the judge ends the process itself.
	defer stonesSay("crashed")
	stonesSay("ready")
	for grids := stonesjson.NewDecoder(stonesos.Stdin); ; {
		var grid [][]int
		if grids.Decode(&grid) != nil {
			return
		}
		answer, _ := stonesjson.Marshal(function(grid))
		// A list of no moves is usually a nil slice.
		if string(answer) == "null" {
			answer = []byte("[]")
		}
		stonesSay("returned " + string(answer))
	}
}
