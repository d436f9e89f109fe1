<h2>The idea</h2>
<p>Trying every pairing repeats itself. Once the first few empty cells are filled, the rest depends only on which stones are gone, and not on where each of them went. Working out each such result once, and keeping it in a table, is called dynamic programming.</p>
<p>So write a set of stones as a binary number, a bitmask, with the lowest bit for the first stone. Let <code translate="no">best[set]</code> be the cheapest way to fill the first empty cells with exactly those stones. The last of these cells took one of the set. Try each, and add its distance to the entry for the set without it.</p>
<p>The empty set costs 0. Fill the table in counting order, and every entry that you need is ready. The last entry is the optimum.</p>
<h2>The cost</h2>
<p>With k empty cells it takes about k · 2<sup>k</sup> steps, and a table of 2<sup>k</sup> numbers. Twenty empty cells are easy, and thirty need gigabytes.</p>
