package wumpus.tooling.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wumpus.console.Terminals;
import wumpus.tooling.bench.Outcome;
import wumpus.tooling.bench.Score;
import wumpus.tooling.bench.Series;
import wumpus.tooling.bench.Tally;
import wumpus.tooling.gridbench.GridSeries;
import wumpus.tooling.gridbench.SeedRange;
import wumpus.tooling.handin.Student;
import wumpus.tooling.handin.Work;

class SheetTest {
    private static final Series SERIES = new GridSeries(SeedRange.dealt(4, 718_281, false), Set.of());

    private final StringWriter text = new StringWriter();
    private final PrintWriter out = new PrintWriter(text);

    @Test
    void theRankingSortsByWinsAndRanksOnlyStudents() {
        print(
                new Ranking(out, 10),
                Grade.builtIn(score("best", 8)),
                grade("ann", 2, "it crashed"),
                grade("bo", 8, ""),
                grade("a name that is too long for its column", 8, ""),
                grade("cy", 9, ""));
        assertThat(text.toString()).isEqualToNormalizingNewlines("""
                Size 4, 10 caves from seed 718281
                rank agent                         score  95% interval    won of asked  vs best
                   1 cy                            90.0%  59.6 to 98.2            9/10
                     best                          80.0%  49.0 to 94.3            8/10
                   2 bo                            80.0%  49.0 to 94.3            8/10
                   2 a name that is too long for its column
                                                   80.0%  49.0 to 94.3            8/10
                   4 ann                           20.0%   5.7 to 51.0            2/10
                       it crashed
                """);
    }

    @Test
    void aSheetHasOneHeaderWhichStartsWithAByteOrderMarkIfANameHasAnAccent() {
        Sheet sheet = new CsvSheet(out, 10);
        print(sheet, grade("Zo\u00eb", 2, ""));
        print(sheet, grade("Zo\u00eb", 2, ""));
        assertThat(text.toString()).startsWith("\ufeffagent,").containsOnlyOnce("agent,");
    }

    @Test
    void aStudentWhoWasNotGradedHasNoScoreInAnyFormatAndTheSeedComesLast() {
        Grade none = Grade.none(Work.failed(new Student("ann", "7", true), ""), "no disk");
        List.of(new CsvSheet(out, 10), new JsonSheet(out, 10), new Ranking(out, 10))
                .forEach(sheet -> print(sheet, none));
        assertThat(text.toString())
                .contains(
                        "ann,4,10,,,,,,true,7,true,not graded: no disk,,718281",
                        "\"stopped\":true,\"id\":\"7\",\"late\":true,\"note\":\"not graded",
                        "\"seed\":718281}")
                .containsPattern("ann \\(7, late\\)\\s+not graded")
                .doesNotContain("\"wins\"", "0.0");
    }

    private static void print(Sheet sheet, Grade... grades) {
        sheet.start(SERIES, Stream.of(grades).map(Grade::work).toList());
        Stream.of(grades).forEach(grade -> sheet.add(SERIES, grade));
        sheet.end();
    }

    private static Grade grade(String name, int wins, String note) {
        return new Grade(
                Work.failed(Student.named(name), ""),
                Optional.of(score(name, wins)),
                note.isEmpty() ? List.of() : List.of(note));
    }

    private static Score score(String name, int wins) {
        Tally tally = new Tally();
        for (int game = 0; game < 10; game++) {
            tally.add(game, game < wins ? Outcome.won(5) : Outcome.lost("pit", 1));
        }
        return new Score(name, tally, 10, 2.0, Optional.empty(), Optional.empty(), Optional.empty());
    }

    @Test
    void aNameInChineseKeepsTheColumnsInLine() {
        print(new Ranking(out, 10), grade("\u738b\u5c0f\u660e", 2, ""), grade("ann", 2, ""));
        assertThat(text.toString().lines().skip(2).map(Terminals::columns).distinct())
                .hasSize(1);
    }
}
