package stones.web.submission;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Map;
import stones.grader.batch.AnswerSheet;
import stones.testcases.Limits;
import stones.testcases.Words;
import stones.testcases.write.SuiteWriter;
import stones.testcases.write.ZipWriter;
import stones.web.assignment.AssignmentRoutes;
import stones.web.assignment.Revision;
import stones.web.assignment.Slot;
import stones.web.http.Access;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** Downloading all one's grids, and uploading all one's answers: pages and API. */
public record BulkRoutes(Desks desks, Submissions submissions) {
    public void register(Routes routes) {
        routes.get(AssignmentRoutes.PAGES + "/grids.zip", Access.SIGNED_IN, this::grids);
        routes.form(
                        AssignmentRoutes.PAGES + "/answers",
                        Access.SIGNED_IN,
                        request -> request.page("submission/upload", Map.of("desk", desks.own(desks.place(request)))),
                        this::upload)
                .takingUpTo(Limits.FILE_BYTES);

        routes.get(AssignmentRoutes.API + "/grids.zip", Access.SIGNED_IN, this::grids);
        routes.post(AssignmentRoutes.API + "/submissions", Access.SIGNED_IN, request -> {
                    Bulk bulk = new Bulk(submissions, desks.place(request), request.files());
                    return request.query().flag("dryRun")
                            ? Reply.json(bulk.preview())
                            : Reply.json(bulk.submit()).status(201);
                })
                .takingUpTo(Limits.FILE_BYTES);
    }

    private Reply grids(Request request) {
        Desk desk = desks.own(desks.place(request));
        Map<Long, Revision> grids = desks.grids(desk);
        return Reply.download(desk.assignment().slug() + ".zip", "application/zip", out -> {
            StringBuilder sheet = new StringBuilder(
                    "# Write each answer under its heading, and upload this file. A case that you leave blank is left as it is.\n");
            try (ZipWriter zip = new ZipWriter(out)) {
                for (Slot slot :
                        desk.slots().stream().filter(slot -> !slot.voided()).toList()) {
                    Revision grid = requireNonNull(grids.get(slot.id()));
                    zip.add(slot.name() + ".in", SuiteWriter.input(grid.grid()));
                    sheet.append('\n')
                            .append(AnswerSheet.heading(slot.name(), grid.number()))
                            .append("\n\n");
                }
                zip.add("answers.txt", sheet.toString());
            }
        });
    }

    private Reply upload(Request request) throws IOException {
        Desks.Place place = desks.place(request);
        Bulk bulk = new Bulk(submissions, place, request.files());
        if (!request.form().flag("confirm")) {
            return request.page(
                    "submission/uploadPreview",
                    Map.of("desk", desks.own(place), "preview", bulk.preview(), "sheet", bulk.sheet()));
        }
        return Reply.redirect(place.assignment().path())
                .notice("Stored: " + Words.count(bulk.submit().answers().size(), "answer")
                        + ". The receipts are under History.");
    }
}
