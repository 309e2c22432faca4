package wumpus.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/** Measures the first frame against a hello-world jar, and a key at size 100 against one at size 6. */
public final class ScreenBenchmark {
    private static final int LAUNCHES = 21;
    private static final int KEYS = 4_000;

    private ScreenBenchmark() {}

    /** The program that the first frame is compared with. */
    public static final class Hello {
        private Hello() {}

        public static void main(String[] args) {
            System.out.println("hello");
        }
    }

    public static void main(String[] args) throws Exception {
        List<String> hello = List.of(Jar.JAVA, "-jar", helloJar().toString());
        double[] bare = new double[LAUNCHES];
        double[] game = new double[LAUNCHES];
        for (int i = 0; i < LAUNCHES; i++) {
            long start = System.nanoTime();
            new ProcessBuilder(hello).start().waitFor();
            bare[i] = millisSince(start);
            start = System.nanoTime();
            try (Pty pty = Pty.jar("6")) {
                pty.awaitWritten("q quit");
                game[i] = millisSince(start);
                pty.type("q").exitCode();
            }
        }
        report("first frame", median(game), "hello world", median(bare));
        report("a key at size 100", key(100), "at size 6", key(6));
    }

    /** Returns the median time from a key to its frame, pacing two rooms in the middle of a cave. */
    private static double key(int size) throws Exception {
        StringBuilder map = new StringBuilder((".".repeat(size) + "\n").repeat(size));
        map.replace(0, 6, "WGPPBB").setCharAt((size + 1) * (size / 2) + size / 2, '*');
        Path cave = Files.writeString(Path.of("target", "benchmark-cave.txt"), map);
        double[] times = new double[KEYS];
        try (Pty pty = Pty.jar("-Xmx64m", "--cave", cave.toString())) {
            pty.awaitWritten("q quit");
            for (int i = 0; i < KEYS; i++) {
                long start = System.nanoTime();
                pty.type(i % 2 == 0 ? "d" : "a").await("column " + (size / 2 + 2 - i % 2));
                times[i] = millisSince(start);
            }
        }
        return median(times);
    }

    private static Path helloJar() throws IOException {
        Path jar = Path.of("target", "hello.jar");
        String entry = Hello.class.getName().replace('.', '/') + ".class";
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Main-Class", Hello.class.getName());
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest);
                InputStream code = ClassLoader.getSystemResourceAsStream(entry)) {
            out.putNextEntry(new JarEntry(entry));
            code.transferTo(out);
        }
        return jar;
    }

    private static void report(String name, double millis, String baseName, double base) {
        System.out.printf(
                Locale.ROOT, "%s %.2f ms, %s %.2f ms: %.1f times%n", name, millis, baseName, base, millis / base);
    }

    private static double millisSince(long start) {
        return (System.nanoTime() - start) / 1e6;
    }

    private static double median(double[] times) {
        Arrays.sort(times);
        return times[times.length / 2];
    }
}
