<h2>The idea</h2>
<p>List the spare stones, naming a cell once for each stone beyond its first, and list the empty cells. The two lists are equally long.</p>
<p>Stones never block each other, so sending one to an empty cell costs the difference in rows plus the difference in columns. Any solution pairs the two lists, and any pairing can be played. So keep the empty cells in place, try every order of the stones, and take the smallest sum.</p>
<p>Backtracking does the same without the lists: fill the first empty cell from each pile in turn, solve the rest, and put the stone back.</p>
<h2>The cost</h2>
<p>With k empty cells there are k! orders. That is at most 40,320 on 3 x 3, but 479 million for twelve empty cells.</p>
