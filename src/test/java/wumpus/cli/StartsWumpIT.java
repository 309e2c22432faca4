package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wumpus.tooling.handin.Zips;

@DisabledOnOs({OS.WINDOWS, OS.MAC})
@Timeout(120)
class StartsWumpIT {
    /**
     * Makes the example hunter start wump. It takes each reply with one read, prints freely, and never exits by itself.
     */
    private static final String STARTER = """
            import itertools, os, subprocess
            from hunter import Hunter
            for game in itertools.count():
                wump = subprocess.Popen(["wump"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
                hunter = None
                while (text := os.read(wump.stdout.fileno(), 4096).decode()).endswith(("(m-s) ", "Instructions? (y-n) ")):
                    print("q " + "chatter " * 10_000, flush=True)
                    if text.endswith("(m-s) "):
                        hunter = hunter or Hunter(text)
                    wump.stdin.write((hunter.act(text) if hunter else "n").encode() + b"\\n")
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"--sandbox", "--no-sandbox"})
    void aProgramScoresAsTheSameStrategyDoesOnStandardInputSeedForSeed(String sandbox) throws Exception {
        Jar.need("python3", "bwrap");
        String hunter = Files.readString(Path.of("examples/hunter.py"));
        Zips.unpacked(folder, "plain/hunter.py", hunter, "starts/hunter.py", hunter, "starts/play.py", STARTER);
        bench("--handin", folder + "/plain", "--log", folder + "/log", sandbox);
        Result result = bench("--handin", folder + "/starts", "--log", folder + "/log", sandbox, "--starts-wump");
        assertThat(result.out()).contains("starts,,15,15,", ",play.py");
        assertThat(folder.resolve("log/starts/games.csv"))
                .hasSameTextualContentAs(folder.resolve("log/plain/games.csv"));
        assertThat(folder.resolve("log/starts/stderr.txt"))
                .content()
                .contains("chatter")
                .endsWith("its limit of 1 MB.]\n");
    }

    @Test
    void theExamplePlaysOurRefereeAndTheRealWump() throws Exception {
        Jar.need("g++", "wump");
        String program = folder.resolve("hunter").toString();
        assertThat(Jar.finish(
                        new ProcessBuilder("g++", "-Wall", "-Werror", "-o", program, "examples/hunter.cpp").start(),
                        ""))
                .isEqualTo(new Result(0, "", ""));
        Result result = bench("--starts-wump", "--command", program, "--log", folder + "/log");
        long wins = Files.readString(folder.resolve("log/command/stderr.txt"))
                .lines()
                .filter("I won."::equals)
                .count();
        assertThat(wins).isPositive();
        assertThat(result.out()).contains("command,,15,15," + wins + ",");
        assertThat(result.err()).doesNotContain("wumpus: ");

        ProcessBuilder real = new ProcessBuilder(program);
        real.environment().merge("PATH", ":/usr/games", String::concat);
        assertThat(Jar.finish(real.start(), "").out()).matches("([ms] \\d+\n)+I (won|lost)\\.\n");
    }

    @Test
    void aProgramThatNeverStartsOurWumpIsToldSoAndWithoutTheFlagTheAdviceNamesIt() {
        assertThat(bench("--starts-wump", "--command", "true").err())
                .containsOnlyOnce("never answered our wump")
                .contains("/usr/games/wump");
        assertThat(bench("--command", "echo Welcome").err()).contains("perhaps it starts wump itself");
    }

    @Test
    void quittingIsACauseOfLoss() {
        assertThat(InProcess.run(
                                "",
                                "bsd",
                                "bench",
                                "--games",
                                "2",
                                "--json",
                                "--starts-wump",
                                "--command",
                                "sh -c '(echo n; echo q) | wump'")
                        .out())
                .contains("\"losses\":{\"quit\":2}");
    }

    private static Result bench(String... options) {
        return InProcess.run(
                "",
                Stream.concat(Stream.of("bsd", "bench", "--seed", "1", "--games", "15", "--csv"), Stream.of(options))
                        .toArray(String[]::new));
    }

    @Test
    void aProgramMayProbeUseTheRealPathPassOptionsAndWaitForWumpToEnd() throws Exception {
        Jar.need("python3", "bwrap", "wump");
        Zips.unpacked(folder, "class/ada/play.sh", """
            wump < /dev/null
            mkfifo in; /usr/games/wump -r 50 < in & exec 3> in
            echo n >&3; for shot in 1 2 3 4 5; do echo s 1 >&3; done
            wait; echo ended >&2
            """);
        Result result = bench(
                "--class", folder + "/class", "--command", "sh play.sh", "--starts-wump", "--log", folder + "/log");
        assertThat(result.out())
                .contains("ada,,15,15,", "with '-r 50', but options are ignored")
                .doesNotContain("failures");
        assertThat(folder.resolve("log/ada/games.csv")).content().doesNotContain("quit");
        assertThat(folder.resolve("log/ada/stderr.txt")).content().contains("ended");
    }
}
