package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import wumpus.console.Shell;

@DisabledOnOs(OS.WINDOWS)
class OwnAgentIT {
    private static final String NORTH = "echo '{\"action\":\"move\",\"direction\":\"north\"}'";
    private static final String SHOOT = "echo '{\"action\":\"shoot\",\"direction\":\"north\"}'";

    @TempDir
    Path folder;

    @Test
    void theExampleIsAboutAsStrongAsNaiveAndItsLostGamesCanBeReviewed() throws Exception {
        Jar.need("python3");
        Result result = InProcess.run(
                "",
                "bench",
                "--games",
                "400",
                "--json",
                "--command",
                "python3 examples/agent.py",
                "--record",
                folder.resolve("lost").toString());
        JsonObject row = row(result);
        assertThat(row.get("wins").getAsInt()).isBetween(190, 270);
        assertThat(row.getAsJsonObject("losses").keySet()).isSubsetOf("pit", "bats", "wumpus", "arrows");
        assertThat(row.getAsJsonObject("versusBest").get("high").getAsDouble()).isNegative();
        Matcher saved = Pattern.compile("guess-free:\n.* review (.*)").matcher(result.err());
        assertThat(saved.find()).isTrue();
        assertThat(InProcess.run("", "review", saved.group(1)).out()).contains("needless risk");
    }

    @Test
    void aListedLossCanBeWatchedAndItsInputPipedIn() throws Exception {
        Jar.need("python3");
        String out = InProcess.run(
                        "",
                        "bench",
                        "--games",
                        "30",
                        "--command",
                        "python3 examples/agent.py",
                        "--log",
                        folder.toString())
                .out();
        Matcher listed = Pattern.compile("wumpus.jar (6 --seed (\\d+) --auto --command .*)")
                .matcher(out);
        assertThat(listed.find()).isTrue();
        String watched = InProcess.run("", Shell.split(listed.group(1)).toArray(String[]::new))
                .out();
        Process piped = new ProcessBuilder("python3", "examples/agent.py")
                .redirectInput(
                        folder.resolve("command/6-" + listed.group(2) + ".in").toFile())
                .start();
        assertThat(watched).contains("\nYou lose");
        assertThat(piped.inputReader()
                        .lines()
                        .map(reply -> reply.replaceAll(".*(move|shoot).*\"(\\w+)\"}", "AI: $1 $2")))
                .containsExactlyElementsOf(
                        watched.lines().filter(line -> line.startsWith("AI: ")).toList());
        assertThat(Files.readAllLines(folder.resolve("command/games.csv")))
                .hasSize(31)
                .startsWith("size,seed,result,actions");
    }

    @Test
    void aWatchedProgramsStandardErrorShowsOnTheFullScreenAndItsFailureAfterwards() throws Exception {
        Path agent = Files.writeString(
                folder.resolve("agent.sh"),
                "read hello; read seen; echo pondering >&2; " + NORTH + "; read seen; exit 3");
        try (Pty pty = Pty.jar("--cave", "examples/tour.txt", "--auto", "--timeout", "0", "--command", "sh " + agent)) {
            pty.await("The program: move north", "pondering");
            pty.await("The program has failed");
            assertThat(pty.type("q").exitCode()).isEqualTo(1);
            pty.await("exited with code 3");
        }
    }

    @Test
    void aDrawnCaveIsPlayedWithFreshLuckEachGame() throws Exception {
        JsonObject row = row(bench(
                "while read line; do case $line in *observation*) " + SHOOT + ";; esac; done",
                "--cave",
                "examples/tour.txt",
                "--games",
                "25"));
        assertThat(row.get("size").getAsInt()).isEqualTo(4);
        assertThat(row.getAsJsonObject("losses").keySet()).contains("arrows", "action-cap");
    }

    @Test
    void oneProcessIsGreetedOnceHearsEveryResultAndNeverASeed() throws Exception {
        Path heard = folder.resolve("heard");
        bench(
                "tee '" + heard + "' | while read line; do case $line in *observation*) " + SHOOT + ";; esac; done",
                "--games",
                "2",
                "--seed",
                "1");
        assertThat(Files.readAllLines(heard))
                .extracting(line -> JsonParser.parseString(line)
                        .getAsJsonObject()
                        .get("type")
                        .getAsString())
                .containsExactly(
                        "hello",
                        "observation",
                        "observation",
                        "observation",
                        "result",
                        "observation",
                        "observation",
                        "observation",
                        "result");
        assertThat(Files.readString(heard)).contains("\"version\":1").doesNotContain("seed");
    }

