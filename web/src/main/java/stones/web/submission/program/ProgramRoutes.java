package stones.web.submission.program;

import gg.jte.generated.precompiled.submission.program.JteProgramGenerated;
import gg.jte.generated.precompiled.submission.program.JteSendGenerated;
import gg.jte.generated.precompiled.submission.program.JteTrialGenerated;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stones.grader.program.Task;
import stones.testcases.Words;
import stones.testcases.file.InputFile;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.AssignmentPages;
import stones.web.assignment.AssignmentRoles;
import stones.web.assignment.progress.ProgressService;
import stones.web.common.Refusal;
import stones.web.common.Secrets;
import stones.web.course.CourseRoles;
import stones.web.grading.StudentProgress;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;
import stones.web.submission.question.Message;
import stones.web.submission.question.QuestionPages;
import stones.web.submission.question.QuestionService;
import stones.web.submission.question.QuestionTopic;

/**
 * Sending a program or a trial, and following it to its result.
 *
 * @param roles of any assignment, since a trial is also for one that takes answers
 * @param beforeStart these also admit a student who may send nothing just now, since they get only their own work
 */
public record ProgramRoutes(
        ProgramService programs,
        QueueService queue,
        ProgressService progress,
        QuestionService questions,
        CourseRoles<AssignmentContext> roles,
        CourseRoles<AssignmentContext> beforeStart) {
    private static final String PAGE = AssignmentPages.PAGE + "/programs";
    private static final String API = AssignmentPages.API + "/programs";
    private static final String TRIAL = AssignmentPages.PAGE + "/trial";

    /** The progress is what the sender sees, also where staff are looking. */
    public record ProgramView(
            AssignmentContext context, ShownProgram program, StudentProgress progress, List<Message> messages) {}

    public record TrialView(AssignmentContext context, ProgramService.Trial trial) {}

    public record SendView(AssignmentContext context, StudentProgress progress) {}

    /** The attempts left are null for staff, and where there is no limit. */
    private record ListJson(
            List<ShownProgram> programs,
            @Nullable Integer attemptsLeft,
            @Nullable String next) {}

    public void register(Routes routes) {
        CourseRoles<AssignmentContext> sending = AssignmentRoles.forPrograms(roles);
        CourseRoles<AssignmentContext> reading = AssignmentRoles.forPrograms(beforeStart);

        routes.get(PAGE, sending.member(), this::sendPage).framed();
        routes.post(PAGE, sending.student(), this::sendByForm)
                .postedFrom(this::sendPage)
                .framed()
                .urgent()
                .takingUpTo(Task.MAX_BYTES);
        routes.get(PAGE + "/{id}", reading.member(), this::page).framed();
        routes.get(
                PAGE + "/{id}/status",
                reading.member(),
                (request, context) ->
                        Reply.json(programs.place(context, request.pathId("id")).poll()));
        routes.post(PAGE + "/{id}/question", reading.member(), this::ask)
                .postedFrom(this::page)
                .framed();
        routes.post(AssignmentPages.PAGE + "/retry", sending.staff(), this::retry);

        routes.get(TRIAL, roles.member(), this::trialPage).framed();
        routes.post(TRIAL, roles.member(), this::startTrial).framed().takingUpTo(Task.MAX_BYTES);
        routes.get(
                TRIAL + "/status",
                roles.member(),
                (request, context) -> Reply.json(programs.placeOfTrial(context).poll()));

        routes.post(API, sending.student(), this::sendByApi).urgent().takingUpTo(Task.MAX_BYTES);
        routes.get(API, reading.member(), this::list);
        routes.get(
                API + "/{id}",
                reading.member(),
                (request, context) -> Reply.json(programs.get(context, request.pathId("id"), request.permit())));
    }

    private static InputFile oneFile(Request request) {
        List<InputFile> files = request.body().files(false);
        if (files.size() != 1) {
            throw Refusal.invalid(
                    request.isApi()
                            ? "Send one source file, as the multipart field \"file\"."
                            : "Choose one source file.");
        }
        return files.get(0);
    }

    private Reply sendPage(Request request, AssignmentContext context) {
        return Reply.page(JteSendGenerated::render, new SendView(context, progress.own(context)));
    }

    private Reply sendByForm(Request request, AssignmentContext sender) throws IOException {
        InputFile file = oneFile(request);
        // A double click repeats the page's key and the source. Going back to change the source repeats only the key.
        String key = request.form().text("key") + file.baseName() + Secrets.hash(file.bytes());
        long id = programs.send(sender, file, key, request.body().receivedAt());
        return Reply.redirect(pathOf(sender, id)).notice("Your program is stored. This page is your receipt.");
    }

    private Reply sendByApi(Request request, AssignmentContext sender) throws IOException {
        long id = programs.send(
                sender,
                oneFile(request),
                request.header("Idempotency-Key"),
                request.body().receivedAt());
        return Reply.json(programs.receipt(sender, id)).status(202).header("Location", "/api/v1" + pathOf(sender, id));
    }

    private static String pathOf(AssignmentContext context, long id) {
        return context.assignment().path() + "/programs/" + id;
    }

    private Reply page(Request request, AssignmentContext context) {
        ShownProgram program = programs.get(context, request.pathId("id"), request.permit());
        StudentProgress senders = progress.of(context.assignment(), program.student(), StudentProgress.Reader.STUDENT);
        return Reply.page(
                JteProgramGenerated::render,
                new ProgramView(
                        context,
                        program,
                        senders,
                        questions.read(
                                context.access(),
                                new QuestionTopic(context.assignment().id(), program.student(), program.id()))));
    }

    private Reply ask(Request request, AssignmentContext context) {
        long id = request.pathId("id");
        return QuestionPages.write(request, context, questions, questions.about(context, id), pathOf(context, id));
    }

    private Reply list(Request request, AssignmentContext context) {
        int limit = request.query().integer("limit", 1, 100).orElse(100);
        List<ShownProgram> found = programs.list(
                context, request.query().whole("after", 0, Long.MAX_VALUE).orElse(0L), limit + 1);
        Integer left = context.access().isStaff()
                ? null
                : progress.own(context).programRules().attemptsLeft().orElse(null);
        if (found.size() <= limit) {
            return Reply.json(new ListJson(found, left, null));
        }
        String next = "/api/v1" + context.assignment().path() + "/programs?limit=" + limit + "&after="
                + found.get(limit - 1).id();
        return Reply.json(new ListJson(found.subList(0, limit), left, request.absoluteUrl(next)));
    }

    private Reply retry(Request request, AssignmentContext staff) {
        return Reply.redirect(staff.assignment().path())
                .notice("Back in the queue: " + Words.count(queue.retryFailures(staff), "program") + ".");
    }

    private Reply startTrial(Request request, AssignmentContext context) throws IOException {
        programs.startTrial(context, oneFile(request), request.form().flag("groups"));
        return request.wantsJson()
                ? Reply.noContent()
                : Reply.redirect(context.assignment().path() + "/trial");
    }

    private Reply trialPage(Request request, AssignmentContext context) {
        return Reply.page(JteTrialGenerated::render, new TrialView(context, programs.trial(context, request.permit())));
    }
}
