package wumpus.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
            bare[i] = Timing.millisSince(start);
            game[i] = Timing.firstFrame("6");
        }
        Timing.report("first frame", Timing.median(game), "hello world", Timing.median(bare));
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
}
