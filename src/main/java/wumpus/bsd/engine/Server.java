package wumpus.bsd.engine;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import wumpus.text.Text;

/** Serves one fresh game to each connection, each on its own thread. */
public final class Server implements AutoCloseable {
    private static final int MAX_CLIENTS = 200;
    private static final Duration PAUSE_WHEN_FULL = Duration.ofMillis(100);

    /** How long a client may take over a line, and over its whole game. */
    public record Limits(Duration idle, Duration game) {}

    /** Hears of each game as it ends, with its client's score. */
    public interface Listener {
        /** Is called by one thread at a time. */
        void ended(Result result, Standings.Score score);
    }

    private final ServerSocket serverSocket;
    private final Limits limits;
    private final Semaphore seats = new Semaphore(MAX_CLIENTS);

    /** Starts to listen. */
    public Server(InetSocketAddress address, Limits limits) throws IOException {
        this.limits = limits;
        try {
            // The JDK opens files when it first closes a socket, which it could never do once they had run out.
            new ServerSocket(0, 1, address.getAddress()).close();
            serverSocket = new ServerSocket(address.getPort(), 2 * MAX_CLIENTS, address.getAddress());
        } catch (IOException e) {
            throw new IOException(
                    "cannot listen on " + address.getHostString() + " port " + address.getPort() + ": " + Text.cause(e),
                    e);
        }
    }

    /** Returns the port that it listens on. */
    public int port() {
        return serverSocket.getLocalPort();
    }

    /** Serves until closed or no longer wanted, and keeps the standings. */
    public void serve(Standings standings, Listener log, BooleanSupplier isWanted) {
        while (isWanted.getAsBoolean()) {
            Socket socket;
            try {
                socket = serverSocket.accept();
            } catch (IOException e) {
                if (serverSocket.isClosed()) {
                    return;
                }
                // Most likely the system has no more files to give. The client waits in line until a game ends.
                LockSupport.parkNanos(PAUSE_WHEN_FULL.toNanos());
                continue;
            }
            if (seats.tryAcquire()) {
                Thread thread = new Thread(() -> host(new Connection(socket, limits, standings, log)));
                thread.setDaemon(true);
                thread.start();
            } else {
                Connection.turnAway(socket, "Sorry, the cave is full. Please try again in a moment.\n");
            }
        }
    }

    @Override
    public void close() throws IOException {
        serverSocket.close();
    }

    private void host(Connection connection) {
        try {
            connection.play();
        } finally {
            seats.release();
        }
    }
}
