package stones.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The one servlet: finds the route, admits the caller, and turns every refusal and fault into a reply. */
final class Dispatcher extends HttpServlet {
    private static final Logger LOG = LoggerFactory.getLogger(Dispatcher.class);
    private static final Map<String, String> HEADERS = Map.of(
            "Content-Security-Policy",
                    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
                            + "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
            "X-Content-Type-Options", "nosniff",
            "Referrer-Policy", "same-origin",
            "Cache-Control", "private, no-cache");

    /** After these, the same form can be mended or sent again. */
    private static final Set<Integer> MENDABLE = Set.of(409, 413, 422, 429, 503);

    private final Routes routes;
    private final Caller.Directory directory;

    Dispatcher(Routes routes, Caller.Directory directory) {
        this.routes = routes;
        this.directory = directory;
    }

    @Override
    protected void service(HttpServletRequest servlet, HttpServletResponse response) throws IOException {
        HEADERS.forEach(response::setHeader);
        Request request = new Request(servlet, Optional.empty());
        Reply reply;
        try {
            request = new Request(servlet, identify(servlet));
            reply = route(servlet, request);
        } catch (IOException | RuntimeException e) {
            RequestBody.drain(servlet);
            reply = refuse(servlet, request, Refusal.of(e).orElseGet(() -> fault(e)));
        }
        reply.send(response, servlet.isSecure());
    }

    private Optional<Caller> identify(HttpServletRequest servlet) {
        if (!Request.isApi(servlet)) {
            boolean asset = String.valueOf(servlet.getPathInfo()).startsWith("/assets/");
            return asset
                    ? Optional.empty()
                    : Cookies.find(servlet, Cookies.SIGN_IN).flatMap(directory::bySignIn);
        }
        String header = requireNonNullElse(servlet.getHeader("Authorization"), "");
        return header.regionMatches(true, 0, "Bearer ", 0, 7)
                ? directory.byToken(header.substring(7).strip())
                : Optional.empty();
    }

    private Reply route(HttpServletRequest servlet, Request request) throws IOException {
        List<String> segments =
                List.of(requireNonNullElse(servlet.getPathInfo(), "/").split("/", -1));
        String method = servlet.getMethod().equals("HEAD") ? "GET" : servlet.getMethod();
        List<String> allowed = new ArrayList<>();
        for (Routes.Route route : routes.all()) {
            Optional<Map<String, String>> values = route.match(segments);
            if (values.isPresent() && route.method().equals(method)) {
                request.bind(route, values.get());
                return run(route, request);
            }
            values.ifPresent(found -> allowed.add(route.method()));
        }
        if (allowed.isEmpty()) {
            throw Refusal.notFound("page at this address");
        }
        String methods = String.join(", ", allowed);
        return refuse(servlet, request, new Refusal(405, "This address takes only " + methods + "."))
                .header("Allow", methods);
    }

    private static Reply run(Routes.Route route, Request request) throws IOException {
        route.access.admit(request.visitor());
        if (!request.isApi() && !route.method().equals("GET") && route.access != Access.PUBLIC) {
            request.requireOwnForm();
        }
        try {
            return route.handler.handle(request);
        } catch (RuntimeException e) {
            Refusal refusal = Refusal.of(e).orElseThrow(() -> e);
            if (route.form == null || request.wantsJson() || !MENDABLE.contains(refusal.status())) {
                throw refusal;
            }
            request.showError(refusal.detail());
            return refusal.applyTo(route.form.handle(request));
        }
    }

    private static Reply refuse(HttpServletRequest servlet, Request request, Refusal refusal) {
        if (request.wantsJson()) {
            return refusal.document();
        }
        if (refusal.status() == 401) {
            String here =
                    servlet.getRequestURI() + (servlet.getQueryString() == null ? "" : "?" + servlet.getQueryString());
            return servlet.getMethod().equals("GET")
                    ? Reply.redirect("/sign-in?next=" + URLEncoder.encode(here, UTF_8))
                    : Reply.redirect("/sign-in")
                            .notice(
                                    "You were signed out, so the form was not sent. Sign in, then go back and send it again.");
        }
        return refusal.applyTo(request.page("error", Map.of("refusal", refusal)));
    }

    private static Refusal fault(Exception e) {
        LOG.error("A request failed", e);
        return new Refusal(
                500, "The judge failed at this, through no fault of yours. No attempt was used. Please try again.");
    }
}
