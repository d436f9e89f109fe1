package stones.web.common.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Clock;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import stones.testcases.Parallel;
import stones.web.common.Refusal;

@Timeout(60)
class FairSharesTest {
    private final ConcurrencyLimit limit = new ConcurrencyLimit(1);
    private final List<Object> served = new CopyOnWriteArrayList<>();
    private final List<Future<?>> requests = new ArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();

    @AfterEach
    void stopThreads() {
        threads.shutdown();
    }

    @Test
    void submissionsGoFirstButNoAccountGoesTwiceBeforeAnotherGoesOnce() throws Exception {
        Claim first = new Claim("cy", true);
        limit.acquire(first);
        enqueue(new Claim("cy", true));
        enqueue(new Claim("teacher", false));
        enqueue(new Claim("ada", true));
        enqueue(new Claim("ada", true));
        enqueue(new Claim("bo", true));
        limit.release(first);
        for (Future<?> request : requests) {
            request.get();
        }
        assertThat(served).containsExactly("ada", "bo", "teacher", "cy", "ada");
    }

    @Test
    void aWholeClassMayWaitWithOneRequestEach() throws Exception {
        Claim first = new Claim("teacher", false);
        limit.acquire(first);
        for (int student = 0; student < 400; student++) {
            enqueue(new Claim(student, false));
        }
        assertThatThrownBy(() -> limit.acquire(new Claim(7, false))).isInstanceOf(Refusal.class);
        limit.release(first);
        for (Future<?> request : requests) {
            request.get();
        }
        assertThat(served).hasSize(400);
    }

    @Test
    void aPermitsHelpersTakeTheirRoomFromTheLimiter() {
        WorkLimiter limiter = new WorkLimiter(Clock.systemUTC());
        Parallel.Room room = limiter.newPermit().parallel().room();
        assertThat(room.runIfFree(() -> {})).isTrue();
        ConcurrencyLimit medium = limiter.limitFor(WorkSize.MEDIUM).orElseThrow();
        assertThat(withAllPlacesTaken(medium, () -> room.runIfFree(() -> {}))).isFalse();
    }

    private static boolean withAllPlacesTaken(ConcurrencyLimit places, BooleanSupplier question) {
        AtomicBoolean answer = new AtomicBoolean();
        return places.runIfFree(() -> answer.set(withAllPlacesTaken(places, question)))
                ? answer.get()
                : question.getAsBoolean();
    }

    @Test
    void solvingStopsWhenItsTimeIsUp() {
        AtomicReference<Instant> now = new AtomicReference<>(Instant.EPOCH);
        InstantSource time = now::get;
        try (WorkPermit permit = new WorkLimiter(time.withZone(ZoneOffset.UTC)).newPermit()) {
            permit.reserveForSlowWork();
            now.set(Instant.ofEpochSecond(120));
            permit.checkpoint();
            now.set(Instant.ofEpochSecond(121));
            assertThatThrownBy(permit::checkpoint).hasMessageContaining("2 minutes");
        }
    }

    private void enqueue(Claim claim) throws InterruptedException {
        requests.add(threads.submit(() -> {
            limit.acquire(claim);
            served.add(claim.client());
            limit.release(claim);
        }));
        while (limit.waiting() < requests.size()) {
            Thread.sleep(2);
        }
    }
}
