package wumpus.cli;

import java.nio.file.Files;
import java.nio.file.Path;

/** Measures a key at size 100 against one at size 6, and against one with candidates on. */
public final class ScreenBenchmark {

    private static final int KEYS = 4_000;

    private ScreenBenchmark() {}

    public static void main(String[] args) throws Exception {

        double plain = key(100, "");
        Timing.report("a key at size 100", plain, "at size 6", key(6, ""));
        Timing.report("a key at size 100 with candidates", key(100, "c"), "without", plain);
    }

    /** Returns the median time from a key to its frame, pacing two rooms in the middle of a cave. */
    private static double key(int size, String firstKeys) throws Exception {
        StringBuilder map = new StringBuilder((".".repeat(size) + "\n").repeat(size));
        map.replace(0, 6, "WGPPBB").setCharAt((size + 1) * (size / 2) + size / 2, '*');
        Path cave = Files.writeString(Path.of("target", "benchmark-cave.txt"), map);
        double[] times = new double[KEYS];
        try (Pty pty = Pty.jar("-Xmx64m", "--cave", cave.toString())) {
            pty.awaitWritten(" quit");
            pty.type(firstKeys);
            for (int i = 0; i < KEYS; i++) {
                long start = System.nanoTime();
                pty.type(i % 2 == 0 ? "d" : "a").await("column " + (size / 2 + 2 - i % 2));
                times[i] = Timing.millisSince(start);
            }
        }
        return Timing.median(times);
    }
}
