@param stones.web.http.Page page
@param stones.web.similarity.SimilarityRoutes.SimilarityView view
!{String path = view.context().assignment().path();}
@template.layout(page = page, title = "Similar work", content = @`
  @template.assignment.tabs(page, view.context(), "Similar work")
  <p class="lead">This is evidence to look at, and no finding. It does not say who wrote what, or whether the other student knew. Answers to a grid that everyone shares are never compared.</p>
  @if(view.pairs().isEmpty())
    <p class="empty">No answer fits a classmate's own grid, and no two source files are identical.</p>
  @else
    @template.part.table(label = "Pairs", head = @`<th>First student</th><th>Second student</th><th>Case</th><th>What was seen</th>`, body = @`
      @for(var pair : view.pairs())
        <tr>
          @for(String login : pair.logins())<td><a href="${page.url(path + "/students/" + login)}">${login}</a></td>@endfor
          <td>${pair.caseName().isEmpty() ? "Source" : stones.testcases.Names.title(pair.caseName())}</td>
          <td>${pair.reason()} @if(pair.submission() != null)<a href="${page.url(path + "/submissions/" + pair.submission())}">Replay #${pair.submission()}</a>@endif</td>
        </tr>
      @endfor
    `)
  @endif
  @template.part.paging(page, view.paging())
`)
