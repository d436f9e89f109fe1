@import stones.web.course.Member
@import stones.web.http.Choice
@param stones.web.http.Page page
@param stones.web.roster.MemberRoutes.MemberView view
!{Member member = view.member();}
@template.layout(page = page, title = member.login(), width = "narrow", content = @`
  @template.course.breadcrumb(page, view.access().course(), "Roster", "/members")
  <h1>${member.login()}</h1>
  <form method="post" class="card">
    @template.part.csrf(page)
    @template.part.field(page = page, name = "name", label = "Name", value = member.name())
    @template.part.field(page = page, name = "alias", label = "Alias", value = member.alias(), hint = "Scoreboards show it in place of the name.")
    @if(view.access().isInstructor())
      @template.part.select(page = page, name = "role", label = "Role", value = member.role().id(), options = Choice.of(java.util.List.of("student", "assistant", "instructor")))
      @template.part.field(page = page, name = "section", label = "Section", value = member.section())
      @template.part.field(page = page, name = "timeFactor", label = "Time factor", type = "number", value = stones.web.grading.Points.exact(member.timeFactor()), hint = "1.5 makes 45 minutes of 30 in every timed assignment, and closes it 15 minutes later.")
    @endif
    <button class="primary">Save</button>
  </form>
`)
