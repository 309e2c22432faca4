package wumpus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.pty4j.PtyProcess;
import com.pty4j.PtyProcessBuilder;
import com.pty4j.WinSize;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jline.builtins.ScreenTerminal;

/** Runs a program in a real pseudo-terminal, and reads its screen as a person would see it. */
final class Pty implements AutoCloseable {

    private final PtyProcess process;
    private final ScreenTerminal screen = new ScreenTerminal(80, 24);
    private final StringBuilder raw = new StringBuilder();
    private boolean ended;

    Pty(Map<String, String> settings, List<String> command) throws IOException {
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.remove("NO_COLOR");
        environment.put("TERM", "xterm-256color");
        environment.put("XDG_STATE_HOME", Jar.STATE.toString());
        environment.putAll(settings);
        process = new PtyProcessBuilder(command.toArray(String[]::new))
                .setEnvironment(environment)
                .setInitialColumns(80)
                .setInitialRows(24)
                // Without this, about one launch in 3,000 seems to end before it has written anything.
                .setUnixOpenTtyToPreserveOutputAfterTermination(true)
                .start();
        Thread reader = new Thread(this::copyOutput);
        reader.setDaemon(true);
        reader.start();
    }

    static Pty jar(String... arguments) throws IOException {
        return new Pty(Map.of(), Jar.command(arguments));
    }

    Pty type(String keys) throws IOException {
        process.getOutputStream().write(keys.getBytes(UTF_8));
        process.getOutputStream().flush();
        return this;
    }

    /** Waits until the screen shows every one of some texts, and returns it. */
    synchronized String await(String... texts) throws InterruptedException {
        awaitThat(() -> Stream.of(texts).allMatch(screen.toString()::contains));
        assertThat(screen.toString()).contains(texts);
        return screen.toString();
    }

    /** Waits until the program has written a text, and forgets all that it wrote up to there. */
    synchronized void awaitWritten(String text) throws InterruptedException {
        awaitThat(() -> raw.indexOf(text) >= 0);
        assertThat(raw).contains(text);
        raw.delete(0, raw.indexOf(text) + text.length());
    }

    synchronized String written() {
        return raw.toString();
    }

    synchronized void resize(int columns, int rows) {
        screen.setSize(columns, rows);
        process.setWinSize(new WinSize(columns, rows));
    }

    long pid() {
        return process.pid();
    }

    synchronized int exitCode() throws InterruptedException {
        awaitThat(() -> ended);
        assertThat(ended).as("the program ended").isTrue();
        return process.waitFor();
    }

    /** Ends the program, and waits for that: until then it holds its files and their locks. */
    @Override
    public void close() throws InterruptedException {
        assertThat(process.destroyForcibly().waitFor(20, TimeUnit.SECONDS))
                .as("the program ended")
                .isTrue();
    }

    private synchronized void awaitThat(BooleanSupplier condition) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(20);
        while (!condition.getAsBoolean() && !ended && System.nanoTime() < deadline) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
    }

    private void copyOutput() {
        byte[] buffer = new byte[1 << 16];
        try (InputStream output = process.getInputStream()) {
            for (int count = output.read(buffer); count >= 0; count = output.read(buffer)) {
                receive(new String(buffer, 0, count, UTF_8), false);
            }
        } catch (IOException closed) {
            // The end of a pseudo-terminal's output may come as an error.
        }
        receive("", true);
    }

    private synchronized void receive(String text, boolean last) {
        raw.append(text);
        screen.write(text);
        ended = last;
        notifyAll();
    }
}
