package wumpus.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Measures a key at size 100 against one at size 6, one with candidates on, and one in a window of 200x50. The arguments are any jars to compare. */
public final class ScreenBenchmark {

    private static final int KEYS = 4_000;

    private ScreenBenchmark() {}

    public static void main(String[] args) throws Exception {

        for (String jar : args.length == 0 ? List.of(Jar.PATH) : List.of(args)) {
            double plain = key(jar, 100, "", 80, 24);
            Timing.report(jar + ": a key at size 100", plain, "at size 6", key(jar, 6, "", 80, 24));
            Timing.report(jar + ": with candidates", key(jar, 100, "c", 80, 24), "without", plain);
            Timing.report(
                    jar + ": at 200x50", key(jar, 100, "c", 200, 50), "there at size 6", key(jar, 6, "c", 200, 50));
        }
    }

    /** Returns the median time from a key to its frame, pacing two rooms in the middle of a cave. */
    private static double key(String jar, int size, String firstKeys, int columns, int rows) throws Exception {
        StringBuilder map = new StringBuilder((".".repeat(size) + "\n").repeat(size));
        map.replace(0, 6, "W.PPBB").setCharAt((size + 1) * (size / 2) + size / 2, '*');
        // Only the east room of the two has a glimmer, which shows when a key has been drawn.
        map.setCharAt((size + 1) * (size / 2 + 1) + size / 2 + 1, 'G');
        Path cave = Files.writeString(Path.of("target", "benchmark-cave.txt"), map);
        double[] times = new double[KEYS];
        try (Pty pty = new Pty(Map.of(), List.of(Jar.JAVA, "-Xmx64m", "-jar", jar, "--cave", cave.toString()))) {
            pty.awaitWritten(" help");
            pty.resize(columns, rows);
            pty.type(firstKeys);
            for (int i = 0; i < KEYS; i++) {
                long start = System.nanoTime();
                pty.type(i % 2 == 0 ? "d" : "a").await(i % 2 == 0 ? "You see" : "You sense nothing");
                times[i] = Timing.millisSince(start);
            }
        }
        return Timing.median(times);
    }
}
