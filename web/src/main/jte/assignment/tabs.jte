@param stones.web.http.Page page
@param stones.web.assignment.AssignmentContext context
@param String current
!{var assignment = context.assignment(); String path = assignment.path();}
@template.course.breadcrumb(page, assignment.course())
<h1>${assignment.settings().title()}<span class="unseen">: ${current}</span></h1>
<nav class="tabs" aria-label="Assignment">
  @template.part.tab(page, current, "Overview", path)
  @if(assignment.settings().scoreboard())@template.part.tab(page, current, "Scoreboard", path + "/scoreboard")@endif
  @template.part.tab(page, current, "Announcements", path + "/announcements")
  @if(context.access().isStaff())
    @if(assignment.suite() != null)@template.part.tab(page, current, "Projector", path + "/projector")@endif
    @template.part.tab(page, current, "Similar work", path + "/similarity")
  @endif
  @if(context.access().isTrusted())@template.part.tab(page, current, "Extensions", path + "/extensions")@endif
  @if(context.access().isInstructor())
    @if(assignment.takesPrograms())@template.part.tab(page, current, "Groups", path + "/groups")@endif
    @template.part.tab(page, current, "Sections", path + "/sections")
    @template.part.tab(page, current, "Settings", path + "/policy")
  @endif
</nav>
