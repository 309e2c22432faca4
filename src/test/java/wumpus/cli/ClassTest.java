package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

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
                .startsWith("agent,size,requested,games,wins,score,low,high,stopped,id,late,note,program,seed");
        assertThat(rows.get(1))
                .startsWith("'=1+1,6,60,10,0,0.000000,")
                .contains(",true,'=1+1,false,")
                .endsWith(",1");
        assertThat(rows.get(3)).startsWith("\"Hopper, Grace\",6,60,");
        assertThat(folder.resolve("log/Hopper, Grace/stderr.txt")).content().contains("AssertionError");
    }

    @Test
    void anOldLogStopsTheRunBeforeAnyProgramIsTried() throws Exception {
        Path ran = folder.resolve("ran");
        Files.writeString(folder.resolve("class/ada/other.py"), "open(r'" + ran + "', 'w')");
        Files.createDirectories(folder.resolve("log/ada"));
        Result result = grade("--no-sandbox", "--log", folder.resolve("log").toString());
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("never overwrites");
        assertThat(ran).doesNotExist();
    }

    @Test
    void aBuiltInAgentHasARowOnlyIfItIsNamedAndNoIdToMistakeForAStudents() throws Exception {
        submit("best", "raise SystemExit(1)");
        assertThat(grade("--csv", "--only", "best", "--agent", "naive", "--agent", "best")
                        .out()
                        .lines()
                        .skip(1))
                .satisfiesExactly(
                        row -> assertThat(row).startsWith("naive,6,60,60,").endsWith(",,false,a built-in agent,,1"),
                        row -> assertThat(row).startsWith("best,6,60,60,").endsWith(",,false,a built-in agent,,1"),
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

    private Result grade(String... options) throws Exception {
        return InProcess.run(
                "",
                Stream.concat(
                                Stream.of(
                                        "bench",
                                        "--seed",
                                        "1",
                                        "--games",
                                        "60",
                                        "--command",
                                        "python3 agent.py",
                                        "--class",
                                        folder.resolve("class").toString()),
                                Stream.of(options))
                        .toArray(String[]::new));
    }

    private void submit(String name, String program) throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("class").resolve(name)).resolve("agent.py"), program);
    }
}
