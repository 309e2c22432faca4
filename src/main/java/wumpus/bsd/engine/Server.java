package wumpus.bsd.engine;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import wumpus.text.Text;
import wumpus.transport.Daemons;

/** Serves one fresh game to each connection, each on its own thread. */
public final class Server implements AutoCloseable {
    private static final int MAX_CLIENTS = 200;
    private static final Duration PAUSE_WHEN_FULL = Duration.ofMillis(100);

    /** How long a client may take to send one line, and to play its whole game. */
    public record Limits(Duration idle, Duration game) {}

    private final ServerSocket serverSocket;
    private final Limits limits;
    private final Semaphore freePlaces = new Semaphore(MAX_CLIENTS);

    public Server(InetSocketAddress address, Limits limits) throws IOException {
        this.limits = limits;
        try {
            // The JDK opens files the first time it closes a socket. Do that now, as later no file handles may be left.
            new ServerSocket(0, 1, address.getAddress()).close();
            serverSocket = new ServerSocket(address.getPort(), 2 * MAX_CLIENTS, address.getAddress());
        } catch (IOException e) {
            throw new IOException(
                    "cannot listen on " + address.getHostString() + " port " + address.getPort() + ": " + Text.cause(e),
                    e);
        }
    }

    public int port() {
        return serverSocket.getLocalPort();
    }

    /** Accepts clients until it is closed or told to stop. {@code log} gets each result, from one thread at a time. */
    public void serve(Standings standings, BiConsumer<Result, Standings.Score> log, BooleanSupplier shouldContinue) {
        while (shouldContinue.getAsBoolean()) {
            Socket socket;
            try {
                socket = serverSocket.accept();
            } catch (IOException e) {
                if (serverSocket.isClosed()) {
                    return;
                }
                // Most likely the system has run out of file handles. The client waits until another game ends.
                LockSupport.parkNanos(PAUSE_WHEN_FULL.toNanos());
                continue;
            }
            if (freePlaces.tryAcquire()) {
                Connection connection = new Connection(socket, limits, standings, log);
                Daemons.create("client", () -> host(connection)).start();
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
            freePlaces.release();
        }
    }
}
