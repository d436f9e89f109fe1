package stones.web.db;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import stones.testcases.Json;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;
import stones.web.testing.Databases;
import stones.web.testing.Engine;
import stones.web.testing.Mailboxes;
import stones.web.testing.OnBothEngines;
import stones.web.testing.Replies;
import stones.web.testing.TestJudge;

/** What users stored opens whole: from a backup, on the other engine, and in every later release. */
@OnBothEngines
class StoredDataTest extends CourseTestBase {
    private static final Path RELEASES = Path.of("src/test/resources/releases");
    private static final String QUIZ = COURSE + "/assignments/quiz";
    private static final String OWN = COURSE + "/assignments/own";

    @TempDir
    Path folder;

    @RegisterExtension
    final Mailboxes mail = new Mailboxes();

    /** {@link StoredLms} fills the tables of launches and their grades, and {@link StoredPrograms} those of programs. */
    private Replies fill() {
        ada = judge.signedIn("ada");
        admin.post("/api/v1/suites?name=open&practice=true", "[[0,2],[1,1]]").expect(201);
        assign(
                "'dueAt':'2026-10-01T07:00','closesAt':'2026-10-09T23:59','latePenaltyPerDay':0.1,'partialCredit':0.25,'instructions':'Zo\u00eb *says*',");
        submit(ada, "a", DETOUR).expect(201);
        ada.post(HW + "/cases/b/submissions", "1275", "Idempotency-Key", "kept").expect(201);
        submit(bo, "a", "4").expect(201);
        change("/cases/a", "{'grid':[[2,0]],'reason':'A slip'}");
        submit(bo, "a", "0 0 0 1").expect(201);
        change("/extensions/bo", "{'dueAt':'2026-10-05T23:59','extraAttempts':2}");
        teacher.post(
                        COURSE + "/assignments",
                        json(
                                "{'slug':'own','title':'Own','expect':'count','variants':{'family':'piles','rows':4,'columns':4,'count':2}}"))
                .expect(201);
        teacher.put(OWN + "/overrides/bo", json("{'points':12.5,'reason':'On paper'}"))
                .expect(200);

        changeMember("ada", "{'section':'Lab','timeFactor':1.5,'alias':'Pebble'}");
        teacher.post(
                        COURSE + "/assignments",
                        json(
                                "{'slug':'quiz','title':'Quiz','expect':'count','suite':'pair','minutes':20,'scoreboard':true,'freezeAt':'2026-10-01T10:00'}"))
                .expect(201);
        teacher.put(
                        QUIZ + "/sections",
                        json("{'section':'Lab','opensAt':'2026-10-01T07:00','dueAt':'2026-10-01T11:00'}"))
                .expect(200);
        teacher.put(QUIZ + "/extensions/ada", json("{'extraMinutes':5}")).expect(200);
        teacher.put(COURSE, json("{'trustAssistants':true}")).expect(200);
        ada.post(QUIZ + "/start", "").expect(200);
        String source = "print(1 + 2)\n".repeat(10);
        ada.upload(HW + "/submissions", "mine.py", source).expect(201);
        bo = judge.signedIn("bo");
        bo.upload(HW + "/submissions", "his.py", source).expect(201);
        bo.form("/courses/algo/assignments/hw/submissions/3/question", "message", "Why?")
                .expect(303);
        teacher = judge.signedIn("teacher");
        teacher.form("/courses/algo/join-link", "cap", 5).expect(303);
        change("", "{'scoreboard':true}");
        String platform = admin.post(
                        "/api/v1/lti/platforms",
                        json(
                                "{'issuer':'https://lms.example.test','clientId':'1','deploymentIds':['1'],'authorizationUrl':'https://lms.example.test/auth','tokenUrl':'https://lms.example.test/token','jwksUrl':'https://lms.example.test/jwks'}"))
                .expect(201)
                .at("/id");
        admin.post("/api/v1/courses", json("{'slug':'linked','title':'Linked'}"))
                .expect(201);
        admin.put("/api/v1/courses/linked/lti", json("{'platform':" + platform + ",'contextId':'7'}"))
                .expect(200);
        List<String> questions = new ArrayList<>(List.of(
                "ada " + QUIZ + "/standing",
                "ada " + HW + "/scoreboard",
                "teacher " + HW + "/similarity",
                "teacher /api/v1/courses",
                "ada " + OWN + "/cases",
                "ada " + HW + "/standing",
                "bo " + HW + "/cases",
                "ada /api/v1/me/tokens",
                "ada /api/v1/practice/open",
                "teacher /api/v1/suites/pair?course=algo"));
        Stream.of(
                        "/members",
                        "/audit",
                        "/assignments",
                        "/gradebook.csv",
                        "/assignments/hw/submissions",
                        "/assignments/hw/students/bo",
                        "/assignments/hw/submissions/1",
                        "/assignments/hw/submissions/3",
                        "/assignments/hw/submissions/4")
                .forEach(path -> questions.add("teacher " + COURSE + path));
        return Replies.of(judge, Map.of("teacher", teacher.token, "ada", ada.token, "bo", bo.token), questions);
    }

    private Path backUp() throws IOException {
        Path backup = folder.resolve("stones.backup");
        TestJudge.backUp(judge.database, backup);
        return backup;
    }

    private String restored(Path backup, Engine into) throws IOException {
        String target = databases.create(into);
        TestJudge.restore(Files.readAllBytes(backup), target);
        return target;
    }

