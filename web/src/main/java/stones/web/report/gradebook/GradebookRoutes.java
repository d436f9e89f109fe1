package stones.web.report.gradebook;

import static java.util.stream.Collectors.joining;

import gg.jte.generated.precompiled.report.gradebook.JteExportGenerated;
import gg.jte.generated.precompiled.report.gradebook.JteGradebookGenerated;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.eclipse.jetty.util.UrlEncoded;
import stones.testcases.Names;
import stones.web.course.Course;
import stones.web.course.CourseAccess;
import stones.web.course.CoursePages;
import stones.web.course.CourseRoles;
import stones.web.course.CourseService;
import stones.web.course.Member;
import stones.web.course.SectionFilter;
import stones.web.http.Fields;
import stones.web.http.Paging;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** The gradebook's page and its exports. */
public record GradebookRoutes(GradebookService gradebooks, CourseService courses, CourseRoles<CourseAccess> roles) {
    /** The book has only what the filters let through, and the whole is for offering them. The sort path is ready for a column's key. The addresses are of all who are behind, if that was asked for. */
    public record GradebookView(
            CourseAccess access,
            Gradebook whole,
            Gradebook book,
            List<Member> students,
            List<String> addresses,
            Paging paging,
            Fields query,
            String sortPath,
            SectionFilter filter) {
        public String exportQuery() {
            return GradebookRoutes.exportQuery(filter, named(query));
        }
    }

    /** The book has the named assignments, or all if none is named. */
    public record ExportView(Course course, Gradebook book, SectionFilter filter, List<String> named) {
        public String query() {
            return exportQuery(filter, named);
        }
    }

    public void register(Routes routes) {
        routes.get(CoursePages.PAGE + "/gradebook", roles.staff(), this::page);
        routes.get(CoursePages.PAGE + "/gradebook.csv", roles.staff(), this::export);
        routes.get(CoursePages.API + "/gradebook.csv", roles.staff(), this::export);
        routes.get(CoursePages.PAGE + "/gradebook.xlsx", roles.staff(), this::workbook);
        routes.get(CoursePages.API + "/gradebook.xlsx", roles.staff(), this::workbook);
        routes.get(CoursePages.PAGE + "/export", roles.staff(), this::exportPage);
    }

    private Reply page(Request request, CourseAccess access) {
        Course course = access.course();
        SectionFilter filter = filter(request, course);
        Gradebook whole = gradebooks.of(course, filter, request.permit());
        Fields query = request.query();
        Gradebook narrowed = whole.only(named(query));
        Gradebook inBand =
                query.choice("grade", GradeBand.class).map(narrowed::with).orElse(narrowed);
        Gradebook book = query.flag("behind") ? inBand.behind() : inBand;
        String sortPath = Stream.of("section", "assignment", "grade", "behind", "q")
                .filter(name -> !query.text(name).isEmpty())
                .map(name -> name + "=" + UrlEncoded.encodeString(query.line(name, 200)) + "&")
                .collect(joining("", course.path() + "/gradebook?", "sort="));
        List<Member> found = book.search(query.line("q", 200), query.line("sort", 100));
        Paging paging = Paging.of(request, found.size(), 100, sortPath + UrlEncoded.encodeString(query.text("sort")));
        List<String> addresses = found.stream()
                .filter(student -> query.flag("behind"))
                .map(student -> student.email().isEmpty() ? student.login() : student.email())
                .filter(address -> address.contains("@"))
                .toList();
        GradebookView view =
                new GradebookView(access, whole, book, paging.slice(found), addresses, paging, query, sortPath, filter);
        return Reply.page(JteGradebookGenerated::render, view);
    }

    private static List<String> named(Fields query) {
        return query.all("assignment").stream()
                .map(String::strip)
                .filter(slug -> !slug.isEmpty())
                .toList();
    }

    private static String exportQuery(SectionFilter filter, List<String> named) {
        return "?" + filter.parameter()
                + named.stream()
                        .map(slug -> "&assignment=" + UrlEncoded.encodeString(slug))
                        .collect(joining());
    }

    private SectionFilter filter(Request request, Course course) {
        return courses.sectionFilter(course, request.query().line("section", 200));
    }

    private Reply export(Request request, CourseAccess access) {
        ExportFormat format =
                request.query().choice("layout", ExportFormat.class).orElse(ExportFormat.PLAIN);
        SectionFilter filter = filter(request, access.course());
        String layout = format == ExportFormat.PLAIN ? "" : "-" + format.name().toLowerCase(Locale.ROOT);
        Gradebook whole = gradebooks.of(access.course(), filter, request.permit());
        List<String> named = named(request.query());
        return Reply.csv(
                fileName(access.course(), filter) + layout + ".csv",
                format.rows(format == ExportFormat.PLAIN ? whole.only(named) : whole.forLms(named)));
    }

    private Reply workbook(Request request, CourseAccess access) {
        SectionFilter filter = filter(request, access.course());
        Gradebook book =
                gradebooks.of(access.course(), filter, request.permit()).only(named(request.query()));
        return Reply.download(
                fileName(access.course(), filter) + ".xlsx",
                GradeWorkbook.CONTENT_TYPE,
                out -> GradeWorkbook.write(book, out));
    }

    private Reply exportPage(Request request, CourseAccess access) {
        SectionFilter filter = filter(request, access.course());
        List<String> named = named(request.query());
        Gradebook book =
                gradebooks.of(access.course(), filter, request.permit()).only(named);
        return Reply.page(JteExportGenerated::render, new ExportView(access.course(), book, filter, named));
    }

    private static String fileName(Course course, SectionFilter filter) {
        return course.slug() + (filter.chosen().isEmpty() ? "" : "-" + Names.slug(filter.chosen(), "section"))
                + "-grades";
    }
}
