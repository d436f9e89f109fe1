<h2>The idea</h2>
<p>You do not need this method for an assignment. It finds the same minimum-cost flow as shortest paths do, but moves many stones at once.</p>
<p>Each cell has a height, which differs from its neighbours' by 1. A stone may run downhill, or go back along an arrow, which takes a move back. If a spare stone cannot reach an empty cell in that way, the heights are changed until it can. Only their differences matter, so the pictures keep the lowest at 0, and a height may rise or fall.</p>
<p>The solver starts on a smaller copy of the grid, whose solution is a good first guess. A step costs more there, so its heights differ by more. Rounds then correct the guess. When no surplus is left, the heights prove that no sequence is shorter.</p>
<h2>The cost</h2>
<p>It takes seconds for a million cells.</p>
