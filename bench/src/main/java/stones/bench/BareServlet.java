package stones.bench;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import org.eclipse.jetty.ee11.servlet.ServletContextHandler;
import org.eclipse.jetty.server.Server;

/** The baseline: a servlet that commits one row per request, as durably as the judge does, and does nothing else. */
public final class BareServlet extends HttpServlet {
    private final PreparedStatement insert;

    private BareServlet(PreparedStatement insert) {
        this.insert = insert;
    }

    public static void main(String[] args) throws Exception {
        Connection connection =
                DriverManager.getConnection("jdbc:sqlite:" + args[0] + "?journal_mode=WAL&synchronous=FULL");
        try (Statement statement = connection.createStatement()) {
            statement.execute("create table submission (id integer primary key autoincrement, answer blob)");
        }
        ServletContextHandler context = new ServletContextHandler();
        context.addServlet(
                new BareServlet(connection.prepareStatement("insert into submission (answer) values (?)")), "/*");
        Server server = new Server(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        server.setHandler(context);
        server.start();
        System.out.println("At http://127.0.0.1:" + server.getURI().getPort());
    }

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        byte[] answer = request.getInputStream().readAllBytes();
        synchronized (insert) {
            try {
                insert.setBytes(1, answer);
                insert.executeUpdate();
            } catch (SQLException e) {
                throw new IOException(e);
            }
        }
        response.setStatus(201);
    }
}
