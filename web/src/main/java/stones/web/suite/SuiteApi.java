package stones.web.suite;

import java.util.Map;
import java.util.function.Supplier;
import stones.grader.answer.Expect;
import stones.grader.export.GradescopePackage;
import stones.grader.export.IcpcPackage;
import stones.testcases.Limits;
import stones.testcases.Progress;
import stones.testcases.Suite;
import stones.testcases.Words;
import stones.testcases.read.ParsedSuite;
import stones.testcases.report.Report;
import stones.testcases.write.SuiteWriter;
import stones.web.http.Access;
import stones.web.http.Fields;
import stones.web.http.Refusal;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;
import stones.web.load.Turn;

/** The API's twins of the suite pages. */
public record SuiteApi(Suites suites) {
    private enum Format {
        JSON,
        ZIP,
        ICPC,
        GRADESCOPE
    }

    public void register(Routes routes) {
        routes.get(
                "/api/v1/suites",
                Access.SIGNED_IN,
                request -> Reply.json(Map.of("suites", suites.list(shelf(request)))));
        routes.post(
                        "/api/v1/suites",
                        Access.SIGNED_IN,
                        request -> store(request, shelf(request), SuiteSources.uploaded(request)))
                .takingUpTo(Limits.FILE_BYTES);
        routes.post(
                "/api/v1/generate",
                Access.SIGNED_IN,
                request -> store(
                        request,
                        shelf(request),
                        SuiteSources.generated(request.json("family", "rows", "columns", "count", "seed"))));
        routes.get(
                "/api/v1/suites/{name}",
                Access.SIGNED_IN,
                request -> download(suites.whole(shelf(request), request.path("name")), request));
        routes.put("/api/v1/suites/{name}/practice", Access.SIGNED_IN, request -> {
            suites.publish(
                    request.caller(),
                    shelf(request),
                    request.path("name"),
                    request.json("practice").flag("practice"));
            return Reply.done();
        });
        routes.delete("/api/v1/suites/{name}", Access.SIGNED_IN, request -> {
            suites.delete(shelf(request), request.path("name"));
            return Reply.done();
        });
    }

    static Reply download(Suite suite, Request request) {
        Expect expect = request.query().choice("expect", Expect.class).orElse(Expect.SEQUENCE);
        // DOMjudge takes a package's file name as the problem's id, which has only letters and digits.
        String problem = suite.name().replaceAll("[-_]", "");
        return switch (request.query().choice("format", Format.class).orElse(Format.JSON)) {
            case JSON ->
                Reply.download(suite.name() + ".json", "application/json", out -> SuiteWriter.json(suite, out));
            case ZIP -> Reply.download(suite.name() + ".zip", "application/zip", out -> SuiteWriter.zip(suite, out));
            case ICPC -> Reply.download(problem + ".zip", "application/zip", new IcpcPackage(suite, expect)::writeTo);
            case GRADESCOPE ->
                Reply.download(
                        suite.name() + "-autograder.zip",
                        "application/zip",
                        new GradescopePackage(suite, expect)::writeTo);
        };
    }

    private Shelf shelf(Request request) {
        return suites.shelf(request.caller(), request.query());
    }

    private Reply store(Request request, Shelf shelf, Supplier<ParsedSuite> source) {
        Fields query = request.query();
        String name = query.slug("name");
        boolean practice = query.flag("practice");
        suites.requireRoom(request.caller(), shelf, name, practice);
        Turn.requireHeavy();
        Report report = Report.of(source.get(), Progress.NONE).named(name);
        if (report.cases().isEmpty() || (!report.problems().isEmpty() && !query.flag("fix"))) {
            throw Refusal.invalid(Words.count(report.problemCount(), "problem") + ", so nothing was stored."
                            + (report.cases().isEmpty()
                                    ? ""
                                    : " Add fix=true to take the solver's values and leave out invalid grids."))
                    .with(report);
        }
        if (query.flag("dryRun")) {
            return Reply.json(report);
        }
        suites.store(request.caller(), shelf, report.suite(), practice);
        return Reply.json(report).status(201).header("Location", shelf.link("/api/v1/suites/" + name));
    }
}
