package wumpus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import wumpus.tooling.handin.Zips;

/**
 * Measures grading a download in Python, Java and C++, in a small heap. The arguments are the number of students, their
 * games, the programs that each hands in, and any jars to compare.
 */
public final class ClassBenchmark {
    private static final List<String> EXAMPLES = List.of("agent.py", "Agent.java", "agent.cpp");

    private ClassBenchmark() {}

    public static void main(String[] args) throws Exception {
        Path folder = Files.createTempDirectory(Path.of("target"), "class").toAbsolutePath();
        for (int student = 0; student < Integer.parseInt(args[0]); student++) {
            String example = EXAMPLES.get(student % EXAMPLES.size());
            for (int copy = 0; copy < Integer.parseInt(args[2]); copy++) {
                // A change to the code makes it the student's own.
                String own = example.endsWith(".py") ? "version = " + copy : "class Version" + copy + " {};";
                Zips.unpacked(
                        folder,
                        "s" + student + "/v" + copy + "/" + example,
                        Files.readString(Path.of("examples", example)) + own);
            }
        }
        for (String jar : args.length > 3 ? List.of(args).subList(3, args.length) : List.of(Jar.PATH)) {
            double millis = millis(List.of(
                    Jar.JAVA,
                    "-Xmx128m",
                    "-jar",
                    jar,
                    "bench",
                    "--seed",
                    "718281",
                    "--games",
                    args[1],
                    "--class",
                    folder.toString()));
            System.out.printf(Locale.ROOT, "%s: %.1f s%n", jar, millis / 1e3);
        }
    }

    private static double millis(List<String> command) throws Exception {
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        assertThat(output).doesNotContain(" 0.0% ");
        return Timing.millisSince(start);
    }
}
