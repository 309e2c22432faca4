package wumpus.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/**
 * Measures the first frame against a hello-world jar. The arguments are the number of launches, and the jars or
 * launchers to measure. They take turns, so that a change in the machine's speed affects all alike.
 */
public final class StartBenchmark {
    private StartBenchmark() {}

    /** The program that the first frame is compared with. */
    public static final class Hello {
        private Hello() {}

        public static void main(String[] args) {
            System.out.println("hello");
        }
    }

    public static void main(String[] args) throws Exception {
        List<String> hello = List.of(Jar.JAVA, "-jar", helloJar().toString());
        int launches = Integer.parseInt(args[0]);
        double[][] times = new double[args.length][launches];
        for (int launch = 0; launch < launches; launch++) {
            long start = System.nanoTime();
            new ProcessBuilder(hello).start().waitFor();
            times[0][launch] = Timing.millisSince(start);
            for (int i = 1; i < args.length; i++) {
                times[i][launch] = Timing.firstFrame(
                        Jar.STATE,
                        args[i].endsWith(".jar") ? List.of(Jar.JAVA, "-jar", args[i], "6") : List.of(args[i], "6"));
            }
        }
        for (int i = 1; i < args.length; i++) {
            Timing.report(args[i], Timing.median(times[i]), "hello world", Timing.median(times[0]));
        }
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
