package stones.web.http.server;

import static java.util.stream.Collectors.joining;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.time.Clock;
import java.util.Optional;
import stones.web.common.Caller;
import stones.web.common.Refusal;
import stones.web.common.limits.BusyException;
import stones.web.common.limits.WorkLimiter;
import stones.web.common.limits.WorkPermit;
import stones.web.http.Reply;
import stones.web.http.Route;
import stones.web.http.Routes;

/** The servlet behind every route. It identifies the caller, admits them, receives the body, and sends the handler's reply. */
final class Dispatcher extends HttpServlet {
    private final Site site;
    private final Routes routes;
    private final Authenticator authenticator;
    private final FramePolicy frames;
    private final WorkLimiter limiter;
    private final BodyReceiver bodies;
    private final RepeatedForms repeatedForms;

    Dispatcher(Site site, Routes routes, HttpServer.Policies policies, WorkLimiter limiter, Clock clock) {
        this.site = site;
        this.routes = routes;
        authenticator = policies.authenticator();
        frames = policies.frames();
        this.limiter = limiter;
        bodies = new BodyReceiver(clock);
        repeatedForms = new RepeatedForms(clock);
    }

    @Override
    protected void service(HttpServletRequest servlet, HttpServletResponse response) throws IOException {
        Optional<Route<?>> route = routes.find(servlet.getMethod(), servlet.getPathInfo());
        servlet.setAttribute(RequestFilter.ROUTE, route.map(Route::toString).orElse(Monitor.NO_ROUTE));
        int maxBytes = route.map(found -> found.maxBytes()).orElse(0);
        try (WorkPermit permit = limiter.newPermit();
                ReceivedBody body = new ReceivedBody(servlet, maxBytes, permit, routes.fieldLabels())) {
            IncomingRequest request = new IncomingRequest(servlet, site, route, body, permit);
            try {
                send(request, answer(request, route), response);
            } catch (IOException e) {
                // The client has gone.
            } catch (RuntimeException | OutOfMemoryError e) {
                // The reply failed while it was being written. Jetty cuts off one that has begun.
                if (response.isCommitted()) {
                    throw e;
                }
                response.reset();
                RequestFilter.setHeaders(response::setHeader);
                ReplySender.send(request, ErrorReply.of(e).asJson(), response);
            }
        }
    }

    private Reply answer(IncomingRequest request, Optional<Route<?>> route) {
        Reply reply;
        String frameAncestors = "";
        try {
            identifyCaller(request, route.map(found -> found.isUrgent()).orElse(false));
            frameAncestors = route.flatMap(found -> found.frameOrigins(frames::origins))
                    .map(origins -> origins.apply(request))
                    .orElse("");
            reply = route.isPresent() ? runOrLeaveFrame(route.get(), request) : refuseUnknownRoute(request);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            request.body.close();
            bodies.discard(request);
            reply = refuse(request, ErrorReply.of(e));
        }
        if (!frameAncestors.isEmpty()) {
            reply.header(
                    "Content-Security-Policy",
                    RequestFilter.pagePolicy(reply.parts().formTarget(), frameAncestors));
        }
        // Any reply may hold a secret, and the Back button must show no page after a sign-out.
        return PageRenderer.render(request, reply.header("Cache-Control", "no-store"));
    }

    private void identifyCaller(IncomingRequest request, boolean urgent) {
        if (request.isApi()) {
            String header = request.header("Authorization");
            boolean bearer = header.regionMatches(true, 0, "Bearer ", 0, 7);
            request.caller = bearer ? authenticator.byToken(header.substring(7).strip()) : Optional.empty();
        } else {
            request.signIn = authenticator.byCookie(request);
            request.caller = request.signIn.map(Authenticator.SignIn::caller);
        }
        request.caller.ifPresentOrElse(
                caller -> {
                    request.servlet.setAttribute(RequestFilter.ACCOUNT, caller.id());
                    request.permit().assignTo(caller.id(), urgent);
                },
                () -> request.permit().assignToVisitor(request.clientAddress()));
    }

    private Reply runOrLeaveFrame(Route<?> route, IncomingRequest request) throws IOException {
        return request.isFramed() && route.frameOrigins(frames::origins).isEmpty()
                ? frames.inPlaceOf(request, () -> run(route, request))
                : run(route, request);
    }

    private Reply refuse(IncomingRequest request, ErrorReply error) {
        try {
            return error.status() == 401 && !request.wantsJson()
                    ? authenticator.askToSignIn(request)
                    : error.forRequest(request);
        } catch (Refusal e) {
            return ErrorReply.of(e).forRequest(request);
        }
    }

    private <T> Reply run(Route<T> route, IncomingRequest request) throws IOException {
        request.caller
                .map(Caller::scope)
                .filter(scope -> !scope.isEmpty() && !scope.equals(route.scope()))
                .ifPresent(scope -> {
                    throw Refusal.forbidden("This token has the scope " + scope + ", and can do nothing else.");
                });
        T admitted = route.access().admit(request);
        if (request.isApi() && !route.method().equals("GET")) {
            ApiDocument.requireKnownQuery(route, request.query());
        }

        // The body comes before any heavy work, so that a slow client never holds a permit.
        bodies.receive(request);
        request.permit().stopWhen(new HangUpCheck(request.servlet));
        try {
            if (!route.needsFormToken()) {
                return route.handler().handle(request, admitted);
            }
            Route.Action action = () -> {
                FormToken.verify(request);
                if (route.formPage().isPresent() && request.form().flag("edit")) {
                    return PageRenderer.renderForm(
                            request, route.formPage().get().handle(request, admitted), "");
                }
                return route.handler().handle(request, admitted);
            };
            // Files are not compared, and the forms that take them are safe to repeat.
            boolean repeatable =
                    route.isRepeatable() || !request.body.files(false).isEmpty();
            return repeatable ? action.run() : repeatedForms.once(request, action);
        } catch (RuntimeException e) {
            ErrorReply error = ErrorReply.of(e);
            if (route.formPage().isEmpty() || request.wantsJson() || !error.allowsAnotherTry()) {
                return refuse(request, error);
            }
            Reply formAgain = error.applyTo(route.formPage().get().handle(request, admitted));
            return PageRenderer.renderForm(request, formAgain, error.detail());
        }
    }

    private Reply refuseUnknownRoute(IncomingRequest request) {
        String methods = routes.at(request.servlet.getPathInfo())
                .map(route -> route.method())
                .collect(joining(", "));
        if (methods.isEmpty()) {
            throw Refusal.notFound("page at this address");
        }
        ErrorReply error = ErrorReply.of(405, "This address takes only " + methods + ".");
        return error.forRequest(request).header("Allow", methods);
    }

    /** A heavy reply is first written to disk, so that a client who reads slowly holds neither its permit nor its heap. */
    private static void send(IncomingRequest request, Reply reply, HttpServletResponse response) throws IOException {
        try (Spool spool = new Spool()) {
            if (request.permit().isHeavy() && fitsOnDisk(reply, spool)) {
                reply.body(out -> {
                    try (InputStream in = spool.open()) {
                        in.transferTo(out);
                    }
                });
                request.body.close();
                request.permit().close();
            }
            ReplySender.send(request, reply, response);
        }
    }

    private static boolean fitsOnDisk(Reply reply, Spool spool) throws IOException {
        try {
            spool.fill(reply.parts().body());
            return true;
        } catch (BusyException e) {
            return false;
        }
    }
}
