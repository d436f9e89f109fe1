package stones.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import stones.grader.answer.Expect;
import stones.reference.Cell;
import stones.reference.Move;
import stones.reference.flow.FlowSolver;
import stones.reference.proof.Solution;
import stones.reference.wrong.WrongApproach;
import stones.web.account.Account;
import stones.web.account.SignInPages;
import stones.web.assignment.Assignment;
import stones.web.assignment.Slot;
import stones.web.course.Person;
import stones.web.course.Seat;
import stones.web.http.Access;
import stones.web.http.Caller;
import stones.web.http.Fields;
import stones.web.http.Refusal;
import stones.web.http.Routes;
import stones.web.http.Secrets;
import stones.web.store.Database;
import stones.web.submission.Desk;
import stones.web.submission.Desks;

/** A throw-away course with invented students. It is built through the same services as a real one. */
public final class Demo {
    private static final int STUDENTS = 24;
    private static final List<String> STONES = List.of(
            "Agate",
            "Basalt",
            "Chert",
            "Dolomite",
            "Flint",
            "Granite",
            "Jasper",
            "Marble",
            "Obsidian",
            "Pumice",
            "Quartz",
            "Slate");

    private final Services services;
    private final Random random = new Random(1);

    /** How far in the past the judge's clock stands, while the term so far is played through. */
    private final AtomicReference<Duration> ago = new AtomicReference<>(Duration.ofDays(10));

    private final Map<String, Caller> entrances = new LinkedHashMap<>();

    public Demo(Database database) {
        InstantSource time = this::now;
        services = new Services(database, time.withZone(ZoneOffset.UTC));
        services.links.add("instructor", "Demo Instructor", true, null);
        Seat seat = services.courses.create(
                caller("instructor"),
                Fields.of(Map.of("slug", "demo", "title", "Algorithms (demo)", "timeZone", "UTC")));
        List<Person> people = IntStream.range(0, STUDENTS)
                .mapToObj(i -> Person.of(
                        "student" + (i + 1),
                        STONES.get(i % STONES.size()) + (i < STONES.size() ? " Pebble" : " Boulder")))
                .toList();
        services.members.importRoster(seat, people, false, false);
        List<Seat> students = people.stream()
                .map(person -> services.courses.seat(caller(person.login()), "demo"))
                .toList();

        Assignment counts = assign(
                seat,
                -5,
                Map.of(
                        "slug",
                        "counting",
                        "title",
                        "Counting moves",
                        "expect",
                        "count",
                        "feedback",
                        "verdict",
                        "variants",
                        Map.of("family", "traps", "rows", 7, "columns", 7, "count", 4),
                        "instructions",
                        "Write a program that finds the **fewest** moves, and send its count for each of your grids."));
        for (Seat student : students.subList(0, STUDENTS - 2)) {
            ago.set(Duration.ofHours(80 + random.nextInt(140)));
            work(student, counts);
        }
        ago.set(Duration.ofDays(2));
        Assignment moves = assign(
                seat,
                5,
                Map.of(
                        "slug",
                        "by-hand",
                        "title",
                        "Solving by hand",
                        "expect",
                        "sequence",
                        "feedback",
                        "full",
                        "partialCredit",
                        0.5,
                        "variants",
                        Map.of("family", "piles", "rows", 4, "columns", 4, "count", 3),
                        "instructions",
                        "Play each grid on the board. A longer solution earns half."));
        students.subList(1, STUDENTS - 7).forEach(student -> work(student, moves));
        ago.set(Duration.ZERO);
        entrances.put("/demo/" + Secrets.fresh(), seat.caller());
        entrances.put("/demo/" + Secrets.fresh(), students.get(0).caller());
    }

    public Services services() {
        return services;
    }

    /** By path, the logins that the links enter as. They can be used again and again. */
    public Map<String, Caller> entrances() {
        return Collections.unmodifiableMap(entrances);
    }

    public Routes routes() {
        Routes routes = services.routes();
        routes.get("/demo/{secret}", Access.PUBLIC, request -> {
            Caller who = entrances.get("/demo/" + request.path("secret"));
            if (who == null) {
                throw Refusal.notFound("such entrance. Each start of the demo prints new ones");
            }
            return SignInPages.enter(
                    services.database.write(sql -> services.signIns.begin(sql, who.id(), request.address())),
                    "/courses/demo");
        });
        return routes;
    }

    private Instant now() {
        return Instant.now().minus(requireNonNull(ago.get()));
    }

    private Caller caller(String login) {
        Account account = services.database.read(sql -> Account.get(sql, login));
        return new Caller(account.id(), login, account.name(), account.admin(), account.admin(), 0);
    }

    private Assignment assign(Seat seat, int dueInDays, Map<String, ?> settings) {
        Map<String, Object> fields = new HashMap<>(settings);
        LocalDate due = LocalDate.now(ZoneOffset.UTC).plusDays(dueInDays);
        fields.putAll(
                Map.of("dueAt", due + "T23:59", "closesAt", due.plusDays(3) + "T23:59", "latePenaltyPerDay", 0.1));
        return services.assignments.create(seat, Fields.of(fields));
    }

    /** Each student makes the usual mistakes with a luck of their own, and may try again. */
    private void work(Seat student, Assignment assignment) {
        Desks.Place place = new Desks.Place(student, assignment, now());
        Desks desks = services.submissions.desks();
        Desk desk = desks.own(place);
        double skill = 0.3 + 0.7 * random.nextDouble();
        for (Slot slot : desk.slots()) {
            Solution solution = FlowSolver.solve(desks.grid(desk, slot).grid());
            boolean right = false;
            for (int attempt = 0; !right && attempt <= random.nextInt(2); attempt++) {
                right = random.nextDouble() < skill;
                String answer = place.assignment().policy().expect() == Expect.COUNT
                        ? count(solution, right)
                        : sequence(solution, right);
                services.submissions.submit(place, slot.name(), 0, "", answer.getBytes(UTF_8));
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

    private String sequence(Solution solution, boolean right) {
        List<Move> moves = new ArrayList<>();
        solution.moves((a, b, c, d) -> moves.add(Move.of(a, b, c, d)));
        if (!right && !moves.isEmpty()) {
            int at = random.nextInt(moves.size());
            Move move = moves.get(at);
            switch (random.nextInt(3)) {
                case 0 -> moves.addAll(at, List.of(move, new Move(move.to(), move.from())));
                case 1 -> moves.remove(moves.size() - 1);
                default ->
                    moves.set(
                            at,
                            new Move(
                                    move.from(),
                                    new Cell(
                                            3 - move.from().row(),
                                            3 - move.from().column())));
            }
        }
        return moves.isEmpty()
                ? "[]"
                : moves.stream().map(move -> move.from() + " -> " + move.to()).collect(joining("\n"));
    }
}
