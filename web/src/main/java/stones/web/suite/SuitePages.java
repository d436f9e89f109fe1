package stones.web.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import stones.testcases.Case;
import stones.testcases.Json;
import stones.testcases.Limits;
import stones.testcases.Suite;
import stones.testcases.Words;
import stones.testcases.read.ParsedSuite;
import stones.testcases.report.Report;
import stones.web.http.Access;
import stones.web.http.Fields;
import stones.web.http.Paging;
import stones.web.http.Refusal;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** The pages on which staff upload, generate, preview and keep suites. */
public record SuitePages(Suites suites, Previews previews) {
    private static final int CASES_A_PAGE = 60;

    public void register(Routes routes) {
        routes.form(
                        "/suites",
                        Access.SIGNED_IN,
                        this::list,
                        request -> preview(request, SuiteSources.uploaded(request)))
                .takingUpTo(Limits.FILE_BYTES);
        routes.post("/generate", Access.SIGNED_IN, request -> preview(request, SuiteSources.generated(request.form())))
                .from(this::list);
        routes.form("/previews/{id}", Access.SIGNED_IN, this::showPreview, this::confirm);
        routes.get("/suites/{name}", Access.SIGNED_IN, this::show);
        routes.get(
                "/suites/{name}/download",
                Access.SIGNED_IN,
                request -> SuiteApi.download(suites.whole(shelf(request), request.path("name")), request));
        routes.post("/suites/{name}/practice", Access.SIGNED_IN, this::publish).from(this::show);
        routes.post("/suites/{name}/delete", Access.SIGNED_IN, this::delete);
    }

    private Shelf shelf(Request request) {
        return suites.shelf(request.caller(), request.query());
    }

    private Reply list(Request request) {
        Shelf shelf = shelf(request);
        return request.page("suite/list", Map.of("shelf", shelf, "suites", suites.list(shelf)));
    }

    private Reply preview(Request request, Supplier<ParsedSuite> source) {
        Shelf shelf = shelf(request);

        return Reply.redirect(shelf.link("/previews/" + previews.start(request.caller(), source)));
    }

    private Reply showPreview(Request request) {
        Shelf shelf = shelf(request);
        Previews.Preview preview = previews.get(request.caller(), request.path("id"));
        if (preview.report() == null) {
            return request.page("suite/working", Map.of("shelf", shelf, "preview", preview))
                    .header("Refresh", "1");
        }
        Report report = Json.parse(preview.report(), Report.class);
        Paging paging =
                Paging.of(request, report.cases().size(), CASES_A_PAGE, shelf.link("/previews/" + preview.id()));
        return request.page("suite/preview", Map.of("shelf", shelf, "report", report, "paging", paging));
    }

    private Reply confirm(Request request) {
        Shelf shelf = shelf(request);
        Fields form = request.form();
        String json = previews.get(request.caller(), request.path("id")).report();
        if (json == null) {
            throw Refusal.conflict("The cases are still being solved.");
        }
        Report report = Json.parse(json, Report.class);
        if (!report.problems().isEmpty() && !form.flag("fix")) {
            throw Refusal.invalid(
                    "Nothing was stored. Accept the corrections below, or mend the files and send them again.");
        }
        List<Case> cases = new ArrayList<>(report.cases());
        if (form.flag("strengthen")) {
            cases.addAll(report.suggestedCases());
        }
        suites.store(request.caller(), shelf, new Suite(form.slug("name"), cases), form.flag("practice"));
        previews.discard(request.path("id"));
        return Reply.redirect(shelf.link("/suites/" + form.slug("name")))
                .notice("Stored " + Words.count(cases.size(), "case") + ".");
    }

    private Reply show(Request request) {
        Shelf shelf = shelf(request);
        StoredSuite suite = suites.get(shelf, request.path("name"));
        Paging paging = Paging.of(request, suite.size(), CASES_A_PAGE, shelf.link("/suites/" + suite.name()));
        return request.page(
                "suite/suite",
                Map.of("shelf", shelf, "suite", suite, "cases", suites.cases(suite, paging), "paging", paging));
    }

    private Reply publish(Request request) {
        boolean practice = request.form().flag("practice");
        suites.publish(request.caller(), shelf(request), request.path("name"), practice);
        return Reply.redirect(shelf(request).link("/suites/" + request.path("name")))
                .notice(practice ? "Anyone can now practise on this suite." : "This suite is private again.");
    }

    private Reply delete(Request request) {
        suites.delete(shelf(request), request.path("name"));
        return Reply.redirect(shelf(request).link("/suites")).notice("Deleted " + request.path("name") + ".");
    }
}
