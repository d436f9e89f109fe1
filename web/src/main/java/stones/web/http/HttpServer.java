package stones.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.ee11.servlet.ServletContextHandler;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.EagerContentHandler;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.server.handler.QoSHandler;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import stones.testcases.BadInputException;
import stones.testcases.Json;
import stones.web.load.Lane;

/** Embedded Jetty around the dispatcher. */
public final class HttpServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(HttpServer.class);

    private static final int MAX_CONNECTIONS = 4000;

    /** More than can wait at all the bounds together, so that some are always left for light requests. */
    private static final int MAX_RUNNING = 350;

    private static final int STOP_SECONDS = 30;

    private final Server jetty = new Server(new QueuedThreadPool(MAX_RUNNING + 50));
    private final ServerConnector connector;
    private final Site site;

    private final GracefulHandler inFlight = new GracefulHandler() {
        @Override
        protected void handleShutdownRejection(
                org.eclipse.jetty.server.Request request, Response response, Callback callback) {
            Response.writeError(request, response, callback, 503);
        }
    };

    public HttpServer(Listener listener, Routes routes, Caller.Directory directory, Monitor monitor, Clock clock) {
        site = listener.site();
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        connector = new ServerConnector(jetty, new HttpConnectionFactory(http));
        connector.setHost(listener.host());
        connector.setPort(listener.port());
        connector.setAcceptQueueSize(1024);
        // Only a backstop for SlowClients, and longer than any request takes.
        connector.setIdleTimeout(Duration.ofHours(1).toMillis());
        jetty.addConnector(connector);
        jetty.addBean(new NetworkConnectionLimit(MAX_CONNECTIONS, connector));

        ServletContextHandler context = new ServletContextHandler();
        context.addServlet(new Dispatcher(site, routes, directory, monitor, clock), "/*");
        inFlight.setHandler(eager(queued(context)));
        jetty.setHandler(inFlight);
        jetty.setErrorHandler((request, response, callback) -> refuse(request, response, callback, monitor));
    }

    /** A small body is awaited without a thread. */
    private static Handler eager(Handler next) {
        EagerContentHandler eager = new EagerContentHandler(
                next, new EagerContentHandler.RetainedContentLoaderFactory(2 * Lane.LIGHT.maxSize, 0, false));
        eager.include(request -> RequestBody.isSmall(request.getLength()));
        return eager;
    }

    private static Handler queued(Handler next) {
        QoSHandler queue = new QoSHandler(next) {
            @Override
            protected void reject(
                    org.eclipse.jetty.server.Request request, Response response, Callback callback, int status) {
                Response.writeError(request, response, callback, 503);
            }
        };
        queue.setMaxRequestCount(MAX_RUNNING);
        queue.setMaxSuspendedRequestCount(MAX_CONNECTIONS / 2);
        queue.setMaxSuspend(Duration.ofSeconds(20));
        return queue;
    }

    /** For what Jetty turns away before the dispatcher sees it. */
    private static boolean refuse(
            org.eclipse.jetty.server.Request request, Response response, Callback callback, Monitor monitor) {
        int status = response.getStatus();
        String detail = status == 503
                ? "The judge is overloaded or stopping. Nothing was stored. Please try again in a moment."
                : "The request cannot be served: " + request.getAttribute(ErrorHandler.ERROR_MESSAGE) + ".";
        Dispatcher.HEADERS.forEach(response.getHeaders()::put);
        response.getHeaders()
                .put(
                        "X-Request-Id",
                        monitor.recordRefusal(status, org.eclipse.jetty.server.Request.getRemoteAddr(request)));
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, Refusal.TYPE);
        if (status == 503) {
            response.getHeaders().put(HttpHeader.RETRY_AFTER, Refusal.RETRY_SECONDS);
        }
        response.write(true, UTF_8.encode(Json.text(new Refusal(status, detail).problem())), callback);
        return true;
    }

    public void start() {
        try {
            connector.open();
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInputException("Cannot listen on " + connector.getHost() + ":" + connector.getPort() + " ("
                    + requireNonNullElse(requireNonNullElse(e.getCause(), e).getMessage(), "unknown host")
                    + "). Choose another --port or --host.");
        }
        try {
            jetty.start();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
        new SlowClients(connector).run();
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
