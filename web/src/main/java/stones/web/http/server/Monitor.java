package stones.web.http.server;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import stones.web.common.Caller;
import stones.web.common.limits.WorkLimiter;
import stones.web.common.limits.WorkSize;
import stones.web.http.Access;
import stones.web.http.Reply;
import stones.web.http.Routes;

/** What the operator sees of each request: a line in the log, and Prometheus metrics. */
public final class Monitor {
    private static final Logger LOG = LoggerFactory.getLogger("request");

    private static final Duration[] BUCKETS =
            LongStream.of(10, 100, 1000, 10_000).mapToObj(Duration::ofMillis).toArray(Duration[]::new);

    static final String NO_ROUTE = "(no route)";
    private static final String PROMETHEUS_TEXT = "text/plain; version=0.0.4; charset=utf-8";

    private record Series(String route, int status) {}

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final Map<Series, Timer> timers = new ConcurrentHashMap<>();

    /** These routes are logged only when they fail. */
    private final Set<String> routine = new HashSet<>(Set.of("GET /healthz", HttpServer.ASSETS_ROUTE));

    public Monitor(WorkLimiter limiter) {
        new JvmMemoryMetrics().bindTo(registry);
        new JvmThreadMetrics().bindTo(registry);
        new UptimeMetrics().bindTo(registry);
        for (WorkSize size : List.of(WorkSize.MEDIUM, WorkSize.LARGE)) {
            Gauge.builder("stones.waiting", () -> limiter.waiting(size))
                    .description("Heavy requests that wait for their turn")
                    .tag("lane", size.name().toLowerCase(Locale.ROOT))
                    .register(registry);
        }
    }

    public void gauge(String name, String description, Supplier<Number> value) {
        Gauge.builder(name, value).description(description).register(registry);
    }

    /** Call this once all other routes are there. The judge is healthy unless the health check throws. */
    public void register(Routes routes, Runnable healthCheck) {
        routes.get("/healthz", Access.ANYONE, (request, caller) -> {
            healthCheck.run();
            return Reply.json(Map.of("status", "ok"));
        });
        routes.get("/metrics", Access.ADMIN, (request, admin) -> Reply.stream(PROMETHEUS_TEXT, registry::scrape))
                .inScope(Caller.METRICS_SCOPE);
        routes.all().stream().filter(route -> !route.scope().isEmpty()).forEach(route -> routine.add(route.toString()));
    }

    /** The route is its pattern, so no secret, login or other text of a user's is recorded. */
    void record(String route, int status, String client, @Nullable Long account, long nanos) {
        timers.computeIfAbsent(new Series(route, status), this::timer).record(nanos, TimeUnit.NANOSECONDS);
        if (status >= 400 || !routine.contains(route)) {
            LOG.info(route + " " + status + " " + nanos / 1_000_000 + "ms client=" + client
                    + (account == null ? "" : " account=" + account));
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
