package stones.web;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.commons.io.IOUtils;
import stones.grader.answer.Expect;
import stones.reference.Cell;
import stones.reference.Move;
import stones.reference.Size;
import stones.reference.flow.FlowSolver;
import stones.reference.proof.Solution;
import stones.reference.wrong.WrongApproach;
import stones.testcases.Json;
import stones.testcases.file.InputFile;
import stones.testcases.generate.Family;
import stones.web.account.Account;
import stones.web.account.AccountStore;
import stones.web.account.NewAccount;
import stones.web.account.SignInPages;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.AssignmentForm;
import stones.web.assignment.AssignmentService.NewAssignment;
import stones.web.assignment.grid.CaseWithGrid;
import stones.web.common.Caller;
import stones.web.common.Refusal;
import stones.web.common.Secrets;
import stones.web.common.limits.WorkPermit;
import stones.web.course.CourseAccess;
import stones.web.course.Person;
import stones.web.db.Database;
import stones.web.http.Access;
import stones.web.http.Fields;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.roster.Roster;
import stones.web.submission.SubmissionService.NewSubmission;
import stones.web.suite.board.RawAnswer;

/** A throw-away course with invented students. It is built through the same application as a real one. */
public final class Demo {
    private static final int STUDENTS = 24;
    private static final List<String> STONES = List.of(
            "Agate Basalt Chert Dolomite Flint Granite Jasper Marble Obsidian Pumice Quartz Slate".split(" ", -1));
    private static final String COUNTING = """
            {"slug": "counting", "title": "Counting moves", "expect": "count", "feedback": "verdict",
             "variants": {"family": "traps", "rows": 7, "columns": 7, "count": 4},
             "instructions": "Write a program that finds the **fewest** moves, and send its count for each of your grids."}""";
    private static final String BY_HAND = """
            {"slug": "by-hand", "title": "Solving by hand", "expect": "sequence", "feedback": "full", "partialCredit": 0.5,
             "variants": {"family": "piles", "rows": 4, "columns": 4, "count": 3},
             "instructions": "Play each grid on the board. A longer solution earns half."}""";

    private static final String QUIZ = """
            {"slug": "quiz", "title": "Ten-minute quiz", "expect": "sequence", "minutes": 10,
             "variants": {"family": "piles", "rows": 4, "columns": 4, "count": 2},
             "instructions": "Solve both grids in the fewest moves."}""";
    private static final String CONTEST = """
            {"slug": "contest", "title": "Shortest-solution contest", "expect": "sequence", "scoreboard": true, "suite": "contest",
             "instructions": "Any legal solution scores, and a shorter one scores more."}""";

    private static final String PROGRAM = """
            {"slug": "program", "title": "Write a program", "program": "{}", "expect": "count",
             "instructions": "Write `minimumMoves(grid)`. The larger the grids that it solves in time, the more it scores."}""";

    /** The students take turns to send these. */
    private static final List<String> PROGRAMS =
            List.of("flow", "greedy", "permutations", "flow", "bitmask", "permutations", "greedy", "flow");

    private final Application application;
    private final Random random = new Random(1);

    /** How far in the past the judge's clock stands, while the term so far is played through. */
    private final AtomicReference<Duration> ago = new AtomicReference<>(Duration.ofDays(10));

    private final Map<String, Caller> links = new LinkedHashMap<>();

    public Demo(Database database) throws IOException {
        InstantSource time = this::now;
        application = new Application(database, time.withZone(ZoneOffset.UTC));
        application.account.accounts.add(new NewAccount("instructor", "Demo Instructor", true), null);
        CourseAccess instructor =
                application.course.courses.create(caller("instructor"), "demo", "Algorithms (demo)", ZoneId.of("UTC"));
        List<Person> people = new ArrayList<>();
        for (int i = 0; i < STUDENTS; i++) {
            String surname = i < STONES.size() ? " Pebble" : " Boulder";
            people.add(Person.of("student" + (i + 1), STONES.get(i % STONES.size()) + surname)
                    .inSections(List.of("Lab " + (1 + i % 2))));
        }
        try (WorkPermit permit = application.limiter.newPermit()) {
            application.roster.roster.importRoster(instructor, Roster.of(people), false, false, permit);
        }
        List<CourseAccess> students = people.stream()
                .map(person -> application.course.courses.access(caller(person.login()), "demo"))
                .toList();

        Assignment counts = assign(instructor, -5, COUNTING);
        for (CourseAccess student : students.subList(0, STUDENTS - 2)) {
            ago.set(Duration.ofHours(80 + random.nextInt(140)));
            work(student, counts);
        }
        ago.set(Duration.ofDays(2));
        Assignment moves = assign(instructor, 5, BY_HAND);
        students.subList(1, STUDENTS - 7).forEach(student -> work(student, moves));
        ago.set(Duration.ofHours(2));
        Assignment quiz = assign(instructor, 2, QUIZ);
        students.subList(1, STUDENTS / 2).forEach(student -> work(student, quiz));
        application.suite.suites.add(instructor, "contest", Family.TRAPS.generate(new Size(4, 4), 6, 1));
        Assignment contest = assign(instructor, 3, CONTEST);
        students.subList(1, STUDENTS - 4).forEach(student -> work(student, contest));
        Assignment programs = assign(instructor, 7, PROGRAM);
        for (int i = 0; i < PROGRAMS.size(); i++) {
            send(new AssignmentContext(students.get(i + 1), programs), PROGRAMS.get(i));
        }
        ago.set(Duration.ZERO);
        links.put("/demo/" + Secrets.newSecret(), instructor.caller());
        links.put("/demo/" + Secrets.newSecret(), students.get(0).caller());
        application.routes.get("/demo/{secret}", Access.ANYONE, this::enter);
    }

