package wumpus.tooling.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wumpus.console.Terminals;
import wumpus.tooling.bench.Row.Status;

class SheetTest {
    private static final Row NOT_GRADED = new Row(
            Score.of("di", new Tally(), 10, 0, Optional.empty()),
            "di (7, late)",
            "7",
            true,
            "",
            Status.NOT_GRADED,
            List.of("not graded: no disk"));

    private final StringWriter text = new StringWriter();
    private final PrintWriter out = new PrintWriter(text);

    @Test
    void theRankingSortsByWinsRanksOnlyStudentsAndCountsEachStatus() {
        print(
                new Ranking(out),
                Row.of(score("best", 8)),
                NOT_GRADED,
                grade("ann", 2, Status.CHECK, "it crashed"),
                grade("bo", 8, Status.OK),
                grade("a name that is too long for its column", 8, Status.OK),
                grade("cy", 9, Status.OK));
        assertThat(text.toString()).isEqualToNormalizingNewlines("""
                Ten caves
                rank agent                    score  95% interval  won of asked vs best  status
                   1 cy                       90.0%  59.6 to 98.2          9/10          ok
                     best                     80.0%  49.0 to 94.3          8/10
                   2 bo                       80.0%  49.0 to 94.3          8/10          ok
                   2 a name that is too long for its column
                                              80.0%  49.0 to 94.3          8/10          ok
                   4 ann                      20.0%   5.7 to 51.0          2/10          check
                       it crashed
                     di (7, late)            not-graded
                       not graded: no disk

                3 ok, 1 check, 0 failed, 1 not-graded
                """);
    }

    @Test
    void aSheetHasOneHeaderWhichStartsWithAByteOrderMarkIfANameHasAnAccent() {
        Report sheet = new CsvReport(out, remark -> {});
        sheet.startSheet("Zo\u00eb");
        print(sheet, grade("Zo\u00eb", 2, Status.OK));
        print(sheet, grade("Zo\u00eb", 2, Status.OK));
        assertThat(text.toString()).startsWith("\ufeffagent,").containsOnlyOnce("agent,");
    }

    @Test
    void aStudentWhoWasNotGradedHasNoScoreAndTheStatusComesLast() {
        for (Report sheet : List.of(new CsvReport(out, out::println), new JsonReport(out, out::println))) {
            sheet.startSheet("");
            print(sheet, NOT_GRADED);
        }
        assertThat(text.toString().replace('"', '\'').lines().skip(1))
                .containsExactly(
                        "di,4,10,,,,,,true,7,true,not graded: no disk,,-5,not-graded",
                        "{'agent':'di','size':4,'requested':10,'stopped':true,'id':'7','late':true,"
                                + "'note':'not graded: no disk','program':'','seed':-5,'status':'not-graded'}");
    }

    @Test
    void aNameInChineseKeepsTheColumnsInLine() {
        print(new Ranking(out), grade("\u738b\u5c0f\u660e", 2, Status.OK), grade("ann", 2, Status.OK));
        assertThat(text.toString()
                        .lines()
                        .skip(2)
                        .limit(2)
                        .map(Terminals::columns)
                        .distinct())
                .hasSize(1);
    }

    private static void print(Report report, Row... grades) {
        report.startGroup("Ten caves", new Report.Subject(OptionalInt.of(4), "", -5));
        Stream.of(grades).forEach(report::add);
        report.endGroup(List.of());
    }

    private static Row grade(String name, int wins, Status status, String... notes) {
        return new Row(score(name, wins), name, name, false, "", status, List.of(notes));
    }

    private static Score score(String name, int wins) {
        Tally tally = new Tally();
        for (int game = 0; game < 10; game++) {
            tally.add(game, game < wins ? Outcome.won(5) : Outcome.lost("pit", 1));
        }
        return Score.of(name, tally, 10, 2.0, Optional.empty());
    }
}
