package stones.web.submission;

import static java.util.Objects.requireNonNull;

import gg.jte.generated.precompiled.submission.JteUploadGenerated;
import gg.jte.generated.precompiled.submission.JteUploadPreviewGenerated;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import stones.grader.batch.AnswerSheet;
import stones.grader.export.StarterPrograms;
import stones.testcases.Limits;
import stones.testcases.Words;
import stones.testcases.write.SuiteWriter;
import stones.testcases.write.ZipWriter;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.AssignmentPages;
import stones.web.assignment.Revision;
import stones.web.assignment.grid.CaseWithGrid;
import stones.web.assignment.grid.GridService;
import stones.web.assignment.progress.ProgressService;
import stones.web.course.CourseRoles;
import stones.web.course.HeldUpload;
import stones.web.course.HeldUploadService;
import stones.web.grading.StudentProgress;
import stones.web.http.Access;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;
import stones.web.http.Uploads;

/** Downloading all one's grids and the starter programs, and uploading all one's answers. */
public record BulkRoutes(
        BulkSubmissionService bulk,
        HeldUploadService uploads,
        GridService grids,
        ProgressService progress,
        CourseRoles<AssignmentContext> roles) {
    private static final String PAGE = AssignmentPages.PAGE;
    private static final String API = AssignmentPages.API;

    public record UploadView(Assignment assignment, StudentProgress progress) {}

    /** The upload's id is empty where it has problems, and so cannot be confirmed.  */
    public record PreviewView(
            Assignment assignment,
            StudentProgress progress,
            BulkSubmission.Report report,
            Map<String, String> ruleFaults,
            boolean lacksSource,
            String uploadId) {}

    public void register(Routes routes) {
        Reply.Body starters = out -> new StarterPrograms().writeTo(out);
        routes.get("/starters.zip", Access.ANYONE, (request, caller) -> Reply.zip("starters", starters));
        routes.get(PAGE + "/grids.zip", roles.member(), this::downloadGrids);
        routes.get(PAGE + "/answers", roles.member(), this::uploadPage).framed();
        routes.post(PAGE + "/answers", roles.student(), this::uploadByForm)
                .framed()
                .urgent()
                .postedFrom(this::uploadPage)
                .takingUpTo(Limits.FILE_BYTES);

        routes.get(API + "/grids.zip", roles.member(), this::downloadGrids);
        routes.post(API + "/submissions", roles.student(), this::uploadByApi)
                .urgent()
                .takingUpTo(Limits.FILE_BYTES);
    }

    private Reply downloadGrids(Request request, AssignmentContext context) {
        List<CaseWithGrid> cases = grids.current(context.assignment(), context.callerId(), request.permit());
        return Reply.zip(context.assignment().fileName() + "-grids", out -> {
            StringBuilder sheet = new StringBuilder(
                    "# Write each answer under its heading, and upload this file. A case that you leave blank is left as it is.\n");
            try (ZipWriter zip = new ZipWriter(out)) {
                for (CaseWithGrid each : cases) {
                    if (!each.assignmentCase().voided()) {
                        Revision grid = each.revision();
                        zip.add(each.name() + ".in", SuiteWriter.input(grid.grid()));
                        sheet.append("\n" + AnswerSheet.heading(each.name(), grid.number()) + "\n\n");
                    }
                }
                zip.add("answers.txt", sheet.toString());
            }
        });
    }

    private Reply uploadPage(Request request, AssignmentContext context) {

        return Reply.page(JteUploadGenerated::render, new UploadView(context.assignment(), progress.own(context)));
    }

    private Reply uploadByApi(Request request, AssignmentContext sender) throws IOException {
        BulkSubmission read =
                bulk.read(sender, Uploads.of(request), List.of(), request.body().receivedAt(), request.permit());
        return request.isDryRun()
                ? Reply.json(read.preview())
                : Reply.created(bulk.submit(sender, read, request.permit()));
    }

    private Reply uploadByForm(Request request, AssignmentContext sender) throws IOException {
        Instant receivedAt = request.body().receivedAt();
        String purpose = BulkSubmissionService.purposeOfUpload(sender);
        HeldUpload upload = request.form()
                .optional("upload")
                .map(id -> uploads.get(sender.access(), purpose, id, request.permit()))
                .orElseGet(() -> new HeldUpload(Uploads.of(request), List.of()));
        BulkSubmission read = bulk.read(sender, upload.files(), upload.basis(), receivedAt, request.permit());
        if (request.isDryRun()) {
            String id = read.problems().isEmpty()
                    ? uploads.hold(sender.access(), purpose, new HeldUpload(upload.files(), read.revisions()))
                    : "";
            return Reply.page(
                    JteUploadPreviewGenerated::render,
                    new PreviewView(
                            sender.assignment(),
                            progress.own(sender),
                            read.preview(),
                            read.ruleFaults(),
                            bulk.lacksSource(sender, read, request.permit()),
                            id));
        }
        return Reply.redirect(sender.assignment().path()).notice(describe(bulk.submit(sender, read, request.permit())));
    }

    private static String describe(BulkSubmission.Report report) {
        long unchanged = report.answers().size() - report.changed();
        long daysLate = report.answers().stream()
                .filter(line -> !line.unchanged())
                .mapToLong(line -> requireNonNull(line.receipt()).daysLate())
                .max()
                .orElse(0);
        String stored = "Stored: " + Words.count(report.changed(), "answer")
                + (daysLate == 0 ? "" : ", " + Words.count(daysLate, "day") + " late") + ".";
        return (report.changed() > 0
                        ? stored
                        : report.changesSource() ? "No new answer was stored." : "Nothing new was stored.")
                + (report.changesSource() ? " Your source is stored." : "")
                + (unchanged == 0 ? "" : " Unchanged, at no attempt: " + Words.count(unchanged, "answer") + ".")
                + " The receipts are under History.";
    }
}
