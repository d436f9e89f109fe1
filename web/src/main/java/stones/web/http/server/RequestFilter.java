package stones.web.http.server;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.IOException;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiConsumer;
import org.slf4j.MDC;
import stones.web.http.Routes;

/** Gives each request an id and each reply the security headers, and records the request when it is over. */
final class RequestFilter extends HttpFilter {
    static final String ID_HEADER = "X-Request-Id";

    /** The attributes in which the dispatcher leaves the route's pattern and the caller's account, for the log. */
    static final String ROUTE = "stones.route";

    static final String ACCOUNT = "stones.account";

    private static final Map<String, String> HEADERS = Map.of(
            "Content-Security-Policy", pagePolicy("", ""),
            "X-Content-Type-Options", "nosniff",
            "Referrer-Policy", "same-origin",
            "Cache-Control", "private, no-cache");

    private final Site site;
    private final Routes routes;
    private final Monitor monitor;

    RequestFilter(Site site, Routes routes, Monitor monitor) {
        this.site = site;
        this.routes = routes;
        this.monitor = monitor;
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        long start = System.nanoTime();
        beginRequest();
        setHeaders(response::setHeader);
        routes.isolatedFolderOf(request.getServletPath() + request.getPathInfo())
                .ifPresent(folder ->
                        response.setHeader("Content-Security-Policy", workerPolicy(site.base(request) + folder)));
        try {
            chain.doFilter(request, new HttpServletResponseWrapper(response) {
                /** Jetty reports an unchanged asset as an error, which would drop its Cache-Control header. */
                @Override
                public void sendError(int status, String message) throws IOException {
                    if (status == SC_NOT_MODIFIED) {
                        setStatus(status);
                    } else {
                        super.sendError(status, message);
                    }
                }
            });
        } finally {
            String route = (String) requireNonNullElse(request.getAttribute(ROUTE), HttpServer.ASSETS_ROUTE);
            Long account = (Long) request.getAttribute(ACCOUNT);
            monitor.record(route, response.getStatus(), site.client(request), account, System.nanoTime() - start);
            endRequest();
        }
    }

    /** A worker obeys the policy that came with its own script. This one shuts out the network, and our routes too. */
    private static String workerPolicy(String folder) {
        return "default-src 'none'; script-src " + folder + " 'unsafe-eval'; connect-src " + folder
                + "; worker-src 'none'";
    }

    /** Both arguments are origins of other sites, separated by spaces, or empty. */
    static String pagePolicy(String formTargets, String frameAncestors) {
        return "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; form-action "
                + ("'self' " + formTargets).strip() + "; base-uri 'none'; frame-ancestors "
                + (frameAncestors.isEmpty() ? "'none'" : frameAncestors);
    }

    /** Every line that this thread logs now has the request's id. */
    static void beginRequest() {
        long id = ThreadLocalRandom.current().nextLong();
        MDC.put("request", HexFormat.of().toHexDigits(id));
    }

    static void endRequest() {
        MDC.remove("request");
    }

    static String currentRequestId() {
        return MDC.get("request");
    }

    static void setHeaders(BiConsumer<String, String> response) {
        HEADERS.forEach(response);
        response.accept(ID_HEADER, currentRequestId());
    }
}
