package wumpus.bsd.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.apache.commons.io.IOUtils;
import wumpus.text.Lines;
import wumpus.transport.Watchdog;

/** Plays one game with one client of the server. A client that misbehaves affects only its own connection. */
final class Connection {
    private static final Duration GOODBYE_TIME = Duration.ofSeconds(1);
    private static final int MOST_BYTES_AFTER_GOODBYE = 1 << 20;
    private static final String OUT_OF_TIME = "\nThis game has reached its time limit. Goodbye.\n";

    private final Socket socket;
    private final Server.Limits limits;
    private final Standings standings;
    private final BiConsumer<Result, Standings.Score> log;
    /** The client's name, from the start of its game until the game is scored. */
    private Optional<String> unscored = Optional.empty();

    Connection(Socket socket, Server.Limits limits, Standings standings, BiConsumer<Result, Standings.Score> log) {
        this.socket = socket;
        this.limits = limits;
        this.standings = standings;
        this.log = log;
    }

    /** Tells a new client why it cannot play, and hangs up. */
    static void turnAway(Socket socket, String why) {
        try (socket) {
            socket.getOutputStream().write(why.getBytes(UTF_8));
            // Closing with unread input would reset the connection, and the message could be lost.
            socket.getInputStream().skipNBytes(socket.getInputStream().available());
        } catch (IOException gone) {
            // The client has already left.
        }
    }

    /** Plays the game, scores it, and hangs up. Leaving once the first room has been shown is a loss. */
    void play() {
        try (socket;
                Watchdog watchdog = new Watchdog(() -> IOUtils.closeQuietly(socket), System::nanoTime)) {
            socket.setTcpNoDelay(true);

            String goodbye = converse(new Lines(new InputStreamReader(socket.getInputStream(), UTF_8)), watchdog);
            score(Result.LEFT);
            watchdog.arm(GOODBYE_TIME);
            write(goodbye);
            socket.shutdownOutput();
            socket.getInputStream().skipNBytes(MOST_BYTES_AFTER_GOODBYE);
        } catch (IOException gone) {
            // The usual end: the client has closed its side.
        }
        score(Result.LEFT);
    }

    /** Plays until the game ends or the client leaves or breaks a limit. Returns the last message to send. */
    private String converse(Lines lines, Watchdog watchdog) throws IOException {
        Optional<Dialogue> game = Optional.empty();
        String reply = Script.ASK_INSTRUCTIONS;
        long deadline = System.nanoTime() + limits.game().toNanos();
        try {
            while (game.isEmpty() || !game.get().isOver()) {
                long millis = Math.min(
                        limits.idle().toMillis(), TimeUnit.NANOSECONDS.toMillis(deadline - System.nanoTime()) + 1);
                if (millis <= 0) {
                    return OUT_OF_TIME;
                }
                socket.setSoTimeout((int) millis);
                // The timeout handles a silent client. The watchdog handles one that sends very slowly, or never reads.
                watchdog.arm(GOODBYE_TIME.plusMillis(millis));
                write(reply);
                Optional<String> line = lines.next();
                if (line.isEmpty() || game.flatMap(Dialogue::result).isPresent()) {
                    return line.orElse("").toLowerCase(Locale.ROOT).startsWith("y") ? Script.ONE_GAME : "";
                }
                game = game.or(() -> begin(line.get()));
                reply = game.map(dialogue -> dialogue.answer(line.get()))
                        .orElse(Script.YES_OR_NO + Script.ASK_INSTRUCTIONS);
                game.flatMap(Dialogue::result).ifPresent(this::score);
            }
            return "";
        } catch (SocketTimeoutException idle) {
            return deadline - System.nanoTime() > 0 ? "\nYou have been idle too long. Goodbye.\n" : OUT_OF_TIME;
        } catch (Lines.TooLongException e) {
            return "\nThat was " + e.getMessage() + ". Goodbye.\n";
        }
    }

    /** Starts the game if the line answers the first prompt. The client's name may follow the answer. */
    private Optional<Dialogue> begin(String line) {
        if (!line.matches("(?is)[yn].*")) {
            return Optional.empty();
        }
        Standings.Score before = standings.begin(
                line.replaceFirst("\\S+", ""), socket.getInetAddress().getHostAddress());
        unscored = Optional.of(before.client());
        return Optional.of(new Dialogue(Settings.DEFAULT, standings.dice(before)));
    }

    private void score(Result result) {
        // Hold the lock, so that a client's results are printed in the order in which they were counted.
        synchronized (standings) {
            unscored.ifPresent(client -> log.accept(result, standings.end(client, result)));
        }
        unscored = Optional.empty();
    }

    private void write(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(UTF_8));
    }
}
