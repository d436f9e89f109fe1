package stones.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
import stones.testcases.Words;
import stones.web.load.Allowance;
import stones.web.load.BusyException;
import stones.web.load.Lane;
import stones.web.load.Spool;
import stones.web.load.Turn;
import stones.web.store.OutageException;

/** The one servlet: finds the route, admits the caller, and turns every refusal and fault into a reply. */
final class Dispatcher extends HttpServlet {
    private static final Logger LOG = LoggerFactory.getLogger(Dispatcher.class);

    static final Map<String, String> HEADERS = Map.of(
            "Content-Security-Policy",
                    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
                            + "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
            "X-Content-Type-Options", "nosniff",
            "Referrer-Policy", "same-origin",
            "Cache-Control", "private, no-cache");

    /** After these, the same form can be mended or sent again. */
    private static final Set<Integer> MENDABLE = Set.of(409, 413, 422, 429, 503);

    private final Site site;
    private final Routes routes;
    private final Caller.Directory directory;
    private final Monitor monitor;
    private final Clock clock;
    private final Allowance allowance = new Allowance();

    Dispatcher(Site site, Routes routes, Caller.Directory directory, Monitor monitor, Clock clock) {
        this.clock = clock;
        this.site = site;
        this.routes = routes;
        this.directory = directory;
        this.monitor = monitor;
    }

    @Override
    protected void service(HttpServletRequest servlet, HttpServletResponse response) {
        long start = System.nanoTime();
        Request request = new Request(servlet, site);
        MDC.put("request", request.id());
        try {
            respond(request, response);
        } catch (IOException e) {
            // The client has gone.
        } catch (RuntimeException | OutOfMemoryError e) {
            // A reply failed while it was being written. Jetty cuts off one that has begun.
            if (response.isCommitted()) {
                throw e;
            }
            response.reset();
            try {
                refusal(request, e).document().send(request, response);
            } catch (IOException gone) {
                // As above.
            }
        } finally {
            monitor.record(
                    request.route(),
                    response.getStatus(),
                    request.address(),
                    request.visitor(),
                    System.nanoTime() - start);
            MDC.remove("request");
        }
    }

    private void respond(Request request, HttpServletResponse response) throws IOException {
        Spool parked = new Spool();
        try {
            Reply reply;
            try (Turn turn = new Turn().begin()) {
                turn.charge(lane -> limitAnonymous(request, lane));
                reply = answer(request);
                if (!turn.isHeavy() || !reply.parkIn(parked)) {
                    reply.send(request, response);
                    return;
                }
                request.forgetBody();
            }
            // However slowly the client reads, it no longer holds a place.
            reply.send(request, response);
        } finally {
            parked.discard();
        }
    }

    private Reply answer(Request request) {
        try {
            return route(request);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            request.forgetBody();
            return refuse(request, refusal(request, e));
        }
    }

    private void limitAnonymous(Request request, Lane lane) {
        long seconds = request.visitor().isPresent() ? 0 : allowance.charge(request.address(), lane);
        if (seconds > 0) {
            throw Refusal.later(
                    429,
                    "Your address has asked for a lot of heavy work. Wait " + Words.count(seconds, "second")
                            + ", or sign in.",
                    seconds);
        }
    }

    private Reply route(Request request) throws IOException {
        List<String> segments = List.of(request.path().split("/", -1));
        List<String> allowed = new ArrayList<>();
        for (Routes.Route route : routes.all()) {
            if (route.matches(segments)) {
                if (route.method().equals(request.method())) {
                    request.bind(route, segments);
                    return run(route, request);
                }
                allowed.add(route.method());
            }
        }
        request.identify(directory);
        if (allowed.isEmpty()) {
            throw Refusal.notFound("page at this address");
        }
        String methods = String.join(", ", allowed);
        return refuse(request, new Refusal(405, "This address takes only " + methods + "."))
                .header("Allow", methods);
    }

    private Reply run(Routes.Route route, Request request) throws IOException {
        request.identify(directory);
        route.access.admit(request.visitor());
        if (request.isApi() && !route.method().equals("GET")) {
            ApiDocument.requireKnownQuery(request);
        }
        request.receiveBody(clock);
        try {
            if (!request.isApi() && !route.method().equals("GET") && route.access != Access.PUBLIC) {
                request.requireOwnForm();
            }
            return route.handler.handle(request);
        } catch (RuntimeException e) {
            Refusal refusal = refusal(request, e);
            if (route.form == null || request.wantsJson() || !MENDABLE.contains(refusal.status())) {
                throw refusal;
            }
            request.showError(refusal.detail());
            try {
                return refusal.applyTo(route.form.handle(request));
            } catch (OutageException | BusyException again) {
                throw refusal;
            }
        }
    }

    private static Reply refuse(Request request, Refusal refusal) {
        if (request.wantsJson()) {
            return refusal.document();
        }
        if (refusal.status() == 401) {
            return request.method().equals("GET")
                    ? Reply.redirect("/sign-in?next=" + URLEncoder.encode(request.here(), UTF_8))
                    : Reply.redirect("/sign-in")
                            .notice(
                                    "You were signed out, so the form was not sent. Sign in, then go back and send it again.");
        }
        return refusal.applyTo(request.page("error", Map.of("refusal", refusal)));
    }

    private static Refusal refusal(Request request, Throwable e) {
        if (e instanceof OutageException || e instanceof OutOfMemoryError) {
            LOG.error("A request was refused: {}", e instanceof OutageException ? e.getMessage() : e.toString());
        }
        return Refusal.of(e).orElseGet(() -> {
            LOG.error("A request failed", e);
            return new Refusal(
                    500,
                    "The judge failed at this, through no fault of yours. No attempt was used. If it happens again, tell the admin of request "
                            + request.id() + ".");
        });
    }
}