    static Stream<Arguments> failures() {
        return Stream.of(
                Arguments.of(NORTH + "; exec tail -f /dev/null", "too-slow", "did not answer within 100 ms"),
                Arguments.of("exit 3", "exited", "exited with code 3"),
                Arguments.of("exit 0", "exited", "it must keep running"),
                Arguments.of("echo hello; cat >/dev/null", "unreadable", "print other messages to standard error"),
                Arguments.of("kill -SEGV $$", "exited", "was killed by SIGSEGV"),
                Arguments.of("printf 'go \\033[2Jleft\\n'; cat >/dev/null", "unreadable", "received: go [2Jleft"),
                Arguments.of("head -c 70000 /dev/zero; cat >/dev/null", "unreadable", "over 64 KB"));
    }

    @ParameterizedTest
    @MethodSource("failures")
    void aFailureIsALossOfItsOwnKindShownOnceAndTheRunGoesOn(String script, String cause, String message)
            throws Exception {
        Result result = bench("echo oops >&2; " + script, "--games", "2", "--timeout", "0.1");
        assertThat(row(result).get("losses").toString()).isEqualTo("{\"" + cause + "\":2}");
        assertThat(result.err())
                .containsOnlyOnce(message)
                .contains("sent:     {\"type\":\"observation\"", "stderr:   oops", "size 6, seed 1: ");
    }

    @Test
    void walkingIntoAWallForEverReachesTheActionCap() throws Exception {
        Result result = bench(
                "while read line; do case $line in *observation*) " + NORTH + ";; esac; done",
                "--games",
                "8",
                "--record",
                folder.toString());
        assertThat(row(result).getAsJsonObject("losses").keySet()).contains("action-cap");
        assertThat(result.err()).containsOnlyOnce("still walking into a wall at the cap on actions");
        Matcher saved = Pattern.compile("action-cap.*\n.* review (.*)").matcher(result.err());
        assertThat(saved.find()).isTrue();
        Path renamed = Files.move(Path.of(saved.group(1)), folder.resolve("renamed.txt"));
        assertThat(InProcess.run("", "review", renamed.toString()).out()).endsWith("still walking into a wall.\n");
    }

    @Test
    void resigningLosesAGameButIsNoFailure() throws Exception {
        Result result = bench(
                "while read line; do case $line in *observation*) echo '{\"action\":\"resign\"}';; esac; done",
                "--games",
                "12");

        assertThat(row(result).get("losses").toString()).isEqualTo("{\"resigned\":12}");
        assertThat(result.err()).doesNotContain("counts as a loss");
    }

    @Test
    void aLineThatWumpRejectsIsShownAndTheLogHasTheWholeDialogue() throws Exception {
        Result result = oneGameOfWump("echo n; echo move 7", "--log", folder.toString());

        assertThat(result.err())
                .contains("sent 'move 7' where wump wants a command")
                .doesNotContain("flush");
        assertThat(folder.resolve("command/1.txt"))
                .content()
                .containsSubsequence("(y-n) n\n", "(m-s) move 7\n", "To which room");
    }

    @Test
    void aStrayPrintInWumpGetsOneWarning() throws Exception {
        Result result = InProcess.run(
                "",
                "bsd",
                "bench",
                "--games",
                "3",
                "--command",
                "sh -c 'echo n; echo thinking; echo q; cat >/dev/null'");

        assertThat(result.err()).containsOnlyOnce("sent 'thinking'").contains("Print messages to standard error");
    }

    @Test
    void aProgramInTheCurrentFolderIsSuggestedWithItsDot() {
        assertThat(InProcess.run("", "bench", "--command", "mvnw").err()).contains("write ./mvnw");
    }

    @Test
    void theJoinScriptPlaysAStudentsProgramOnAServerUnderAName() throws Exception {
        Jar.need("python3");
        Process server = Jar.start("bsd", "serve", "--port", "0", "--seed", "1");
        try {
            BufferedReader log = server.inputReader();
            String port = log.readLine().replaceAll(".*port (\\d+).*", "$1");
            Result joined = Jar.finish(
                    new ProcessBuilder(
                                    "python3",
                                    "examples/join.py",
                                    "127.0.0.1",
                                    port,
                                    "ada",
                                    "2",
                                    "python3",
                                    "examples/hunter.py")
                            .start(),
                    "");

            assertThat(joined.err()).isEmpty();
            assertThat(log.lines().filter(line -> line.contains("ada")).limit(2))
                    .hasSize(2)
                    .noneMatch(line -> line.contains("left"));
        } finally {
            server.destroyForcibly();
        }
    }

