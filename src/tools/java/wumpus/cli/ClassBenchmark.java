package wumpus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import wumpus.handin.Zips;
import wumpus.link.Tools;

/**
 * Measures grading a download in Python, Java and C++, in a small heap. It is compared with the same programs built
 * beforehand and run with no sandbox. The arguments are the number of students, and their games.
 */
public final class ClassBenchmark {
    private static final List<String> EXAMPLES = List.of("agent.py", "Agent.java", "agent.cpp");

    private ClassBenchmark() {}

    public static void main(String[] args) throws Exception {
        Path folder = Files.createTempDirectory(Path.of("target"), "class").toAbsolutePath();
        millis(List.of("javac", "-d", folder.toString(), "examples/Agent.java"));
        millis(List.of("g++", "-O2", "-o", folder.resolve("agent").toString(), "examples/agent.cpp"));
        List<String> commands = List.of(
                new Tools(System.getenv()).find("python3").orElseThrow() + " agent.py",
                Jar.JAVA + " -cp '" + folder + "' Agent",
                "'" + folder + "/agent'");
        int students = Integer.parseInt(args[0]);
        for (int student = 0; student < students; student++) {
            String example = EXAMPLES.get(student % EXAMPLES.size());
            String source = Files.readString(Path.of("examples", example));
            Zips.unpacked(
                    folder,
                    "handed-in/s" + student + "/" + example,
                    source,
                    "built/s" + student + "/" + example,
                    source,
                    "built/s" + student + "/run",
                    "exec " + commands.get(student % EXAMPLES.size()));
        }
        Timing.report(
                "a download of " + students,
                millis(bench(args[1], "--class", folder + "/handed-in")),
                "built beforehand, with no sandbox",
                millis(bench(args[1], "--class", folder + "/built", "--command", "sh run")));
    }

    private static List<String> bench(String games, String... options) {
        List<String> command = Jar.command("-Xmx128m", "bench", "--seed", "718281", "--games", games);
        command.addAll(List.of(options));
        return command;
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
