package wumpus.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What the benchmarks of the jar share. */
final class Timing {
    private Timing() {}

    /** Returns the time from launching the game to its first frame. */
    static double firstFrame(String... arguments) throws Exception {
        return firstFrame(Jar.STATE, Jar.command(arguments));
    }

    static double firstFrame(Path state, List<String> command) throws Exception {
        long start = System.nanoTime();
        try (Pty pty = new Pty(Map.of("XDG_STATE_HOME", state.toString()), command)) {
            pty.awaitWritten(" help");
            double millis = millisSince(start);
            pty.type("q").exitCode();
            return millis;
        }
    }

    static void report(String name, double millis, String baseName, double base) {
        System.out.printf(
                Locale.ROOT, "%s %.2f ms, %s %.2f ms: %.2f times%n", name, millis, baseName, base, millis / base);
    }

    static double millisSince(long start) {
        return (System.nanoTime() - start) / 1e6;
    }

    static double median(double[] values) {
        Arrays.sort(values);
        return values[values.length / 2];
    }
}