    private static void assertOpensWhole(
            String database, Replies replies, Optional<StoredLms> lms, Optional<StoredPrograms> programs)
            throws IOException {
        if (lms.isPresent()) {
            TestJudge.migrate(database);
            StoredLms.holdGradesBack(database);
        }
        try (TestJudge reopened = new TestJudge(database)) {
            replies.assertGivenBy(reopened);
            Client student = new Client(reopened::address, replies.tokens().get("ada"));
            student.get("/sign-in");
            student.form("/sign-in", "login", "ada", "password", TestJudge.PASSWORD)
                    .expect(303);
            // The earlier releases have no source in their data.
            if (replies.texts().containsKey("teacher " + HW + "/similarity")) {
                assertThat(student.get("/courses/algo/assignments/hw").text()).contains("mine.py", "print(");
            }
            assertThat(student.post(HW + "/cases/b/submissions", "1275", "Idempotency-Key", "kept")
                            .at("/id"))
                    .isEqualTo("2");
            assertThat(student.post(HW + "/cases/b/submissions", "1275")
                            .expect(201)
                            .at("/id"))
                    .isEqualTo(String.valueOf(5
                            + (lms.isPresent() ? StoredLms.SUBMISSIONS : 0)
                            + (programs.isPresent() ? StoredPrograms.SUBMISSIONS : 0)));
            programs.ifPresent(stored -> stored.assertCarriesOn(reopened));
            if (lms.isPresent()) {
                lms.get().assertCarriesOn(reopened);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aBackupTakenWhileServingRestoresIntoEitherEngine(Engine into) throws IOException {
        Replies replies = fill();
        StoredPrograms programs = StoredPrograms.fill(judge, mail);
        StoredLms lms = StoredLms.fill(judge);
        Path backup = backUp();
        assertOpensWhole(restored(backup, into), replies, Optional.of(lms), Optional.of(programs));

        String release = System.getProperty("release");
        if (release != null && engine == Engine.SQLITE && into == Engine.SQLITE) {
            Path kept = Files.createDirectory(Files.createDirectories(RELEASES).resolve(release));
            judge.restart();
            Files.copy(Databases.file(judge.database), kept.resolve(Databases.SQLITE_FILE));
            Files.copy(backup, kept.resolve("stones.backup"));
            keep(kept.resolve("replies.json"), replies);
            keep(kept.resolve("lms.json"), lms);
            keep(kept.resolve("programs.json"), programs);
        }
    }

    private static void keep(Path file, Object value) throws IOException {
        Json.MAPPER.writerWithDefaultPrettyPrinter().writeValue(Files.newOutputStream(file), value);
    }

    private static <T> Optional<T> kept(Path file, Class<T> type) throws IOException {
        return Files.exists(file) ? Optional.of(Json.parse(Files.readString(file), type)) : Optional.empty();
    }

    static List<Path> releases() throws IOException {
        try (Stream<Path> releases = Files.list(RELEASES)) {
            return releases.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void eachReleasesDataOpensWhole(Path release) throws IOException {
        Replies replies = kept(release.resolve("replies.json"), Replies.class).orElseThrow();
        Optional<StoredLms> lms = kept(release.resolve("lms.json"), StoredLms.class);
        Optional<StoredPrograms> programs = kept(release.resolve("programs.json"), StoredPrograms.class);
        assertOpensWhole(restored(release.resolve("stones.backup"), engine), replies, lms, programs);
        if (engine == Engine.SQLITE) {
            assertOpensWhole(
                    "jdbc:sqlite:"
                            + Files.copy(release.resolve(Databases.SQLITE_FILE), folder.resolve(Databases.SQLITE_FILE)),
                    replies,
                    lms,
                    programs);
        }
    }

    @Test
    void aBackupIsOneMomentOfABusyDatabase() throws Exception {
        assign("'attempts':0,");
        AtomicBoolean backingUp = new AtomicBoolean(true);
        CompletableFuture<Void> writing = CompletableFuture.runAsync(() -> {
            for (int i = 0; backingUp.get(); i++) {
                change("/cases/a", "{'grid':" + (i % 2 == 0 ? "[[2,0]]" : "[[0,2]]") + "}");
            }
        });
        Path backup = backUp();
        backingUp.set(false);
        writing.join();
        // Each correction writes a revision and an entry in the audit log together.
        String copy = restored(backup, Engine.SQLITE);
        assertThat(Databases.query(copy, "select id from revision where number > 1"))
                .isNotEmpty()
                .hasSameSizeAs(Databases.query(copy, "select id from audit where summary like 'Corrected%'"));
    }

    @Test
    void aRestoreNeverOverwrites() throws IOException {
        byte[] whole = Files.readAllBytes(backUp());
        assign("");
        assertThatThrownBy(() -> TestJudge.restore(whole, judge.database)).hasMessageContaining("never overwrites");
        ada.get(HW).expect(200);
    }

    @Test
    void aDamagedBackupIsRefusedAndLeavesTheDatabaseEmpty() throws IOException {
        byte[] whole = Files.readAllBytes(backUp());
        String empty = databases.create(engine);
        byte[] flipped = whole.clone();
        flipped[whole.length / 2] ^= 1;
        for (byte[] damaged :
                List.of(flipped, Arrays.copyOf(whole, whole.length - 1), new byte[0], "a list".getBytes(UTF_8))) {
            assertThatThrownBy(() -> TestJudge.restore(damaged, empty)).hasMessageContaining("damaged");
        }
        assertThatThrownBy(() -> TestJudge.backUp(empty, folder.resolve("none")))
                .hasMessageContaining("no database");
    }
}
