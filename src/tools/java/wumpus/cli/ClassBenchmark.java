package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Measures a class of copies of the example agent, in a small heap, against runs of one. The arguments are the students, and their games. */
public final class ClassBenchmark {
    private static final int RUNS_OF_ONE = 3;

    private ClassBenchmark() {}

    public static void main(String[] args) throws Exception {
        int students = Integer.parseInt(args[0]);
        Path folder = Files.createTempDirectory(Path.of("target"), "class");
        for (int student = 0; student < students; student++) {
            Files.copy(
                    Path.of("examples/agent.py"),
                    Files.createDirectory(folder.resolve("student" + student)).resolve("agent.py"));
        }
        double[] alone = new double[RUNS_OF_ONE];
        for (int run = 0; run < RUNS_OF_ONE; run++) {
            alone[run] = millis("--games", args[1], "--command", "python3 examples/agent.py");
        }
        Timing.report(
                "a class of " + students,
                millis("--games", args[1], "--command", "python3 agent.py", "--class", folder.toString()),
                "as many runs of one",
                students * Timing.median(alone));
    }

    private static double millis(String... options) throws Exception {
        List<String> command = Jar.command("-Xmx128m", "bench");
        command.addAll(List.of(options));
        long start = System.nanoTime();
        assertThat(new ProcessBuilder(command)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor())
                .isZero();
        return Timing.millisSince(start);
    }
}
