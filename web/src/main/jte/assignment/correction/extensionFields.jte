@import stones.web.assignment.Assignment
@import stones.web.grading.*
@param stones.web.http.Page page
@param Assignment assignment
!{java.time.ZoneId zone = assignment.course().zone();}
@template.part.csrf(page)
@template.part.field(page = page, name = "dueAt", label = "Due, in " + zone.getId(), type = "datetime-local",  hint = "It also lifts the penalty from work that is already in.")
@template.part.field(page = page, name = "closesAt", label = "Closes", type = "datetime-local",  hint = "Never before it is due.")
@template.part.field(page = page, name = "extraAttempts", label = assignment.takesPrograms() ? "Extra attempts" : "Extra attempts per case", type = "number")
@if(assignment.settings().minutes() != null)@template.part.field(page = page, name = "extraMinutes", label = "Extra minutes", type = "number",  hint = "They are added to the student's clock, which still ends at their closing time.")@endif
@template.assignment.reasonAndPreview(page, "Preview the extension", true)
