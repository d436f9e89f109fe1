package stones.web;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.Parameter;
import stones.web.store.Databases;
import stones.web.store.Engine;

/** Gives each test a judge of its own. */
abstract class JudgeTest {
    @RegisterExtension
    final Databases databases = new Databases();

    @Parameter
    Engine engine = Engine.SQLITE;

    TestJudge judge;
    Client admin;
    Client anyone;

    @BeforeEach
    void start() throws IOException {
        judge = new TestJudge(databases.create(engine));
        admin = judge.admin;
        anyone = judge.anyone;
    }

    /** Runs so many numbered tasks, all starting at one moment. */
    static <T> List<T> together(int count, IntFunction<T> task) throws Exception {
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
}
