package stones.web.correction;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import stones.testcases.read.SuiteReader;
import stones.web.account.Account;
import stones.web.assignment.AssignmentRoutes;
import stones.web.assignment.Slot;
import stones.web.board.Judge;
import stones.web.course.Member;
import stones.web.http.Access;
import stones.web.http.Fields;
import stones.web.http.Refusal;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;
import stones.web.submission.Desk;
import stones.web.submission.Desks;

/** Corrections: pages and API. A form first shows its effect, and acts only when it is sent again with {@code confirm}. */
public record CorrectionRoutes(Desks desks, Corrections corrections) {
    private static final String PAGES = AssignmentRoutes.PAGES;
    private static final String API = AssignmentRoutes.API;
    private static final Fields NO_EXTENSION = Fields.of(Map.of("dueAt", "", "closesAt", "", "extraAttempts", 0));

    /** Makes a correction out of what was sent. */
    private interface Reading {
        Correction read(Request request, Fields fields);
    }

    public void register(Routes routes) {
        Reading policy = (request, fields) -> new Correction.ChangePolicy(fields);
        Reading release =
                (request, fields) -> new Correction.Release(!fields.has("released") || fields.flag("released"));
        Reading extendMany = (request, fields) -> new Correction.Extend(logins(fields), fields);
        Reading extendOne = (request, fields) -> new Correction.Extend(List.of(request.path("login")), fields);
        Reading override = (request, fields) -> new Correction.SetGrade(
                request.path("login"), fields.number("points", 0, 1_000_000, 2), fields.line("reason", 500));

        routes.form(PAGES + "/policy", Access.SIGNED_IN, page("assignment/policy"), form(policy));
        routes.form(
                PAGES + "/extensions",
                Access.SIGNED_IN,
                page("correction/extensions"),
                form((request, fields) -> new Correction.Extend(logins(fields), filled(fields))));
        routes.post(PAGES + "/release", Access.SIGNED_IN, form(release));
        routes.form(PAGES + "/corrections/{case}", Access.SIGNED_IN, this::casePage, form(this::ofCase))
                .takingUpTo(Judge.MAX_ANSWER_BYTES);
        routes.get(PAGES + "/students/{login}/adjust", Access.SIGNED_IN, this::studentPage);
        routes.post(PAGES + "/extensions/{login}", Access.SIGNED_IN, form(extendOne))
                .from(this::studentPage);
        routes.post(PAGES + "/overrides/{login}", Access.SIGNED_IN, form(override))
                .from(this::studentPage);

        routes.put(API, Access.SIGNED_IN, api(policy, AssignmentRoutes.policyAnd("reason")));
        routes.put(API + "/release", Access.SIGNED_IN, api(release, "released", "reason"));
        routes.put(
                        API + "/cases/{case}",
                        Access.SIGNED_IN,
                        api(this::ofCase, "grid", "voided", "keepCredit", "returnAttempts", "reason"))
                .takingUpTo(Judge.MAX_ANSWER_BYTES);
        routes.put(
                API + "/extensions",
                Access.SIGNED_IN,
                api(extendMany, "logins", "dueAt", "closesAt", "extraAttempts", "reason"));
        routes.put(
                API + "/extensions/{login}",
                Access.SIGNED_IN,
                api(extendOne, "dueAt", "closesAt", "extraAttempts", "reason"));
        routes.delete(
                API + "/extensions/{login}",
                Access.SIGNED_IN,
                request -> answer(request, extendOne.read(request, NO_EXTENSION), ""));
        routes.put(
                API + "/overrides/{login}",
                Access.SIGNED_IN,
                api(
                        (request, fields) -> {
                            fields.required("points", 40);
                            return override.read(request, fields);
                        },
                        "points",
                        "reason"));
        routes.delete(
                API + "/overrides/{login}",
                Access.SIGNED_IN,
                request -> answer(request, new Correction.SetGrade(request.path("login"), Optional.empty(), ""), ""));
    }

    private Desks.Place place(Request request) {
        Desks.Place place = desks.place(request);
        place.seat().requireInstructor();
        return place;
    }

    private Routes.Handler api(Reading reading, String... known) {
        return request -> {
            place(request);
            Fields fields = request.json(known);
            return answer(request, reading.read(request, fields), fields.line("reason", 500));
        };
    }

    private Reply answer(Request request, Correction correction, String reason) {
        return Reply.json(corrections.apply(
                place(request), correction, reason, request.query().flag("dryRun")));
    }

    private Routes.Handler form(Reading reading) {
        return request -> {
            Desks.Place place = place(request);
            Fields fields = request.form();
            boolean confirmed = fields.flag("confirm");
            Corrections.Effect effect =
                    corrections.apply(place, reading.read(request, fields), fields.line("reason", 500), !confirmed);
            return confirmed
                    ? Reply.redirect(place.assignment().path()).notice(effect.summary())
                    : request.page("correction/preview", Map.of("assignment", place.assignment(), "effect", effect));
        };
    }

    private Routes.Handler page(String template) {
        return request ->
                request.page(template, Map.of("assignment", place(request).assignment()));
    }

    private Reply casePage(Request request) {
        Desk desk = desks.own(place(request));
        Slot slot = desk.slot(request.path("case"));
        return request.page(
                "correction/case",
                Map.of(
                        "assignment",
                        desk.assignment(),
                        "slot",
                        slot,
                        "grid",
                        desks.grid(desk, slot).grid()));
    }

    private Reply studentPage(Request request) {
        Desks.Place place = place(request);
        Member student = desks.student(place, request.path("login"));
        return request.page("correction/student", Map.of("student", student, "desk", desks.of(place, student, true)));
    }

    private Correction ofCase(Request request, Fields fields) {
        boolean keepCredit = !fields.has("keepCredit") || fields.flag("keepCredit");
        if (fields.has("voided") == fields.has("grid")) {
            throw Refusal.invalid("Give either a new grid, or voided.");
        }
        return fields.has("voided")
                ? new Correction.VoidCase(request.path("case"), fields.flag("voided"), keepCredit)
                : new Correction.FixGrid(
                        request.path("case"),
                        Judge.asCase(SuiteReader.readGrid(fields.raw("grid"))),
                        keepCredit,
                        !fields.has("returnAttempts") || fields.flag("returnAttempts"));
    }

    private static List<String> logins(Fields fields) {
        return fields.all("logins").stream()
                .flatMap(Pattern.compile("[\\s,;]+")::splitAsStream)
                .filter(login -> !login.isEmpty())
                .map(Account::fold)
                .distinct()
                .toList();
    }

    /** On the form for many students, a blank leaves what each of them has. */
    private static Fields filled(Fields fields) {
        return Fields.of(fields.names().stream()
                .filter(name -> fields.optional(name).isPresent())
                .collect(Collectors.toMap(name -> name, fields::raw)));
    }
}
