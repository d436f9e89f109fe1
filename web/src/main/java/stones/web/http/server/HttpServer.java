package stones.web.http.server;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.DispatcherType;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.ee11.servlet.ResourceServlet;
import org.eclipse.jetty.ee11.servlet.ServletContextHandler;
import org.eclipse.jetty.http.HttpURI;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.EagerContentHandler;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.server.handler.QoSHandler;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.resource.ResourceFactory;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import stones.testcases.BadInputException;
import stones.web.common.limits.WorkLimiter;
import stones.web.common.limits.WorkSize;
import stones.web.http.Routes;

/** Embedded Jetty, with the handlers that stand in front of the dispatcher. */
public final class HttpServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(HttpServer.class);

    private static final int MAX_CONNECTIONS = 4000;

    /** The styles, scripts and images in the jar, which Jetty serves without the dispatcher. */
    public static final String ASSETS_ROUTE = "GET /assets/{file}";

    /** This is more than can wait at all the concurrency limits together, so some threads are always left for small requests. */
    private static final int MAX_RUNNING = 1500;

    private static final int STOP_SECONDS = 30;

    private final Server jetty = new Server(new QueuedThreadPool(MAX_RUNNING + 50));
    private final ServerConnector connector;
    private final SlowClients slowClients;
    private final Site site;

    private final GracefulHandler inFlight = new GracefulHandler() {
        @Override
        protected void handleShutdownRejection(Request request, Response response, Callback callback) {
            Response.writeError(request, response, callback, 503);
        }
    };

    /** What the features decide for every route. */
    public record Policies(Authenticator authenticator, FramePolicy frames) {}

    public HttpServer(
            Listener where, Routes routes, Policies policies, WorkLimiter limiter, Monitor monitor, Clock clock) {
        site = where.site();
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        // Behind a proxy, a connection carries many users' headers. Keeping them takes longer than parsing them.
        http.setHeaderCacheSize(0);
        connector = new ServerConnector(jetty, new HttpConnectionFactory(http));
        connector.setHost(where.host());
        connector.setPort(where.port());
        connector.setAcceptQueueSize(1024);
        // Only a backstop for SlowClients, and longer than any request takes.
        connector.setIdleTimeout(Duration.ofHours(1).toMillis());
        jetty.addConnector(connector);
        slowClients = new SlowClients(connector);
        jetty.addBean(new NetworkConnectionLimit(MAX_CONNECTIONS, connector));

        Handler servlets = servlets(
                new Dispatcher(site, routes, policies, limiter, clock), new RequestFilter(site, routes, monitor));
        inFlight.setHandler(withoutPrefix(awaitingSmallBodies(queued(new ChunkedBodyLimit(routes, servlets)))));
        jetty.setHandler(inFlight);
        jetty.setErrorHandler(new JettyErrorHandler(monitor));
    }

    private static Handler servlets(Dispatcher dispatcher, RequestFilter filter) {
        ServletContextHandler context = new ServletContextHandler();

        context.setBaseResource(ResourceFactory.of(context).newClassLoaderResource("stones/assets"));
        context.addFilter(filter, "/*", EnumSet.of(DispatcherType.REQUEST));
        context.addServlet(ResourceServlet.class, "/assets/*")
                .setInitParameters(Map.of("etags", "true", "dirAllowed", "false"));
        context.addServlet(dispatcher, "/*");
        return context;
    }

    private Handler withoutPrefix(Handler next) {
        return new Handler.Wrapper(next) {
            @Override
            public boolean handle(Request request, Response response, Callback callback) throws Exception {
                HttpURI uri = request.getHttpURI();
                HttpURI cut = HttpURI.build(uri).path(site.withoutPrefix(uri.getPath()));
                return super.handle(Request.serveAs(request, cut), response, callback);
            }
        };
    }

    /** A small body is awaited without a thread. */
    private static Handler awaitingSmallBodies(Handler next) {
        EagerContentHandler eager = new EagerContentHandler(
                next, new EagerContentHandler.RetainedContentLoaderFactory(2 * WorkSize.SMALL.maxBytes, 0, false));
        eager.include(request -> ReceivedBody.isSmall(request.getLength()));
        return eager;
    }

    private static Handler queued(Handler next) {
        QoSHandler queue = new QoSHandler(next) {
            @Override
            protected void reject(Request request, Response response, Callback callback, int status) {
                Response.writeError(request, response, callback, 503);
            }
        };
        queue.setMaxRequestCount(MAX_RUNNING);
        queue.setMaxSuspendedRequestCount(MAX_CONNECTIONS / 2);
        queue.setMaxSuspend(Duration.ofSeconds(20));
        return queue;
    }

    public void start() {
        try {
            connector.open();
        } catch (IOException | IllegalArgumentException e) {
            String cause =
                    requireNonNullElse(requireNonNullElse(e.getCause(), e).getMessage(), "unknown host");
            throw new BadInputException("Cannot listen on " + connector.getHost() + ":" + connector.getPort() + " ("
                    + cause + "). Choose another --port or --host.");
        }
        try {
            jetty.start();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
        slowClients.run();
    }

    /** Counts a second against each client that the server waits for, as it does by itself once a second. */
    public void countSecondForSlowClients() {
        slowClients.countOneSecond();
    }

    /** An address that a browser on this machine can open. */
    public String address() {
        String host = connector.getHost().matches("0\\.0\\.0\\.0|::") ? "127.0.0.1" : connector.getHost();
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + connector.getLocalPort()
                + site.prefix();
    }

    /** What links start with. */
    public String url() {
        return site.url().orElseGet(this::address);
    }

    public void join() throws InterruptedException {
        jetty.join();
    }

    /** Refuses new requests, and finishes those in flight. */
    @Override
    public void close() {
        try {
            try {
                inFlight.shutdown().get(STOP_SECONDS, TimeUnit.SECONDS);
            } catch (TimeoutException e) {
                LOG.warn("Stopping with {} requests unfinished", inFlight.getCurrentRequestCount());
            }
            jetty.stop();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}
