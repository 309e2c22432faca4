package wumpus.grid.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import wumpus.grid.Caves;
import wumpus.grid.agent.Planner;
import wumpus.grid.coach.proof.CaveLevels;
import wumpus.grid.coach.proof.Leaps;
import wumpus.grid.game.Deal;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Level;
import wumpus.grid.player.Puzzle;
import wumpus.text.Text;

class DealerTest {
    @Test
    void aBreezeInTheFirstRoomForcesAGuess() {
        assertThat(Dealer.isGuessFree(Caves.layout("""
                * P . .
                . . . W
                . G . .
                B B . P
                """))).isFalse();
    }

    @Test
    void theAiWinsEveryFairCaveWithOneArrowAndNoFlight() {
        for (int seed = 0; seed < 400; seed++) {
            int size = seed == 0 ? 100 : 4 + seed % 7;
            Journal journal =
                    Dealer.deal(size, seed, new GameOptions(true, true)).start().play(new Planner(), 50_000);
            assertThat(journal.isWon()).isTrue();
            assertThat(journal.now().arrows()).isEqualTo(2);
            assertThat(Caves.observations(journal))
                    .allMatch(seen -> seen.liftedFrom().isEmpty());
        }
    }

    /** The shares are those that a separate solver found, in percent of 200,000 caves. */
    @ParameterizedTest
    @CsvSource({"4, 11.5, 2.7, 1.6", "6, 41.8, 12.8, 0.54"})
    void theLevelsAreAsCommonAsTheyShouldBe(int size, double easy, double medium, double hard) {
        int caves = 20_000;
        List<Level> levels = IntStream.range(0, caves)
                .mapToObj(seed -> CaveLevels.levels(Deal.of(size, seed).layout()))
                .flatMap(List::stream)
                .toList();
        Map.of(Level.EASY, easy, Level.MEDIUM, medium, Level.HARD, hard)
                .forEach((level, percent) -> assertThat((double) Collections.frequency(levels, level))
                        .as("%s", level)
                        .isCloseTo(percent * caves / 100, within(3 * Math.sqrt(percent * caves / 100))));
    }

    /**
     * Each line is a daily's date, perhaps with "expert", or a size, a level and a seed, and then the cave that every
     * release must deal.
     */
    @ParameterizedTest
    @CsvFileSource(resources = "/puzzles.txt", delimiter = ':')
    void aPuzzleIsTheSameInEveryRelease(String name, String map) {
        List<String> words = List.of(name.split(" ", -1));
        boolean isDaily = words.size() < 3;
        Puzzle puzzle = switch (words.size()) {
            case 1 -> Puzzle.daily(LocalDate.parse(name));
            case 2 -> Puzzle.expertDaily(LocalDate.parse(words.get(0)));
            default -> Puzzle.of(Text.constant(words.get(1), Level.values()).orElseThrow());
        };
        Deal deal = Dealer.deal(
                isDaily ? 6 : Integer.parseInt(words.get(0)),
                puzzle.day().map(Dealer::seedOf).orElseGet(() -> Long.valueOf(words.get(2))),
                Caves.CLASSIC.with(puzzle));
        assertThat(deal.layout()).isEqualTo(Caves.layout(map.replace(' ', '\n')));
    }

    @Test
    void dealingGivesUpAndSaysSoWhenNoCaveFits() {
        assertThatThrownBy(() -> Dealer.firstOf(Optional::empty, layout -> true, () -> {}))
                .isInstanceOf(Dealer.NoSuchCaveException.class)
                .hasMessageContaining("none of 300000 caves");
    }

    @Test
    void anExpertDailyHasThreeLeapsOrFourAtTheWeekendAndTheHintsWinItSafely() {
        for (LocalDate day = LocalDate.of(2027, 3, 1); day.getDayOfMonth() < 15; day = day.plusDays(1)) {
            Deal deal = Dealer.deal(6, Dealer.seedOf(day), Caves.CLASSIC.with(Puzzle.expertDaily(day)));
            assertThat(Leaps.in(deal.layout()).count())
                    .isGreaterThanOrEqualTo(day.getDayOfMonth() % 7 == 6 || day.getDayOfMonth() % 7 == 0 ? 4 : 3);
            Journal journal = deal.start().play(new Planner(), 500);
            assertThat(journal.isWon()).isTrue();
            assertThat(Review.of(journal).risks()).isEmpty();
        }
    }
}
