package wumpus.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import wumpus.handin.Student;
import wumpus.handin.Work;
import wumpus.link.Program;

class ReportTest {
    private final StringWriter text = new StringWriter();
    private final PrintWriter out = new PrintWriter(text);
    private final List<String> remarks = new ArrayList<>();

    @Test
    void theTableComparesAProgramWithBestAndSaysWhyItStopped() {
        print(new TableReport(out), program("command", 2, 4, Optional.of("it crashed")));
        assertThat(text.toString()).isEqualToNormalizingNewlines("""
                Ten caves
                agent     wins  95% interval actions/win   games/s  losses
                best     80.0%  49.0 to 94.3         5.0       5.0  pit 2
                command  20.0%   5.7 to 51.0         5.0       2.0  pit 2
                command less best, in the same 10 caves: -60.0 points (95% interval -86.5 to -13.5)
                Stopped after 4 of 10 games of command: it crashed.

                Watch a game that best lost:
                  replay 8
                """);
    }

    @Test
    void withNoReasonToStopTheTableScoresOnlyTheGamesPlayed() {
        print(new TableReport(out), program("command", 2, 4, Optional.empty()));
        assertThat(text.toString()).contains("command  50.0%", "in the same 4 caves", "Stopped after 4 of 10 games.");
    }

    @Test
    void theRankingSortsByWinsAndRanksOnlyPrograms() {
        print(
                new RankingReport(out, Mode.FOLDERS),
                program("ann", 2, 4, Optional.of("it crashed")),
                program("bo", 8, 10, Optional.empty()),
                program("a name that is too long for its column", 8, 10, Optional.empty()),
                program("cy", 9, 10, Optional.empty()));
        assertThat(text.toString()).isEqualToNormalizingNewlines("""
                Ten caves
                rank agent                         score  95% interval    won of asked  vs best
                   1 cy                            90.0%  59.6 to 98.2            9/10    +10.0
                     best                          80.0%  49.0 to 94.3            8/10
                   2 bo                            80.0%  49.0 to 94.3            8/10     +0.0
                   2 a name that is too long for its column
                                                   80.0%  49.0 to 94.3            8/10     +0.0
                   4 ann                           20.0%   5.7 to 51.0            2/10    -60.0
                       stopped after 4 games: it crashed
                """);
    }

    @Test
    void jsonAddsFieldsForAProgramAndKeepsRemarksApart() {
        print(new JsonReport(out, remarks::add, Mode.SOLO), program("command", 2, 4, Optional.of("it crashed")));
        List<String> lines = text.toString().lines().toList();
        assertThat(lines).hasSize(2);
        assertThat(lines.get(0).replace('"', '\''))
                .isEqualTo("{'agent':'best','size':4,'games':10,'wins':8,'losses':{'pit':2},"
                        + "'actions':42,'actionsPerWin':5.0,'seconds':2.0}");
        assertThat(lines.get(1).replace('"', '\''))
                .contains("'requested':10,'stopped':true,'versusBest':{'difference':-0.6,'low':")
                .endsWith("},'seconds':2.0}");
        assertThat(remarks).containsExactly("Stopped after 4 of 10 games of command: it crashed.");
    }

    @Test
    void aSheetScoresAllRequestedGamesAndKeepsANameAsText() {
        print(
                new CsvReport(out, remarks::add, Mode.FOLDERS, List.of(entrant("=1,2"))),
                program("=1,2", 2, 4, Optional.of("it crashed")));
        assertThat(text.toString()).isEqualToNormalizingNewlines("""
                agent,size,requested,games,wins,score,low,high,stopped
                best,4,10,10,8,0.800000,0.490162,0.943318,false
                "'=1,2",4,10,4,2,0.200000,0.056682,0.509838,true
                """);
        assertThat(remarks).containsExactly("Stopped after 4 of 10 games of =1,2: it crashed.");
    }

    @Test
    void aSheetHasOneHeaderWhichStartsWithAByteOrderMarkIfANameHasAnAccent() {
        Report sheet = new CsvReport(out, remarks::add, Mode.FOLDERS, List.of(entrant("Zo\u00eb")));
        print(sheet);
        print(sheet);
        assertThat(text.toString()).startsWith("\ufeffagent,").containsOnlyOnce("agent,");
    }

    @Test
    void noPartOfANameBecomesAFormulaOrANewRowWhereSemicolonsSplitCells() {
        String name = "a;=1+1; -2\u2028=3\u0085@4";
        print(new CsvReport(out, remarks::add, Mode.FOLDERS, List.of()), program(name, 2, 10, Optional.empty()));

        assertThat(text.toString())
                .contains("\"a;'=1+1;' -2 =3")
                .doesNotContain("\u2028", "\u0085")
                .hasLineCount(3);
    }

    @Test
    void aStudentWhoWasNotReachedHasNoScoreInAnyFormat() {
        List<Entrant> entrants = new Entrants(Optional.empty(), Optional.empty())
                .handedIn(List.of(new Work(new Student("ann", "7", true), Optional.empty(), "", "", Optional.empty())));
        for (Report report : List.of(
                new CsvReport(out, remarks::add, Mode.HANDED_IN, entrants),
                new JsonReport(out, remarks::add, Mode.HANDED_IN),
                new RankingReport(out, Mode.HANDED_IN))) {
            report.startGroup("Ten caves", Report.Subject.grid(4));
            report.notGraded(entrants.get(0), 10);
            report.endGroup(List.of());
        }

        assertThat(text.toString())
                .contains(
                        "ann,4,10,,,,,,true,7,true,not graded",
                        "\"stopped\":true,\"id\":\"7\",\"late\":true,\"note\":\"not graded")
                .containsPattern("ann \\(7, late\\) +not graded")
                .doesNotContain("\"wins\"", "0.0");
    }

    /** Prints a group in which best wins the first eight of ten games. */
    private static void print(Report report, ProgramRow... programs) {
        report.startGroup("Ten caves", Report.Subject.grid(4));
        report.builtInRow(row("best", 8, 10));
        for (ProgramRow program : programs) {
            report.programRow(program);
        }
        report.endGroup(List.of("replay 8"));
    }

    private static ProgramRow program(String name, int wins, int played, Optional<String> stopReason) {
        return ProgramRow.of(
                entrant(name), row(name, wins, played), stopReason, "", first(wins), new Baseline(first(8), List.of()));
    }

    private static Row row(String agent, int wins, int played) {
        Tally tally = new Tally();
        for (int game = 0; game < played; game++) {
            tally.add(game, game < wins ? Outcome.won(5) : Outcome.lost("pit", 1));
        }
        return new Row(agent, tally, 10, 2.0, Optional.empty());
    }

    private static BitSet first(int games) {
        BitSet set = new BitSet();
        set.set(0, games);
        return set;
    }

    private static Entrant entrant(String name) {
        return new Entrant(
                Work.of(name, Program.Launch.of(List.of(), Program.FOR_EVER)), Optional.empty(), Optional.empty());
    }
}
