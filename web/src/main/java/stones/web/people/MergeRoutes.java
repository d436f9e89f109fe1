package stones.web.people;

import gg.jte.generated.precompiled.people.JteDuplicatesGenerated;
import java.util.List;
import stones.web.common.Caller;
import stones.web.course.CourseAccess;
import stones.web.course.CourseRoles;
import stones.web.course.CourseRoutes;
import stones.web.http.Access;
import stones.web.http.ConfirmView;
import stones.web.http.Cookies;
import stones.web.http.Fields;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** Making one account of two: by their owner, who signs in to both, or by an instructor. */
public record MergeRoutes(MergeService merges, CourseRoles<CourseAccess> roles) {
    /** The secret is in a cookie and never in a link, so that nobody can be talked into linking a stranger's account. */
    private static final String COOKIE = "stones_linking";

    private static final String LINK = "/account/link";

    public record DuplicatesView(CourseAccess access, Duplicates duplicates) {}

    public void register(Routes routes) {
        routes.post(LINK + "/start", Access.SIGNED_IN, this::beginLinking);
        routes.get(LINK, Access.SIGNED_IN, this::previewLinking);
        routes.post(LINK, Access.SIGNED_IN, this::finishLinking);
        routes.get(CourseRoutes.PAGE + "/duplicates", roles.staff(), this::duplicates);
        routes.post(CourseRoutes.PAGE + "/duplicates", roles.instructor(), this::mergeStudents)
                .postedFrom(this::duplicates);
    }

    private Reply beginLinking(Request request, Caller caller) {
        return Reply.redirect("/sign-in?next=" + LINK)
                .cookie(Cookies.of(COOKIE, merges.beginLinking(caller), -1))
                .notice("Now sign in to your other account.");
    }

    private Reply previewLinking(Request request, Caller caller) {
        return new ConfirmView(
                        "Link your two accounts",
                        merges.finishLinking(caller, request.cookie(COOKIE).orElse(""), true),
                        new Fields(),
                        "/account")
                .asPage();
    }

    private Reply finishLinking(Request request, Caller caller) {
        merges.finishLinking(caller, request.cookie(COOKIE).orElse(""), false);
        return Reply.redirect("/courses")
                .cookie(Cookies.of(COOKIE, "", 0))
                .notice("Your accounts are linked. To go on in the LMS, open its link again.");
    }

    private Reply duplicates(Request request, CourseAccess access) {
        return Reply.page(
                JteDuplicatesGenerated::render,
                new DuplicatesView(access, merges.duplicates(access.course(), request.permit())));
    }

    private Reply mergeStudents(Request request, CourseAccess access) {
        Fields form = request.form();
        String path = access.course().path() + "/duplicates";
        List<String> warnings = merges.mergeStudents(
                access, form.required("keep", 200), form.required("remove", 200), request.isDryRun());
        return request.isDryRun()
                ? new ConfirmView("Merge two accounts", warnings, form, path).asPage()
                : Reply.redirect(path).notice("The accounts are merged.");
    }
}
