@import stones.testcases.Words
@param stones.web.http.Page page
@param stones.web.assignment.AssignmentContext context
@param stones.web.assignment.program.GroupsService.Rejudge rejudge
!{String path = context.assignment().path() + "/rejudge";}
<div class="banner ${rejudge.ready() ? "good" : ""}">
  <strong>${rejudge.ready() ? "The rejudge is done, and does not count yet" : "A rejudge is under way"}</strong>
  <p>Judged again: ${Words.number(rejudge.judged())} of ${Words.count(rejudge.programs(), "program")}. The earlier groups and results count until an instructor has accepted the new ones.</p>
  @if(context.access().isInstructor())
    <div class="actions">
      @if(rejudge.ready())@template.part.button(page = page, action = path + "/accept", label = "See whose grades move", style = "primary")@endif
      @template.part.button(page = page, action = path + "/discard", label = "Discard the rejudge")
    </div>
  @endif
</div>
