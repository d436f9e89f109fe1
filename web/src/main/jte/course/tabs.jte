@param stones.web.http.Page page
@param stones.web.course.CourseAccess access
@param String current
!{String path = access.course().path();}
<p class="eyebrow"><a href="${page.url("/courses")}">Courses</a></p>
<h1>${access.course().title()}@if(access.isStaff())<span class="unseen">: ${current}</span>@endif</h1>
@if(access.isStaff())
  <nav class="tabs" aria-label="Course">
    @template.part.tab(page, current, "Assignments", path)
    @template.part.tab(page, current, "Gradebook", path + "/gradebook")
    @template.part.tab(page, current, "Roster", path + "/members")
    @template.part.tab(page, current, "Questions", path + "/questions")
    @template.part.tab(page, current, "Course suites", "/suites?course=" + access.course().slug())
    @template.part.tab(page, current, "LMS", path + "/lms")
    @template.part.tab(page, current, "Audit log", path + "/audit")
    @if(access.isInstructor())@template.part.tab(page, current, "Settings", path + "/settings")@endif
  </nav>
@endif
