package stones.web.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import stones.web.course.Courses;
import stones.web.course.Member;
import stones.web.course.Seat;
import stones.web.http.Access;
import stones.web.http.Paging;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** The gradebook and its exports: pages and API. */
public record GradebookRoutes(Courses courses, Gradebooks gradebooks) {
    public void register(Routes routes) {
        routes.get("/courses/{course}/gradebook", Access.SIGNED_IN, this::page);
        routes.get("/courses/{course}/gradebook.csv", Access.SIGNED_IN, this::export);
        routes.get("/api/v1/courses/{course}/gradebook.csv", Access.SIGNED_IN, this::export);
    }

    private Reply page(Request request) {
        Seat seat = courses.seat(request);
        Gradebook book = gradebooks.of(seat);
        String search = request.query().line("q", 200);
        String sort = request.query().line("sort", 100);
        String link = seat.course().path() + "/gradebook?q=" + URLEncoder.encode(search, UTF_8) + "&sort=";
        List<Member> found = book.found(search, sort);
        Paging paging = Paging.of(request, found.size(), 100, link + URLEncoder.encode(sort, UTF_8));
        return request.page(
                "gradebook/gradebook",
                Map.of(
                        "seat",
                        seat,
                        "book",
                        book,
                        "students",
                        paging.of(found),
                        "paging",
                        paging,
                        "search",
                        search,
                        "sort",
                        sort,
                        "sortLink",
                        link));
    }

    private Reply export(Request request) {
        Seat seat = courses.seat(request);
        Layout layout = request.query().choice("layout", Layout.class).orElse(Layout.PLAIN);
        return Reply.csv(seat.course().slug() + "-grades.csv", layout.rows(gradebooks.of(seat)));
    }
}
