package stones.web.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import stones.web.account.AccountRoutes;
import stones.web.http.Access;
import stones.web.http.Paging;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** A course's people and their links: pages and API. */
public record MemberRoutes(Courses courses, Members members) {
    private static final String PAGES = "/courses/{course}";
    private static final String API = "/api/v1" + PAGES;

    public void register(Routes routes) {
        routes.form(PAGES + "/members", Access.SIGNED_IN, this::list, request -> {
            Member member = members.put(seat(request), request.form().text("login"), request.form());
            return back(request)
                    .notice(member.login() + " is now in the course as "
                            + member.role().id() + ".");
        });
        routes.post(PAGES + "/members/{login}/drop", Access.SIGNED_IN, request -> {
                    Reply reply = back(request).notice("Dropped. Their work is kept.");
                    members.drop(seat(request), request.path("login"));
                    return reply;
                })
                .from(this::list);
        routes.post(
                PAGES + "/members/{login}/link",
                Access.SIGNED_IN,
                request -> AccountRoutes.showLink(request, request.path("login"), link(request)));
        routes.post(PAGES + "/links.csv", Access.SIGNED_IN, this::links);

        routes.get(
                API + "/members",
                Access.SIGNED_IN,
                request -> Reply.json(Map.of("members", members.list(courses.seat(request)))));
        routes.put(
                API + "/members/{login}",
                Access.SIGNED_IN,
                request -> Reply.json(members.put(seat(request), request.path("login"), request.json("role", "name"))));
        routes.delete(API + "/members/{login}", Access.SIGNED_IN, request -> {
            members.drop(seat(request), request.path("login"));
            return Reply.done();
        });
        routes.post(
                API + "/members/{login}/link",
                Access.SIGNED_IN,
                request -> Reply.json(Map.of("link", link(request))).status(201));
        routes.post(API + "/links.csv", Access.SIGNED_IN, this::links);
    }

    private Seat seat(Request request) {
        return courses.seat(request).requireInstructor();
    }

    private Reply back(Request request) {
        return Reply.redirect(courses.seat(request).course().path() + "/members");
    }

    private Reply list(Request request) {
        Seat seat = courses.seat(request);
        String search = request.query().line("q", 200);
        List<Member> found = members.list(seat).stream()
                .filter(member -> member.matches(search))
                .sorted(Comparator.comparing(Member::dropped).thenComparing(Member::role))
                .toList();
        Paging paging = Paging.of(
                request, found.size(), 100, seat.course().path() + "/members?q=" + URLEncoder.encode(search, UTF_8));
        return request.page(
                "course/members",
                Map.of("seat", seat, "members", paging.of(found), "paging", paging, "search", search));
    }

    private String link(Request request) {
        return request.link(members.link(seat(request), request.path("login")));
    }

    private Reply links(Request request) {
        Seat seat = seat(request);
        List<List<String>> rows = new ArrayList<>(List.of(List.of("login", "name", "email", "link", "note")));
        for (Members.Invitation invitation : members.invite(seat)) {
            Member member = invitation.member();
            boolean issued = !invitation.link().isEmpty();
            rows.add(List.of(
                    member.login(),
                    member.name(),
                    member.email(),
                    issued ? request.link(invitation.link()) : "",
                    issued ? "" : "Also has a place outside your courses, so the link must come from an admin"));
        }
        return Reply.csv(seat.course().slug() + "-links.csv", rows);
    }
}
