package wumpus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs the built jar through pipes, as a script would. */
final class Jar {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    static final String PATH = Path.of("target", "wumpus.jar").toAbsolutePath().toString();
    static final int PATIENCE_SECONDS = 60;

    /** Where games are saved, so that no test touches the real state folder. */
    static final Path STATE = Path.of("target", "state").toAbsolutePath();

    private Jar() {}

    /** Returns the command line. Arguments that start with -X go to the JVM. */
    static List<String> command(String... arguments) {
        List<String> command = new ArrayList<>(List.of(JAVA, "-jar", PATH));
        if (Boolean.getBoolean("wumpus.shortRuns")) {
            // A test is too short to gain from the optimising compiler. Benchmarks run the jar as users do.
            command.add(1, "-XX:TieredStopAtLevel=1");
        }
        for (String argument : arguments) {
            command.add(argument.startsWith("-X") ? 1 : command.size(), argument);
        }
        return command;
    }

    /** Skips a test that needs programs which are not installed. In CI, where they must be, it fails instead. */
    static void need(String... programs) {
        for (String program : programs) {
            boolean found = Stream.of(
                            (System.getenv("PATH") + File.pathSeparator + "/usr/games").split(File.pathSeparator))
                    .anyMatch(folder -> new File(folder, program).canExecute());
            assertThat(found || !Boolean.getBoolean("wumpus.skipNothing"))
                    .as(program + " is installed")
                    .isTrue();
            assumeTrue(found, program + " is not installed");
        }
    }

    static Process start(String... arguments) throws IOException {
        return start(STATE, arguments);
    }

    /** Starts the jar with a state folder of its own. */
    static Process start(Path state, String... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command(arguments));
        builder.environment().put("XDG_STATE_HOME", state.toString());
        return builder.start();
    }

    /** Runs the jar to its end on the given input. */
    static Result run(String input, String... arguments) throws Exception {
        return finish(start(arguments), input);
    }

    static Result finish(Process process, String input) throws Exception {
        ExecutorService pipes = Executors.newCachedThreadPool();
        try {
            Future<byte[]> out = pipes.submit(process.getInputStream()::readAllBytes);
            Future<byte[]> err = pipes.submit(process.getErrorStream()::readAllBytes);
            pipes.execute(() -> {
                try (PrintStream in = new PrintStream(process.getOutputStream(), false, UTF_8)) {
                    in.print(input);
                }
            });
            assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS))
                    .as("ended in time")
                    .isTrue();
            return Result.of(process.exitValue(), out.get(), err.get());
        } finally {
            process.destroyForcibly();
            pipes.shutdownNow();
        }
    }
}
