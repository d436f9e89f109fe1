package stones.bench;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Stands before a port on loopback, and holds back all that is sent to it, as a network would. */
final class DelayProxy implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 100, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();

    volatile int delayMillis;

    DelayProxy(int target) throws IOException {
        start(() -> {
            while (true) {
                Socket client = listener.accept();
                Socket server = new Socket(InetAddress.getLoopbackAddress(), target);
                start(() -> copy(client, server, true));
                start(() -> copy(server, client, false));
            }
        });
    }

    int port() {
        return listener.getLocalPort();
    }

    /** A task ends when its socket is closed. Any other failure shows as a failed request. */
    @SuppressWarnings("FutureReturnValueIgnored")
    private void start(Callable<Boolean> task) {
        threads.submit(task);
    }

    private boolean copy(Socket from, Socket to, boolean delayed) throws IOException, InterruptedException {
        try (to) {
            to.setTcpNoDelay(true);
            byte[] buffer = new byte[1 << 16];
            for (int length; (length = from.getInputStream().read(buffer)) > 0; ) {
                if (delayed) {
                    Thread.sleep(delayMillis);
                }
                to.getOutputStream().write(buffer, 0, length);
            }
            return true;
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        threads.shutdown();
    }
}
