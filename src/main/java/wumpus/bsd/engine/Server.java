package wumpus.bsd.engine;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Supplier;
import wumpus.chance.Dice;
import wumpus.text.Text;

/** Serves one fresh game to each connection, each on its own thread, and keeps the score. */
public final class Server implements AutoCloseable {
    private static final int MAX_CLIENTS = 200;

    private final ServerSocket listener;
    private final Duration idleLimit;
    private final Consumer<String> log;
    private final Semaphore seats = new Semaphore(MAX_CLIENTS);
    private long games;
    private long wins;

    /** Starts to listen. A client may take {@code idleLimit} over each line. Each result is a line for the log. */
    public Server(InetSocketAddress address, Duration idleLimit, Consumer<String> log) throws IOException {
        this.idleLimit = idleLimit;
        this.log = log;
        try {
            listener = new ServerSocket(address.getPort(), 2 * MAX_CLIENTS, address.getAddress());
        } catch (IOException e) {
            throw new IOException(
                    "cannot listen on " + address.getHostString() + " port " + address.getPort() + ": " + Text.cause(e),
                    e);
        }
    }

    /** Returns the port that it listens on. */
    public int port() {
        return listener.getLocalPort();
    }

    /** Serves until closed, with the dice of each game from a supplier. */
    public void serve(Supplier<Dice> dice) throws IOException {
        while (true) {
            Socket socket;
            try {
                socket = listener.accept();
            } catch (IOException e) {
                if (listener.isClosed()) {
                    return;
                }
                throw e;
            }
            if (seats.tryAcquire()) {
                Dialogue dialogue = new Dialogue(Settings.DEFAULT, dice.get());
                Thread thread = new Thread(() -> host(socket, dialogue));
                thread.setDaemon(true);
                thread.start();
            } else {
                Connection.turnAway(socket, "Sorry, the cave is full. Please try again in a moment.\n");
            }
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }

    private void host(Socket socket, Dialogue dialogue) {
        String client = socket.getInetAddress().getHostAddress();
        try {
            new Connection(socket, dialogue, idleLimit, result -> score(client, result)).play();
        } finally {
            seats.release();
        }
    }

    private synchronized void score(String client, Result result) {
        games++;
        wins += result == Result.WON ? 1 : 0;
        log.accept(String.format(
                Locale.ROOT,
                "%s %s; %d won of %d (%.1f%%)",
                client,
                result.phrase(),
                wins,
                games,
                100.0 * wins / games));
    }
}