    @Test
    void theSameCaveLinePlaysTheSameProgramAgain() throws Exception {
        Path agent = Files.writeString(
                folder.resolve("my agent.sh"),
                "while read line; do case $line in *observation*) " + SHOOT + ";; esac; done");
        String first = InProcess.run("", "--seed", "1", "--auto", "--timeout", "2.5", "--command", "sh '" + agent + "'")
                .out();
        String arguments = first.substring(first.lastIndexOf("wumpus.jar ") + "wumpus.jar ".length());

        assertThat(arguments).contains("--auto --command", "--timeout 2.5");
        assertThat(InProcess.run("", Shell.split(arguments).toArray(String[]::new))
                        .out())
                .isEqualTo(first);
    }

    @Test
    void aReplyToWhatNeedsNoneGetsOneWarning() throws Exception {
        assertThat(bench("while read line; do " + SHOOT + "; done", "--games", "50")
                        .err())
                .containsOnlyOnce("out of step");
    }

    @Test
    void tenFailuresInARowEndTheRunWithItsTally() throws Exception {
        Result result = bench("exit 1", "4", "6", "--games", "50");
        assertThat(row(result).get("games").getAsInt()).isEqualTo(10);
        assertThat(result.out()).hasLineCount(2);
    }

    @Test
    void onlyAProgramThatCannotBeLaunchedIsExitOne() throws Exception {
        Result result = InProcess.run("", "bench", "--command", "./no-such-agent");
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err()).contains("cannot start ./no-such-agent");
        assertThat(InProcess.run("", "bench", "--command", "cat", "--timeout", "-1")
                        .exit())
                .isEqualTo(2);
    }

    @Test
    void ctrlCScoresAProgramOnTheGamesThatItHasPlayed() throws Exception {
        Jar.need("python3");
        Path stalls = Files.writeString(
                folder.resolve("agent.py"),
                Files.readString(Path.of("examples/agent.py"))
                        .replace("import json", "import json, itertools, signal\ngames = itertools.count()")
                        .replace(
                                "agent = Agent(message)",
                                "agent = Agent(message) if next(games) < 20 else signal.pause()"));
        try (Pty pty = Pty.jar("bench", "--games", "1000", "--timeout", "0", "--command", "python3 '" + stalls + "'")) {
            pty.await("command [" + "-".repeat(30) + "] 20 of 1,000");
            pty.type("\003").await("Stopped after 20 of 1,000 games.", "in the same 20 caves");
            assertThat(pty.written()).containsPattern("command +[3-8][05]\\.0%");
        }
    }

    private Result bench(String script, String... options) throws Exception {
        Path file = Files.writeString(folder.resolve("agent.sh"), script);
        return InProcess.run(
                "",
                Stream.concat(Stream.of("bench", "--json", "--command", "sh '" + file + "'"), Stream.of(options))
                        .toArray(String[]::new));
    }

    private static JsonObject row(Result result) {
        assertThat(result.exit()).as(result.err()).isZero();
        JsonObject row =
                JsonParser.parseString(result.out().lines().toList().get(1)).getAsJsonObject();
        assertThat(row.get("agent").getAsString()).isEqualTo("command");
        return row;
    }

    @Test
    void aSilenceInWumpIsBlamedOnTheFirstLineThatWasNoAnswerAndAGuessIsOnlyAGuess() {

        assertThat(oneGameOfWump("echo n; echo moving; echo m 5").err())
                .contains("sent 'moving' where")
                .doesNotContain("sent 'm 5'", "--starts-wump");
        assertThat(oneGameOfWump("echo n").err()).contains("after it last sent 'n' (perhaps it waits");
    }

    /** The program falls silent after its script. */
    private static Result oneGameOfWump(String script, String... options) {
        String command = "sh -c '" + script + "; cat >/dev/null'";
        return InProcess.run(
                "",
                Stream.concat(
                                Stream.of("bsd", "bench", "--games", "1", "--timeout", "0.1", "--command", command),
                                Stream.of(options))
                        .toArray(String[]::new));
    }
}
