package wumpus.grid.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wumpus.grid.session.Desk.fresh;
import static wumpus.grid.session.Desk.moves;
import static wumpus.grid.session.Desk.win;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wumpus.grid.history.Days;
import wumpus.grid.player.Help;
import wumpus.grid.player.Puzzle;
import wumpus.grid.store.Annotation;
import wumpus.grid.store.SavedGame;
import wumpus.grid.terminal.words.StatsJson;
import wumpus.grid.terminal.words.StatsText;

class DailyTest {
    private Desk desk;
    private Puzzle today;

    @BeforeEach
    void sitDown(@TempDir Path folder) {
        desk = new Desk(folder);
        today = desk.warmUp();
    }

    @Test
    void aDailyThatThePlayerQuitGoesOnAsAFirstTryAndIsTimedAcrossSittings() throws Exception {
        desk.daily(today, "+40," + moves(fresh(today), 1, 2) + "+5,quit");

        assertThat(desk.daily(today, "+7000," + moves(fresh(today), 3, 1_000)))
                .contains("A clean win")
                .endsWith("Wumpus daily 2027-01-04 (easy): clean\n0 leaps in 5:45, 1 day in a row\n"
                        .replace("\n", System.lineSeparator()));
        assertThat(desk.records()).hasSize(1);
    }

    @Test
    void aSolvedDailyShowsTheSameLinesAgainAndOffersTheExpertAndAReplay() throws Exception {
        desk.play(Desk.easy(1), win(Desk.easy(1)));
        desk.daily(today, "+61," + win(fresh(today)));
        desk.play(Desk.easy(2), "hint,hint");

        assertThat(desk.daily(today, "same"))
                .containsSubsequence(
                        "solved this daily already",
                        "clean, streak 2",
                        "0 leaps in 1:01, 1 day in a row",
                        "Next daily in 11 h 59 min",
                        "Type expert",
                        "try 2");
        assertThat(desk.records()).hasSize(3);
    }

    @Test
    void aSolvedDailyWhoseRecordIsDeletedStillCountsAndOpensAsALaterTry() throws Exception {
        desk.daily(today, win(fresh(today)));
        Files.delete(desk.records().get(0));

        assertThat(desk.daily(today, "")).contains("try 2");
        assertThat(desk.stats().days().inARow(today.day().orElseThrow())).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"2027-03-28, 22", "2027-10-31, 24"})
    void theTimeUntilTheNextDailyFollowsSummerTime(LocalDate day, int hours) {
        assertThat(new DailySummary(
                                false,
                                true,
                                Optional.empty(),
                                1,
                                new Days(new TreeMap<>()),
                                day.atTime(1, 0).atZone(ZoneId.of("Europe/Berlin")))
                        .untilMidnight())
                .hasHours(hours);
    }

    @Test
    void theWarmUpLeadsToTheExpertAndDailyThenGoesOnWithThat() throws Exception {
        SavedGame expert = fresh(today.otherDaily());
        desk.daily(today, win(fresh(today)) + "expert," + moves(expert, 1, 1));

        assertThat(desk.daily(today, moves(expert, 2, 1_000)))
                .containsSubsequence(
                        "6x6 expert   daily 2027-01-04   3 leaps", "(expert): clean, streak 2", "Type warm-up for");
    }

    @Test
    void aDailyThatIsOpenInAnotherWindowSaysSo() throws Exception {
        SavedGame expert = fresh(today.otherDaily());
        try (Saver other = Saver.in(Optional.of(desk.folder()))) {
            other.save(expert.with(new Annotation.Helped(0, Help.HINT)));

            assertThatThrownBy(() -> desk.daily(today.otherDaily(), "")).hasMessageContaining("open in another window");
            assertThat(desk.daily(today, win(fresh(today)) + "expert")).doesNotContain("6x6 expert");
            assertThat(desk.warnings).singleElement().asString().contains("open in another window");
        }
    }

    @Test
    void afterALossTheNextTryIsALaterOneThatStillCountsForTheDay() throws Exception {
        assertThat(desk.daily(today, "shoot n,shoot n,shoot n")).contains("(easy): lost", "0 days in a row");

        assertThat(desk.daily(today, win(fresh(today)))).contains("try 2", "won at a later try", "1 day in a row");
    }

    @Test
    void daysInARowRunUpToYesterdayAndOtherDatesCountForNoDay() throws Exception {
        for (int gap : List.of(1, 1, 2, 1)) {
            desk.daily(desk.warmUp(), win(fresh(desk.warmUp())));
            desk.skipDays(gap);
        }
        Puzzle late = Puzzle.daily(LocalDate.of(2027, 1, 7));
        assertThat(desk.daily(late, win(fresh(late))))
                .contains("counts for no day", "1 day in a row", "Today's warm-up is still to be solved");

        assertThat(StatsText.lines(desk.stats()))
                .contains("Days in a row: 1 (best: 3)", "Jan ( 4) ( 5) ( 6)   7  ( 8)   9")
                .allMatch(line -> line.length() <= 38);
        desk.skipDays(1);
        assertThat(StatsJson.of(desk.stats()))
                .startsWith(
                        "{\"daysInARow\":0,\"bestDaysInARow\":3,\"streak\":5,\"levels\":{\"easy\":{\"played\":2,\"won\":2,\"clean\":2,");
    }

    @Test
    void aGameBegunBeforeMidnightCountsForTheDayOnWhichItBegan() throws Exception {
        desk.daily(today, "+50000," + win(fresh(today)));

        assertThat(desk.stats().days().expertWon()).containsOnlyKeys(LocalDate.of(2027, 1, 4));
    }

    @Test
    void aDailyThatIsWonEarlyCountsOnceItsDateHasCome() throws Exception {
        Puzzle tomorrow = Puzzle.daily(LocalDate.of(2027, 1, 5));
        desk.daily(today, win(fresh(today)));
        assertThat(desk.daily(tomorrow, win(fresh(tomorrow)))).contains("once its date has come", "1 day in a row");
        assertThat(StatsText.lines(desk.stats())).contains("Days in a row: 1 (best: 1)");

        desk.skipDays(1);
        assertThat(StatsText.lines(desk.stats())).contains("Days in a row: 2 (best: 2)");
    }

    @Test
    void theHelpOfLineModeGivesTheRuleForADay() throws Exception {
        assertThat(desk.daily(today, "help")).containsIgnoringWhitespaces("begun on that date or earlier");
    }

    @Test
    void afterYesterdaysDailyLineModeOffersTodays() throws Exception {
        desk.skipDays(1);
        assertThat(desk.daily(today, win(fresh(today)) + "daily"))
                .containsSubsequence("or daily for today's", "daily 2027-01-05");
    }
}
