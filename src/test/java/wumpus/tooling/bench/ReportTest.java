package wumpus.tooling.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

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
                command minus best, in the same 10 caves: -60.0 points (95% interval -86.5 to -13.5)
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
    void jsonAddsFieldsForAProgramAndKeepsRemarksApart() {
        print(new JsonReport(out, remarks::add), program("command", 2, 4, Optional.of("it crashed")));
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
        print(new CsvReport(out, remarks::add), program("=1,2", 2, 4, Optional.of("it crashed")));
        assertThat(text.toString()).isEqualToNormalizingNewlines("""
                agent,size,requested,games,wins,score,low,high,stopped
                best,4,10,10,8,0.800000,0.490162,0.943318,false
                "'=1,2",4,10,4,2,0.200000,0.056682,0.509838,true
                """);
        assertThat(remarks).containsExactly("Stopped after 4 of 10 games of =1,2: it crashed.");
    }

    @Test
    void noPartOfANameBecomesAFormulaOrANewRowWhereSemicolonsSplitCells() {
        String name = "a;=1+1; -2\u2028=3\u0085@4";
        print(new CsvReport(out, remarks::add), program(name, 2, 10, Optional.empty()));

        assertThat(text.toString())
                .contains("\"a;'=1+1;' -2 =3")
                .doesNotContain("\u2028", "\u0085")
                .hasLineCount(3);
    }

    /** Prints a group in which best wins the first eight of ten games. */
    private static void print(Report report, Score... programs) {
        report.startGroup("Ten caves", new Report.Subject(OptionalInt.of(4), "", 1));
        report.add(Row.of(row("best", 8, 10)));
        for (Score program : programs) {
            report.add(Row.of(program));
        }
        report.endGroup(List.of("replay 8"));
    }

    private static Score program(String name, int wins, int played, Optional<String> stopReason) {
        return row(name, wins, played).ofProgram(stopReason, WinsTest.between(0, wins), WinsTest.between(0, 8));
    }

    private static Score row(String agent, int wins, int played) {
        Tally tally = new Tally();
        for (int game = 0; game < played; game++) {
            tally.add(game, game < wins ? Outcome.won(5) : Outcome.lost("pit", 1));
        }
        return new Score(agent, tally, 10, 2.0, Optional.empty(), Optional.empty(), Optional.empty());
    }
}
