<h2>The idea</h2>
<p>Visit the empty cells in turn, and fill each from the nearest cell that still has a stone to spare. Nearly everyone tries this first, and it passes most small examples.</p>
<h2>Where it goes wrong</h2>
<p>A cell that takes its nearest stone may take the only one that another cell had close by. Think of the row <code translate="no">2 0 2 0</code>. Its second cell is as near to one pile as to the other. If it takes from the right, the last cell must fetch a stone from the far end, and 2 moves become 4.</p>
<p>Another order, or another way to break ties, only moves the trouble to another grid. A choice has to be judged by what it leaves for the rest.</p>
<h2>The cost</h2>
<p>With k empty cells it takes about k² steps. That is quick, but its answer is only an upper bound on the optimum.</p>
