package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class ClassTest {
    @TempDir
    Path folder;

    @BeforeEach
    void handIn() throws IOException {
        Jar.need("python3", "bwrap");
        String good = Files.readString(Path.of("examples/agent.py"));
        submit("ada", good);
        submit("=1+1", "raise SystemExit(1)");
        submit(
                "Hopper, Grace",
                good.replace(
                                "            action, direction =",
                                "            assert next(replies) < 300\n            action, direction =")
                        .replace("import json", "import json, itertools\nreplies = itertools.count()"));
        submit(".git", good);
        Files.writeString(folder.resolve("class/notes.txt"), "");
    }

    @Test
    void theTableIsRankedByWinsOverGamesAskedForAndSaysWhoStopped() throws Exception {
        Result result = grade();
        assertThat(result.exit()).isZero();
        assertThat(result.out())
                .containsPattern(
                        "(?s)best .*\n   1 ada .*\n   2 Hopper, Grace +\\d+\\.\\d% .* \\d+/60 .*AssertionError.*\n   3 =1\\+1 +0\\.0%.*stopped after 10 games")
                .containsPattern("\n +naive +\\d")
                .endsWith("\n0 ok, 2 check, 1 failed, 0 not-graded\n")
                .doesNotContain(".git", "notes");
        assertThat(result.out().lines()).allMatch(line -> line.length() < 80);
    }

    @Test
    void theSheetKeepsNamesAsTextAndEachStudentGetsALog() throws Exception {
        List<String> rows = grade("--csv", "--log", folder.resolve("log").toString())
                .out()
                .lines()
                .toList();
        assertThat(rows)
                .hasSize(4)
                .startsWith("agent,size,requested,games,wins,score,low,high,stopped,id,late,note,program,seed,status");
        assertThat(rows.get(1))
                .startsWith("'=1+1,6,60,10,0,0.000000,")
                .contains(",true,'=1+1,false,")
                .endsWith(",1,failed");
        assertThat(rows.get(3)).startsWith("\"Hopper, Grace\",6,60,");
        assertThat(folder.resolve("log/Hopper, Grace/stderr.txt")).content().contains("AssertionError");
    }

    @Test
    void eachRowHasOneStatusAndOnlyAnOkRowHasNoNote() throws Exception {
        Path cave = Files.writeString(folder.resolve("cave.txt"), """
                . B . .
                P * W .
                . G . .
                . P . B
                """);
        String strong = """
                import json, sys
                plan = [('shoot', 'east'), ('move', 'south'), ('move', 'north')] * %d
                for line in sys.stdin:
                    if json.loads(line)['type'] == 'observation':
                        action, direction = plan.pop(0)
                        print(json.dumps({'action': action, 'direction': direction}), flush=True)
                """;
        submit("strong", strong.replace("%d", "30"));
        submit("shaky", strong.replace("%d", "29"));
        submit("greeter", "print('Hello')");
        Files.writeString(Files.createDirectory(folder.resolve("class/none")).resolve("report.pdf"), "");
        Map<String, String> rows = new HashMap<>();
        InProcess.run(
                        "",
                        "bench",
                        "--seed",
                        "1",
                        "--games",
                        "30",
                        "--cave",
                        cave.toString(),
                        "--json",
                        "--class",
                        folder + "/class")
                .out()
                .lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .forEach(row -> rows.put(
                        row.get("id").getAsString(),
                        row.get("status").getAsString() + ": " + row.get("note").getAsString()));
        assertThat(rows.get("strong")).isEqualTo("ok: ");
        assertThat(rows.get("shaky")).startsWith("check: failed in 1 game").doesNotContain("naive");
        assertThat(rows.get("ada"))
                .containsPattern("^check: not clearly better than naive in the same caves: .* \\(95% interval -\\d");
        assertThat(rows.get("greeter")).startsWith("failed: ").doesNotContain("naive");
        assertThat(rows.get("none")).startsWith("failed: no program");
    }

    @Test
    void aHunterIsComparedWithGreedyAndALostGameNamesItsDialogue() {
        String[] quits = {
            "bsd", "bench", "--seed", "1", "--games", "3", "--command", "sh -c 'echo n; echo q; cat > /dev/null'"
        };
        assertThat(run(quits, "--class", folder + "/class", "--only", "ada").out())
                .containsPattern("\n +greedy ")
                .contains("not clearly better than greedy");
        assertThat(run(quits, "--log", folder + "/log").out())
                .contains("its input: " + folder + "/log/command/1.in", "to read: " + folder + "/log/command/1.txt");
    }

    @Test
    void aStudentIsShownWhatWasTriedButNeverAmongTheRowsOfASheet() throws Exception {
        String[] own = {"bench", "--games", "2", "--handin", folder + "/class/ada"};
        Result sheet = run(own, "--csv", "--log", folder + "/log");
        String tried = Files.readAllLines(folder.resolve("log/ada/build.txt")).get(0);
        assertThat(tried).contains("agent.py");
        assertThat(sheet.err()).contains(tried);
        assertThat(sheet.out()).hasLineCount(2);
        assertThat(run(own).out()).contains(tried);
    }

    @Test
    void aRegradeNeedsTheSeedOfTheClass() {
        Result result = InProcess.run("", "bench", "--class", folder + "/class", "--only", "ada");
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("--only needs", "--seed").doesNotContain("secret");
    }

    @ParameterizedTest
    @CsvSource({"--log, class/logs", "--record, class", "--log, link/new/logs", "--record, other/../class/ada/lost"})
    void logsAndRecordsMayNotLieInsideTheDownload(String option, String path) throws Exception {
        Files.createSymbolicLink(folder.resolve("link"), folder.resolve("class"));
        Result result = grade(option, folder.resolve(path).toString());
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("outside the download");
    }

    @Test
    void theSameFoldersAgainUseTheNextFreeNameAndKeepTheEarlierRun() throws Exception {
        String[] options = {"--only", "ada", "--log", folder + "/class-log", "--record", folder + "/lost"};
        assertThat(grade(options).err()).doesNotContain("earlier run");
        String games = Files.readString(folder.resolve("class-log/ada/games.csv"));
        assertThat(grade(options).err()).contains(folder + "/class-log/run-2", folder + "/lost/run-2");
        assertThat(folder.resolve("class-log/ada/games.csv")).hasContent(games);
        assertThat(folder.resolve("class-log/run-2/ada/games.csv")).hasContent(games);
        assertThat(folder.resolve("lost/run-2/ada").toFile().list())
                .containsExactlyInAnyOrder(folder.resolve("lost/ada").toFile().list());
    }

    @Test
    void theLogOfACommandAlsoUsesTheNextFreeName() throws Exception {
        Files.createDirectories(folder.resolve("log/command"));
        Files.createDirectories(folder.resolve("log/run-2"));
        Result result = InProcess.run(
                "", "bench", "--games", "1", "--command", "python3 examples/agent.py", "--log", folder + "/log");
        assertThat(result.err()).contains(folder + "/log/run-3");
        assertThat(folder.resolve("log/run-3/command/games.csv")).exists();
        assertThat(folder.resolve("log/command")).isEmptyDirectory();
    }

    @Test
    void theRunSaysWhereToFindTheCauseOfARecordThatEndsInACrash() throws Exception {
        assertThat(grade("--only", "=1+1", "--record", folder + "/lost").err())
                .contains("review says that the game is not over", "stderr.txt");
    }

    @Test
    void aBuiltInAgentHasARowOnlyIfItIsNamedAndNoIdToMistakeForAStudents() throws Exception {
        submit("best", "raise SystemExit(1)");
        assertThat(grade("--csv", "--only", "best", "--agent", "naive", "--agent", "best")
                        .out()
                        .lines()
                        .skip(1))
                .satisfiesExactly(
                        row -> assertThat(row).startsWith("naive,6,60,60,").endsWith(",,false,a built-in agent,,1,"),
                        row -> assertThat(row).startsWith("best,6,60,60,").endsWith(",,false,a built-in agent,,1,"),
                        row -> assertThat(row).startsWith("best,6,60,10,0,").contains(",best,false,"));
    }

    @Test
    void anUnknownIdIsRefused() throws Exception {
        Result result = grade("--only", "ada", "--only", "bo");
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("no student has the id 'bo'");
    }

    @Test
    void everyLostGameIsSavedAndTheRunSaysHowToOpenOne() throws Exception {
        Result result = grade(
                "--csv", "--only", "ada", "--record", folder.resolve("lost").toString());
        int wins = Integer.parseInt(result.out().lines().toList().get(1).split(",", -1)[4]);
        assertThat(folder.resolve("lost/ada").toFile().list()).hasSize(60 - wins);
        String record = result.err().strip().replaceFirst("(?s).* review ", "");
        assertThat(InProcess.run("", "review", record).exit()).isZero();
    }

    @Test
    void aCommandThatIsNotInstalledStopsTheRun() {
        Result result = InProcess.run("", "bench", "--command", "no-such-ruby agent.rb", "--class", folder + "/class");
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err()).contains("no-such-ruby is not installed", "Nobody has been graded");
    }

    @Test
    void aProgramThatCannotBeStartedCostsOnlyItsOwnRow() throws Exception {
        Result result = InProcess.run(
                "",
                "bench",
                "--games",
                "15",
                "--json",
                "--command",
                "./missing",
                "--class",
                folder.resolve("class").toString());
        assertThat(result.exit()).isZero();
        assertThat(result.out().lines()).hasSize(3).allMatch(row -> row.contains("\"requested\":15,\"stopped\":true"));
    }

    private Result grade(String... options) {
        String[] common = {
            "bench", "--seed", "1", "--games", "60", "--command", "python3 agent.py", "--class", folder + "/class"
        };
        return run(common, options);
    }

    private static Result run(String[] common, String... options) {
        return InProcess.run(
                "", Stream.concat(Stream.of(common), Stream.of(options)).toArray(String[]::new));
    }

    private void submit(String name, String program) throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("class").resolve(name)).resolve("agent.py"), program);
    }
}
