package stones.web.http;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.MultipartConfigElement;
import java.io.IOException;
import org.eclipse.jetty.ee11.servlet.ServletContextHandler;
import org.eclipse.jetty.ee11.servlet.ServletHolder;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.server.handler.SizeLimitHandler;
import stones.testcases.BadInputException;
import stones.testcases.Limits;

/** Embedded Jetty around the dispatcher. */
public final class HttpServer implements AutoCloseable {
    static final int MAX_PARTS = 5000;

    private final Server jetty = new Server();
    private final ServerConnector connector;

    public HttpServer(String host, int port, Routes routes, Caller.Directory directory) {
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        connector = new ServerConnector(jetty, new HttpConnectionFactory(http));
        connector.setHost(host);
        connector.setPort(port);
        connector.setAcceptQueueSize(1024);
        jetty.addConnector(connector);

        ServletHolder holder = new ServletHolder(new Dispatcher(routes, directory));
        holder.getRegistration()
                .setMultipartConfig(
                        new MultipartConfigElement(System.getProperty("java.io.tmpdir"), -1, -1, Limits.MIB));
        ServletContextHandler context = new ServletContextHandler();
        context.addServlet(holder, "/*");
        context.setMaxFormKeys(MAX_PARTS);
        context.setMaxFormContentSize(2 * Limits.FILE_BYTES);

        // A backstop for bodies of unknown length. Each route has a lower limit, whose refusal names it.
        SizeLimitHandler limit = new SizeLimitHandler(2L * Limits.FILE_BYTES, -1);
        limit.setHandler(context);
        jetty.setHandler(limit);
        ErrorHandler errors = new ErrorHandler();
        errors.setShowStacks(false);
        errors.setShowCauses(false);
        jetty.setErrorHandler(errors);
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
    }

    /** An address that a browser on this machine can open. */
    public String address() {
        String host = connector.getHost().matches("0\\.0\\.0\\.0|::") ? "127.0.0.1" : connector.getHost();
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + connector.getLocalPort();
    }

    public void join() throws InterruptedException {
        jetty.join();
    }

    @Override
    public void close() {
        try {
            jetty.stop();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}
