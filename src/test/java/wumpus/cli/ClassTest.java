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
        Jar.need("python3");
        String good = Files.readString(Path.of("examples/agent.py"));
        submit("ada", good);
        submit("=1+1", "raise SystemExit(1)");
        submit(
                "Hopper, Grace",
                good.replace("def main():", "def main():\n    open('started', 'x')")
                        .replace(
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
                        "(?s)best .*\n   1 ada .*\n   2 Hopper, Grace +\\d+\\.\\d% .* \\d+/60 .*stopped after \\d+ games: it failed 10 games in a row \\(exited\\).*\n   3 =1\\+1 +0\\.0%")
                .doesNotContain(".git", "notes");
        assertThat(result.out().lines()).allMatch(line -> line.length() < 80);
    }

    @Test
    void theSheetKeepsNamesAsTextAndEachStudentGetsALog() throws Exception {
        List<String> rows = grade("--csv", "--log", folder.resolve("log").toString())
                .out()
                .lines()
                .toList();
        assertThat(rows).hasSize(5).startsWith("agent,size,requested,games,wins,score,low,high,stopped");
        assertThat(rows.get(2)).startsWith("'=1+1,6,60,10,0,0.000000,").endsWith(",true");
        assertThat(rows.get(3)).startsWith("\"Hopper, Grace\",6,60,");
        assertThat(folder.resolve("log/Hopper, Grace/stderr.txt")).content().contains("AssertionError");
    }

    @Test
    void aFolderWithTheNameOfTheAiIsGradedWithAWarning() throws Exception {
        submit("Best", "raise SystemExit(1)");
        Result result = grade("--csv");
        assertThat(result.out()).contains("\nbest,6,60,60,", "\nBest,6,60,10,0,");
        assertThat(result.err()).containsOnlyOnce("has the name of a built-in agent");
    }

    @Test
    void aProgramThatCannotBeStartedCostsOnlyItsOwnRow() throws Exception {
        Result result = InProcess.run(
                "",
                "bench",
                "--games",
                "5",
                "--json",
                "--command",
                "./missing",
                "--class",
                folder.resolve("class").toString());
        assertThat(result.exit()).isZero();
        assertThat(result.out().lines().skip(1))
                .hasSize(3)
                .allMatch(row -> row.contains("\"requested\":5,\"stopped\":true"));
    }

    private Result grade(String... options) throws Exception {
        return InProcess.run(
                "",
                Stream.concat(
                                Stream.of(
                                        "bench",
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
