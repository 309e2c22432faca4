package wumpus.bsd.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import wumpus.link.SocketLink;
import wumpus.link.Watchdog;
import wumpus.text.Lines;

/** One client of the server, for one game. Whatever it does, only its own connection suffers. */
record Connection(Socket socket, Dialogue dialogue, Duration idleLimit, Consumer<Result> scorer) {
    private static final Duration PARTING_TIME = Duration.ofSeconds(1);
    private static final int PARTING_BYTES = 1 << 20;

    /** Tells a new client why it cannot play, and hangs up. */
    static void turnAway(Socket socket, String why) {
        try (socket) {
            socket.getOutputStream().write(why.getBytes(UTF_8));
            // Closing over unread input would reset the connection, and could lose the message.
            socket.getInputStream().skipNBytes(socket.getInputStream().available());
        } catch (IOException gone) {
            // It did not wait to hear.
        }
    }

    /** Plays the game, scores it, and hangs up. Leaving a game that has begun is a loss. */
    void play() {
        try (socket;
                Watchdog watchdog = new Watchdog(() -> SocketLink.hangUp(socket))) {
            socket.setTcpNoDelay(true);
            socket.setSoTimeout((int) idleLimit.toMillis());
            String parting = converse(watchdog);
            watchdog.arm(PARTING_TIME);
            write(parting);
            socket.shutdownOutput();
            socket.getInputStream().skipNBytes(PARTING_BYTES);
        } catch (IOException gone) {
            // The usual end: the client has closed its side.
        }
        if (dialogue.hasPlayed() && dialogue.result().isEmpty()) {
            scorer.accept(Result.LEFT);
        }
    }

    /** Talks until there is a reason to stop, and returns the last thing to say. */
    private String converse(Watchdog watchdog) throws IOException {
        Lines lines = new Lines(new InputStreamReader(socket.getInputStream(), UTF_8));
        String reply = dialogue.opening();
        try {
            while (!dialogue.isOver()) {
                // Silence ends in a timeout and a message. This is for a client that drips bytes, or never reads.
                watchdog.arm(idleLimit.plus(PARTING_TIME));
                write(reply);
                Optional<String> line = lines.next();
                if (line.isEmpty() || dialogue.result().isPresent()) {
                    return line.orElse("").toLowerCase(Locale.ROOT).startsWith("y") ? Script.ONE_GAME : "";
                }
                reply = dialogue.answer(line.get());
                dialogue.result().ifPresent(scorer);
            }
            return "";
        } catch (SocketTimeoutException idle) {
            return "\nYou have been idle too long. Goodbye.\n";
        } catch (Lines.TooLongException e) {
            return "\nThat was " + e.getMessage() + ". Goodbye.\n";
        }
    }

    private void write(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(UTF_8));
    }
}
