package wumpus.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.Map;

/** Makes a {@link Stdio} from the streams of a test. They use UTF-8, and never count as a terminal. */
public final class Pipes {
    private Pipes() {}

    public static Stdio of(InputStream in, OutputStream out, OutputStream err, Map<String, String> environment) {
        return new Stdio(
                new InputStreamReader(in, UTF_8),
                new PrintWriter(out, false, UTF_8),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8),
                environment,
                false);
    }
}
