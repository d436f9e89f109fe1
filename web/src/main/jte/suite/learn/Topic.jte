@import stones.web.suite.learn.Step
@import stones.web.suite.learn.Topic
@param stones.web.http.Page page
@param stones.web.suite.learn.LearnRoutes.TopicView view
!{Topic topic = view.topic();}
@template.layout(page = page, title = topic.title, content = @`
  <p class="eyebrow"><a href="${page.url("/learn")}">Learn</a></p>
  <h1>${topic.title}</h1>
  <p class="lead">${topic.summary}</p>
  <div class="topic">
    <div class="prose">
      @if(topic == Topic.GREEDY)@template.suite.learn.greedy()
      @elseif(topic == Topic.SEARCH)@template.suite.learn.search()
      @elseif(topic == Topic.PERMUTATIONS)@template.suite.learn.permutations()
      @elseif(topic == Topic.BITMASK)@template.suite.learn.bitmask()
      @elseif(topic == Topic.FLOW)@template.suite.learn.flow()
      @else@template.suite.learn.solver()
      @endif
    </div>
    <section class="card stepper">
      <h2>A run, step by step</h2>
      <ol>@for(Step step : view.steps())<li>@template.suite.learn.step(step)<p>${step.text()}</p></li>@endfor</ol>
      <small>${topic.legend()} A cell is (row, column), counted from 0. <a href="${page.url(topic.practicePath())}">Play this grid yourself</a>.</small>
    </section>
  </div>
  <div class="actions">
    <a class="button primary" href="${page.url("/code")}">Write it and test it</a>
    @if(topic.next().isPresent())<a class="button" href="${page.url(topic.next().get().path())}">Next: ${topic.next().get().title}</a>@endif
  </div>
`)
