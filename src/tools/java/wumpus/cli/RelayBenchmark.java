package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import wumpus.tooling.link.Tools;

/** Measures two strategies that start wump, each against itself on standard input. The argument is the number of games. */
public final class RelayBenchmark {
    private static final String PYTHON = """
    import os, subprocess, sys
    sys.dont_write_bytecode = True
    sys.path.append("examples")
    from hunter import Hunter
    wump = subprocess.Popen(["wump"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
    hunter = None
    while (text := os.read(wump.stdout.fileno(), 4096).decode()).endswith(("(m-s) ", "Instructions? (y-n) ")):
        if text.endswith("(m-s) "):
            hunter = hunter or Hunter(text)
        wump.stdin.write((hunter.act(text) if hunter else "n").encode() + b"\\n")
    wump.kill()
    """;

    private RelayBenchmark() {}

    public static void main(String[] args) throws Exception {
        String starts = Files.readString(Path.of("examples/hunter.cpp"));
        String plain = starts.replaceFirst("(?s)  Wump\\(\\) \\{.*?waitpid[^}]*}", "Wump() { from[0] = 0; to[1] = 1; }")
                .replaceAll(" (printf|puts)\\(.*", "");
        compare(args[0], compiled("starts", starts), compiled("plain", plain));
        Path python = new Tools(System.getenv()).find("python3").orElseThrow();
        compare(
                args[0],
                python + " " + Files.writeString(Path.of("target", "starts.py"), PYTHON),
                python + " examples/hunter.py");
    }

    private static void compare(String games, String starts, String plain) throws Exception {
        Timing.report(
                starts,
                millis(starts, games, "--starts-wump"),
                "on standard input",
                millis(plain, games, "--no-sandbox"));
    }

    private static String compiled(String name, String source) throws Exception {
        Path file = Files.writeString(Path.of("target", name + ".cpp"), source);
        assertThat(new ProcessBuilder("g++", "-O2", "-o", "target/" + name, file.toString())
                        .inheritIO()
                        .start()
                        .waitFor())
                .isZero();
        return "target/" + name;
    }

    /** Returns the time of the program's own games, in milliseconds. */
    private static double millis(String command, String games, String flag) throws Exception {
        List<String> rows = new ProcessBuilder(
                        Jar.command("bsd", "bench", "--json", "--games", games, "--command", command, flag))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start()
                .inputReader()
                .lines()
                .toList();
        JsonObject row = JsonParser.parseString(rows.get(rows.size() - 1)).getAsJsonObject();
        System.out.println(row);
        return 1_000 * row.get("seconds").getAsDouble();
    }
}
