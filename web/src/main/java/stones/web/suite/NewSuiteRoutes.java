package stones.web.suite;

import gg.jte.generated.precompiled.suite.JtePreviewGenerated;
import gg.jte.generated.precompiled.suite.JteProgressGenerated;
import gg.jte.generated.precompiled.suite.JteSuitesGenerated;
import java.util.List;
import java.util.Map;
import stones.reference.Grid;
import stones.reference.Size;
import stones.testcases.Limits;
import stones.testcases.Words;
import stones.testcases.file.InputFile;
import stones.testcases.generate.Family;
import stones.testcases.report.Report;
import stones.web.common.Refusal;
import stones.web.http.Fields;
import stones.web.http.Paging;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;
import stones.web.http.Uploads;

/** An owner's list of suites, and adding to it by upload or from a generator. The pages preview first. */
public record NewSuiteRoutes(SuiteService suites, PreviewService previews, SuiteRoles roles) {
    public record SuitesView(SuiteOwner owner, List<StoredSuite> suites) {}

    public record ProgressView(SuiteOwner owner, int done, int total) {}

    public record PreviewView(SuiteOwner owner, Report report, Paging paging) {}

    public void register(Routes routes) {
        routes.form("/suites", roles.staff(), this::list, this::upload).takingUpTo(Limits.FILE_BYTES);
        routes.post("/generate", roles.staff(), this::generate).postedFrom(this::list);
        routes.form("/previews/{id}", roles.staff(), this::preview, this::confirm);

        routes.get("/api/v1/suites", roles.staff(), this::list);
        routes.post("/api/v1/suites", roles.staff(), this::upload).takingUpTo(Limits.FILE_BYTES);
        routes.post("/api/v1/generate", roles.staff(), this::generate);
    }

    private Reply list(Request request, SuiteOwner owner) {
        List<StoredSuite> all = suites.list(owner);
        return request.isApi()
                ? Reply.json(Map.of("suites", all))
                : Reply.page(JteSuitesGenerated::render, new SuitesView(owner, all));
    }

    private Reply upload(Request request, SuiteOwner owner) {
        List<InputFile> files = Uploads.of(request);
        if (files.isEmpty()) {
            String forApi = "Send the cases as the multipart field \"file\".";
            throw Refusal.invalid(request.isApi() ? forApi : "Choose a file, or paste some cases.");
        }
        return add(request, owner, new SuiteSource.Uploaded(files));
    }

    private Reply generate(Request request, SuiteOwner owner) {
        Fields fields = request.fields("family", "rows", "columns", "count", "seed");
        Family family = Family.named(fields.text("family"));
        int rows = fields.integer("rows", 1, Grid.MAX_CELLS).orElse(3);
        int columns = fields.integer("columns", 1, Grid.MAX_CELLS).orElse(3);
        int count = fields.integer("count", 1, Limits.CASES).orElse(10);
        long seed = fields.whole("seed", Long.MIN_VALUE, Long.MAX_VALUE).orElse(1L);
        return add(request, owner, new SuiteSource.Generated(family, new Size(rows, columns), count, seed));
    }

    private Reply add(Request request, SuiteOwner owner, SuiteSource source) {
        if (!request.isApi()) {
            return Reply.redirect(owner.path("/previews/" + previews.start(owner.caller(), source, request.permit())));
        }
        boolean dryRun = request.query().flag("dryRun");
        Report report = suites.add(owner, source, options(request.query()), dryRun, request.permit());
        return dryRun
                ? Reply.json(report)
                : Reply.created(report).header("Location", owner.path("/api/v1/suites/" + report.name()));
    }

    private Reply preview(Request request, SuiteOwner owner) {
        PreviewService.Preview preview = previews.get(owner.caller(), request.path("id"), request.permit());
        if (preview.report().isEmpty()) {
            return Reply.page(JteProgressGenerated::render, new ProgressView(owner, preview.done(), preview.total()))
                    .header("Refresh", "1");
        }
        Report report = preview.report().get();
        String path = owner.path("/previews/" + request.path("id"));
        Paging paging = Paging.of(request, report.cases().size(), SuiteRoutes.CASES_PER_PAGE, path);
        return Reply.page(JtePreviewGenerated::render, new PreviewView(owner, report, paging));
    }

    private Reply confirm(Request request, SuiteOwner owner) {
        StoreOptions options = options(request.form());
        int stored = previews.confirm(owner, request.path("id"), options, request.permit());
        return Reply.redirect(owner.path("/suites/" + options.name()))
                .notice("Stored " + Words.count(stored, "case") + ".");
    }

    private static StoreOptions options(Fields fields) {
        return new StoreOptions(
                fields.slug("name"), fields.flag("practice"), fields.flag("fix"), fields.flag("strengthen"));
    }
}