    public Application application() {
        return application;
    }

    /** The paths of the links, and whom each signs in as. They can be used any number of times. */
    public Map<String, Caller> links() {
        return Collections.unmodifiableMap(links);
    }

    private Reply enter(Request request, Optional<Caller> caller) {
        Caller who = links.get("/demo/" + request.path("secret"));
        if (who == null) {
            throw Refusal.notFound("such link. Each start of the demo prints new ones");
        }
        String secret = application.account.signIns.signInWithoutPassword(who.id(), request.clientAddress());
        return SignInPages.redirectSignedIn(request, "/courses/demo", secret);
    }

    private Instant now() {
        return Instant.now().minus(requireNonNull(ago.get()));
    }

    private Caller caller(String login) {
        Account account =
                application.database.read(db -> AccountStore.find(db, login)).orElseThrow();
        return new Caller(account.id(), login, account.name(), account.admin(), account.admin(), 0, null, "");
    }

    private Assignment assign(CourseAccess instructor, int dueInDays, String settings) {
        LocalDate due = LocalDate.now(ZoneOffset.UTC).plusDays(dueInDays);
        ObjectNode fields = Json.parse(settings, ObjectNode.class).put("latePenaltyPerDay", 0.1);
        fields.put("dueAt", due + "T23:59").put("closesAt", due.plusDays(3) + "T23:59");
        NewAssignment wanted = AssignmentForm.parseNew(Fields.of(fields), ZoneOffset.UTC);
        try (WorkPermit permit = application.limiter.newPermit()) {
            return application.assignment.assignments.create(instructor, wanted, false, permit);
        }
    }

    /** It waits in the queue like any other. */
    private void send(AssignmentContext student, String method) throws IOException {
        InputFile file = InputFile.of("solution.py", IOUtils.resourceToByteArray("/stones/demo/" + method + ".py"));
        application.submission.programs.send(student, file, "", now());
    }

    /** Each student makes the usual mistakes at random, and may try again. */
    private void work(CourseAccess student, Assignment assignment) {
        boolean counts = assignment.settings().expect() == Expect.COUNT;
        double skill = 0.3 + 0.7 * random.nextDouble();
        AssignmentContext context = new AssignmentContext(student, assignment);
        try (WorkPermit permit = application.limiter.newPermit()) {
            if (assignment.settings().minutes() != null) {
                application.assignment.starts.start(context, permit);
            }
            for (CaseWithGrid each : application.assignment.grids.current(assignment, context.callerId(), permit)) {
                Solution solution = FlowSolver.solve(each.revision().grid());
                boolean right = false;
                for (int attempt = 0; !right && attempt <= random.nextInt(2); attempt++) {
                    right = random.nextDouble() < skill;
                    String text = counts ? count(solution, right) : sequence(solution, right);
                    RawAnswer answer = RawAnswer.typed(text);
                    NewSubmission sent = new NewSubmission(each.name(), Optional.empty(), "", answer, now());
                    application.submission.submissions.submit(context, sent, permit);
                }
            }
        }
    }

    private String count(Solution solution, boolean right) {
        // The greedy approaches come first, and are the most often drawn.
        List<WrongApproach> approaches = List.of(WrongApproach.values());
        WrongApproach approach = approaches.get(random.nextInt(1 + random.nextInt(approaches.size())));
        return String.valueOf(
                right ? solution.optimum() : approach.programs().get(0).count(solution.grid()));
    }

    /** On a grid of 4 x 4, this is never a neighbour of the cell. */
    private static Cell opposite(Cell cell) {
        return new Cell(3 - cell.row(), 3 - cell.column());
    }

    private String sequence(Solution solution, boolean right) {
        List<Move> moves = new ArrayList<>();
        solution.moves((a, b, c, d) -> moves.add(Move.of(a, b, c, d)));
        if (!right && !moves.isEmpty()) {
            int at = random.nextInt(moves.size());
            Move move = moves.get(at);
            switch (random.nextInt(3)) {
                case 0 -> moves.addAll(at, List.of(move, new Move(move.to(), move.from())));
                case 1 -> moves.remove(moves.size() - 1);
                default -> moves.set(at, new Move(move.from(), opposite(move.from())));
            }
        }
        return moves.isEmpty()
                ? "[]"
                : moves.stream().map(move -> move.from() + " -> " + move.to()).collect(joining("\n"));
    }
}
