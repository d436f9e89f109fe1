package stones.web.http;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
import stones.web.load.Lane;

/** What the operator sees of each request: a line in the log, and Prometheus metrics. */
public final class Monitor {
    private static final Logger LOG = LoggerFactory.getLogger("request");

    private static final Duration[] BUCKETS =
            LongStream.of(10, 100, 1000, 10_000).mapToObj(Duration::ofMillis).toArray(Duration[]::new);

    /** Logged only when they fail. */
    private static final Set<String> ROUTINE = Set.of("GET /healthz", "GET /metrics", "GET /assets/{file}");

    static final String NO_ROUTE = "(no route)";

    private record Series(String route, int status) {}

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final Map<Series, Timer> timers = new ConcurrentHashMap<>();

    public Monitor() {
        new JvmMemoryMetrics().bindTo(registry);
        new JvmThreadMetrics().bindTo(registry);
        new UptimeMetrics().bindTo(registry);
        for (Lane lane : List.of(Lane.MEDIUM, Lane.LARGE)) {
            Gauge.builder("stones.waiting", lane::waiting)
                    .description("Heavy requests that wait for their turn")
                    .tag("lane", lane.name().toLowerCase(Locale.ROOT))
                    .register(registry);
        }
    }

    /** Healthy is whatever the probe does not throw at. */
    public void register(Routes routes, Runnable probe) {
        routes.get("/healthz", Access.PUBLIC, request -> {
            probe.run();
            return Reply.json(Map.of("status", "ok"));
        });
        routes.get(
                "/metrics",
                Access.ADMIN,
                request -> Reply.stream("text/plain; version=0.0.4; charset=utf-8", registry::scrape));
    }

    static String newRequestId() {
        return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    }

    /** For a request that Jetty turned away. Returns the id under which it is logged. */
    String recordRefusal(int status, String client) {
        String id = newRequestId();
        MDC.put("request", id);
        record(NO_ROUTE, status, client, Optional.empty(), 0);
        MDC.remove("request");
        return id;
    }

    /** The route is its pattern, so no secret, login or other text of a user's is recorded. */
    void record(String route, int status, String client, Optional<Caller> caller, long nanos) {
        timers.computeIfAbsent(new Series(route, status), this::timer).record(nanos, TimeUnit.NANOSECONDS);
        if (status >= 400 || !ROUTINE.contains(route)) {
            LOG.info(route + " " + status + " " + nanos / 1_000_000 + "ms client=" + client
                    + caller.map(who -> " account=" + who.id()).orElse(""));
        }
    }

    private Timer timer(Series series) {
        return Timer.builder("stones.requests")
                .description("Requests, by route and status")
                .tags("route", series.route, "status", String.valueOf(series.status))
                .serviceLevelObjectives(BUCKETS)
                .register(registry);
    }
}
