package wumpus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import wumpus.console.Pipes;
import wumpus.console.Stdio;

/** Runs a command inside the test's own JVM, as if through pipes. That is many times quicker than {@link Jar}. */
final class InProcess {
    private InProcess() {}

    /** Runs a command to its end on the given input. */
    static Result run(String input, String... arguments) {
        return run(Jar.STATE, input, arguments);
    }

    /** Runs a command with a state folder of its own. */
    static Result run(Path state, String input, String... arguments) {
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.put("XDG_STATE_HOME", state.toString());
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Stdio stdio = Pipes.of(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, environment);
        int exit = new Main(stdio).run(arguments);
        return Result.of(exit, out.toByteArray(), err.toByteArray());
    }
}
