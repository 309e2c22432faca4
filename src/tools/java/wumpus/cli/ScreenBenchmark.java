package wumpus.cli;

import java.nio.file.Files;
import java.nio.file.Path;

/** Measures a key at size 100 against one at size 6. */
public final class ScreenBenchmark {

    private static final int KEYS = 4_000;

    private ScreenBenchmark() {}

    public static void main(String[] args) throws Exception {

        Timing.report("a key at size 100", key(100), "at size 6", key(6));
    }

    /** Returns the median time from a key to its frame, pacing two rooms in the middle of a cave. */
    private static double key(int size) throws Exception {
        StringBuilder map = new StringBuilder((".".repeat(size) + "\n").repeat(size));
        map.replace(0, 6, "WGPPBB").setCharAt((size + 1) * (size / 2) + size / 2, '*');
        Path cave = Files.writeString(Path.of("target", "benchmark-cave.txt"), map);
        double[] times = new double[KEYS];
        try (Pty pty = Pty.jar("-Xmx64m", "--cave", cave.toString())) {
            pty.awaitWritten(" quit");
            for (int i = 0; i < KEYS; i++) {
                long start = System.nanoTime();
                pty.type(i % 2 == 0 ? "d" : "a").await("column " + (size / 2 + 2 - i % 2));
                times[i] = Timing.millisSince(start);
            }
        }
        return Timing.median(times);
    }
}
