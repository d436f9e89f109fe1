package stones.web.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;
import stones.web.testing.Jar;
import stones.web.testing.OnBothEngines;

/** A receipt is a promise, however the server's process ends. */
@OnBothEngines
class CrashIT extends CourseTestBase {
    private static final int KILLS = Integer.getInteger("kills", 3);
    private static final int CLIENTS = 8;

    /** Each answer is a count of its own, which is also its key. */
    private final AtomicInteger sent = new AtomicInteger();

    private final Map<Integer, String> receipts = new ConcurrentHashMap<>();

    private String send(int answer) {
        return ada.post(HW + "/cases/a/submissions", String.valueOf(answer), "Idempotency-Key", "key" + answer)
                .expect(201)
                .at("/id");
    }

    @Test
    void everyAcknowledgedSubmissionSurvivesSigkill() throws Exception {
        assign("'attempts':0,");
        Random random = new Random(8);
        Jar.Server server = judge.launch();
        for (int kill = 0; kill < KILLS; kill++) {
            Jar.Server doomed = server;
            int last = sent.get() + 20 + random.nextInt(150);
            List<Integer> unanswered = together(CLIENTS, client -> sendUntilKilled(doomed, last));
            server = judge.launch();
            assertThat(stored()).containsAllEntriesOf(receipts);

            // These may or may not have been stored. Their keys make it safe to send them again.
            unanswered.forEach(answer -> receipts.put(answer, send(answer)));
            assertThat(stored()).isEqualTo(receipts).hasSize(sent.get());
        }
        assertThat(ada.get(HW + "/submissions/" + receipts.get(3)).at("/verdict"))
                .isEqualTo("ACCEPTED");
        System.out.println(engine + ": " + receipts.size() + " receipts kept through " + KILLS + " kills");
    }

    /** Returns the answer that got no reply. */
    private int sendUntilKilled(Jar.Server server, int last) {
        while (true) {
            int answer = sent.incrementAndGet();
            try {
                receipts.put(answer, send(answer));
            } catch (CompletionException e) {
                assertThat(e).hasCauseInstanceOf(IOException.class);
                return answer;
            }
            if (answer == last) {
                server.close();
            }
        }
    }

    private Map<Integer, String> stored() {
        // A commit that the dead server had sent may still be on its way. The staff's list waits for such writes.
        teacher.get(HW + "/submissions").expect(200);
        List<String> answers = judge.query("select answer from submission order by id");
        List<String> ids = judge.query("select id from submission order by id");
        return IntStream.range(0, ids.size())
                .boxed()
                .collect(Collectors.toMap(i -> Integer.valueOf(answers.get(i)), ids::get));
    }

    @Test
    @Timeout(60)
    void sigtermFinishesTheRequestInFlight() throws Exception {
        assign("");
        Jar.Server server = judge.launch();
        String answer = " ".repeat(100_000) + "3";
        try (Socket socket =
                ada.open("POST " + HW + "/cases/a/submissions HTTP/1.1\r\nHost: judge\r\nAuthorization: Bearer "
                        + ada.token + "\r\nExpect: 100-continue\r\nContent-Length: " + answer.length() + "\r\n\r\n")) {
            BufferedReader reply = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
            assertThat(reply.readLine() + reply.readLine()).isEqualTo("HTTP/1.1 100 Continue");
            server.process.toHandle().destroy();
            Client.Response health;
            do {
                health = anyone.get("/healthz");
            } while (health.status() == 200);
            server.awaitLog(health.expectLater(503).header("X-Request-Id") + " (no route) 503");

            socket.getOutputStream().write(answer.getBytes(UTF_8));
            assertThat(reply.readLine()).isEqualTo("HTTP/1.1 201 Created");
        }
        assertThat(server.process.waitFor()).isEqualTo(143);
        assertThat(judge.query("select verdict from submission")).containsExactly("ACCEPTED");
    }
}
