@param stones.web.http.Page page
@param stones.web.lti.course.LmsCourseRoutes.RosterView view
@template.layout(page = page, title = "Roster preview", content = @`
  @template.course.breadcrumb(page, view.course(), "LMS", "/lms")
  @template.roster.report(page = page, report = view.report(), hidden = @`<input type="hidden" name="text" value="${view.fingerprint()}">`)
`)
