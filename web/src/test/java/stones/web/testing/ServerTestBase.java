package stones.web.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.Parameter;

/** Gives each test a judge of its own. */
public abstract class ServerTestBase {
    @RegisterExtension
    protected final Databases databases = new Databases();

    @Parameter
    protected Engine engine = Engine.SQLITE;

    protected TestJudge judge;
    protected Client admin;
    protected Client anyone;

    @BeforeEach
    void start() throws IOException {
        judge = newJudge();
        admin = judge.admin;
        anyone = judge.anyone;
    }

    TestJudge newJudge() throws IOException {
        return new TestJudge(databases.createWithTables(engine));
    }

    /** Runs so many numbered tasks, all starting at one moment. */
    protected static <T> List<T> together(int count, IntFunction<T> task) throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(count);
        CyclicBarrier start = new CyclicBarrier(count);
        try {
            List<T> results = new ArrayList<>();
            for (Future<T> result : threads.invokeAll(IntStream.range(0, count)
                    .<Callable<T>>mapToObj(i -> () -> {
                        start.await();
                        return task.apply(i);
                    })
                    .toList())) {
                results.add(result.get());
            }
            return results;
        } finally {
            threads.shutdown();
        }
    }

    @AfterEach
    void stop() throws IOException {
        if (judge != null) {
            judge.close();
        }
    }

    /** Waits for what another thread does, and fails once that is clearly in vain. */
    public static void await(BooleanSupplier condition) {
        Instant giveUp = Instant.now().plus(Duration.ofMinutes(2));
        while (!condition.getAsBoolean()) {
            assertThat(Instant.now()).as("the end of the wait").isBefore(giveUp);
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(40));
        }
    }
}
