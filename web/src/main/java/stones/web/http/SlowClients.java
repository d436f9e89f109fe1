package stones.web.http;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.io.AbstractEndPoint;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Connector;
import org.jspecify.annotations.Nullable;

/**
 * Closes a connection that keeps the server waiting, whether for headers, a body, or room for a reply. Jetty's idle
 * time-out would not, as one byte now and then resets it. Each second of waiting spends patience, and bytes earn it back.
 */
final class SlowClients implements Runnable {
    private static final int PATIENCE_SECONDS = 20;
    private static final int MIN_BYTES_A_SECOND = 1000;

    private record Seen(long requests, long bytes, double patience) {}

    private final Connector connector;
    private Map<EndPoint, Seen> seen = Map.of();

    SlowClients(Connector connector) {
        this.connector = connector;
    }

    @Override
    public void run() {
        Map<EndPoint, Seen> now = new HashMap<>();
        for (EndPoint client : connector.getConnectedEndPoints()) {
            Connection connection = client.getConnection();
            if (connection != null) {
                Seen next = next(client, connection, seen.get(client));
                now.put(client, next);
                if (next.patience <= 0) {
                    client.close(new TimeoutException("the client is too slow"));
                }
            }
        }
        seen = now;
        connector.getScheduler().schedule(this, 1, TimeUnit.SECONDS);
    }

    private static Seen next(EndPoint client, Connection connection, @Nullable Seen before) {
        long requests = connection.getMessagesIn();
        long bytes = connection.getBytesIn() + connection.getBytesOut();
        boolean waitedFor = client.isFillInterested()
                || (client instanceof AbstractEndPoint end
                        && end.getWriteFlusher().isPending());
        if (before == null || before.requests != requests) {
            return new Seen(requests, bytes, PATIENCE_SECONDS);
        }
        double earned = (double) (bytes - before.bytes) / MIN_BYTES_A_SECOND;
        return new Seen(requests, bytes, Math.min(PATIENCE_SECONDS, before.patience + earned - (waitedFor ? 1 : 0)));
    }
}
