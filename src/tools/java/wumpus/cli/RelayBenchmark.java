package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Measures the example that starts wump against the same strategy on standard input. The argument is the number of
 * games.
 */
public final class RelayBenchmark {
    private RelayBenchmark() {}

    public static void main(String[] args) throws Exception {
        String starts = Files.readString(Path.of("examples/hunter.cpp"));
        String plain = starts.replaceFirst("(?s)  Wump\\(\\) \\{.*?waitpid[^}]*}", "Wump() { from[0] = 0; to[1] = 1; }")
                .replaceAll(" (printf|puts)\\(.*", "");
        Timing.report(
                "starting wump",
                millis(starts, args[0], "--starts-wump"),
                "on standard input",
                millis(plain, args[0], "--no-sandbox"));
    }

    /** Returns the time of the program's own games, in milliseconds. */
    private static double millis(String source, String games, String flag) throws Exception {
        Path file = Files.writeString(Path.of("target", "relay.cpp"), source);
        assertThat(new ProcessBuilder("g++", "-O2", "-o", "target/relay", file.toString())
                        .inheritIO()
                        .start()
                        .waitFor())
                .isZero();
        List<String> rows = Jar.run("", "bsd", "bench", "--json", "--games", games, "--command", "target/relay", flag)
                .out()
                .lines()
                .toList();
        JsonObject row = JsonParser.parseString(rows.get(rows.size() - 1)).getAsJsonObject();
        System.out.println(row);
        return 1_000 * row.get("seconds").getAsDouble();
    }
}
