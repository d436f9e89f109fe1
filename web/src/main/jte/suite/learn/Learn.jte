@import stones.web.suite.learn.Topic
@param stones.web.http.Page page
@param stones.reference.Grid example
@template.layout(page = page, title = "Learn", content = @`
  <h1>Learn the puzzle</h1>
  <div class="prose">
    <p class="lead">A grid has as many stones as cells, but they lie in piles. One move carries one stone to the cell above, below, left or right. What is the fewest number of moves that leaves exactly one stone in every cell?</p>
    <div class="example">
      @template.part.thumbnail(example)
      <p>This grid takes 4 moves: each pile of three gives one stone to each of two empty neighbours. <a href="${page.url("/practice/@classic/two-piles")}">Play it</a>.</p>
    </div>
    <p>A cell may hold any number of stones on the way. The classic grid is 3 x 3, as in LeetCode 2850, and here it can have any size.</p>
    <h2>Hints, one at a time</h2>
    <details class="hint"><summary>Hint 1</summary>
      <p>Which stones have to move at all? Count the stones beyond each cell's first, and count the empty cells.</p>
      <details class="hint"><summary>Hint 2</summary>
        <p>Nothing blocks a stone. So carrying one to a given cell costs the difference in rows plus the difference in columns, whatever the other stones do.</p>
        <details class="hint"><summary>Hint 3</summary>
          <p>All that is left to decide is which spare stone goes to which empty cell. Giving each cell its nearest stone is not always best. Can you find a row of four cells where it goes wrong?</p>
          <details class="hint"><summary>Hint 4</summary>
            <p>A 3 x 3 grid has at most eight empty cells. That is few enough to try every way of handing out the stones.</p>
          </details>
        </details>
      </details>
    </details>
  </div>
  <h2>The methods</h2>
  <ol class="cards">
    @for(Topic topic : Topic.values())<li><a class="card" href="${page.url(topic.path())}"><strong>${topic.title}</strong><span>${topic.summary}</span></a></li>@endfor
    <li><a class="card" href="${page.url("/code")}"><strong>Write your own</strong><span>Test your function on every grid, in the browser.</span></a></li>
  </ol>
`)
