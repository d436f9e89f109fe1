<h2>The idea</h2>
<p>Stones are alike, so it is enough to know how many cross each side. A pile supplies stones, an empty cell wants one, and each crossing costs 1. The cheapest way to fill all empty cells is a minimum-cost flow.</p>
<p>Fill them one by one, each along its cheapest path from a pile. A step against an earlier crossing costs −1, because it takes that move back. This is what greedy lacks: a way to undo a choice. The method is called successive shortest paths.</p>
<h2>How to write it</h2>
<p>Keep a table <code translate="no">flow[a][b]</code> for all neighbours a and b, at first all 0. Then do this for each empty cell:</p>
<ol>
  <li>Give every cell that still has a spare stone the cost 0, and put it in a queue. All other cells have an infinite cost.</li>
  <li>Take a cell a from the queue. The step to a neighbour b costs −1 if <code translate="no">flow[a][b]</code> is negative, and otherwise 1. If that lowers the cost of b, note that b is reached from a, and put b in the queue.</li>
  <li>Go on until the queue is empty, even if the empty cell has been reached. This is Bellman-Ford. Plain breadth-first search and Dijkstra's algorithm go wrong on negative steps.</li>
  <li>Add the empty cell's cost to the answer. Follow the notes back to the pile. For each step from a to b, add 1 to <code translate="no">flow[a][b]</code> and subtract 1 from <code translate="no">flow[b][a]</code>. The pile now has one spare stone fewer.</li>
</ol>
<h2>The cost</h2>
<p>With n cells and k empty ones, it makes k searches of at most n² steps each, and usually close to n. That is enough for the usual <code translate="no">large</code> group of an assignment.</p>
