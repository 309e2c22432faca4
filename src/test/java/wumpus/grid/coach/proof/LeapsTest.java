package wumpus.grid.coach.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.LocalDate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wumpus.grid.Caves;
import wumpus.grid.agent.Planner;
import wumpus.grid.cave.Layout;
import wumpus.grid.coach.Coach;
import wumpus.grid.coach.Dealer;
import wumpus.grid.game.Deal;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Level;
import wumpus.grid.player.Puzzle;

class LeapsTest {
    @Test
    void aCaveThatSilenceWinsHasNoLeap() {
        assertThat(Leaps.in(Caves.layout("""
            * . . .
            . G . .
            . . . W
            P P B B
            """))).isEqualTo(new Leaps(0, true));
    }

    @Test
    void aBreezeInTheFirstRoomNeedsAGuess() {
        assertThat(Leaps.in(Caves.layout("""
            * P . .
            . . . W
            . G . .
            B B . P
            """))).isEqualTo(new Leaps(0, false));
    }

    @Test
    void aCaveOfManyLeapsIsExpertAndAlsoHasAnotherLevel() {
        Layout layout = Caves.layout("""
            . . . . . .
            . . . B . .
            . . * . W P
            . . . . . .
            . . . P B .
            . . . . . G
            """);
        assertThat(Leaps.in(layout)).isEqualTo(new Leaps(5, true));
        assertThat(CaveLevels.levels(layout)).hasSize(2).endsWith(Level.EXPERT);
    }

    /** The shares are those that a separate solver found, in a million caves. */
    @ParameterizedTest
    @CsvSource({"0, 251416", "1, 99742", "2, 17480", "3, 1039"})
    void eachNumberOfLeapsIsAsCommonAsItShouldBeAtSizeFive(int leaps, double inAMillion) {
        long found = IntStream.range(0, 25_000)
                .filter(seed -> Leaps.in(Deal.of(5, seed).layout()).equals(new Leaps(leaps, true)))
                .count();
        assertThat((double) found).isCloseTo(inAMillion / 40, within(3 * Math.sqrt(inAMillion / 40)));
    }

    @Test
    void aPuzzleHasNoLeapExactlyIfItIsEasy() {
        for (int seed = 0; seed < 5_000; seed++) {
            Layout layout = Deal.of(4 + seed % 4, seed).layout();
            for (Level level : CaveLevels.levels(layout)) {
                Leaps leaps = Leaps.in(layout);
                assertThat(leaps.win()).isTrue();
                assertThat(leaps.count() == 0).as("seed %d", seed).isEqualTo(level == Level.EASY);
            }
        }
    }

    @Test
    void theLeapsMadeRiseToTheTotalAndEachIsAStepThatSilenceCannotProve() {
        for (int seed = 0; seed < 12; seed++) {
            Deal deal = Dealer.deal(5, seed, Caves.CLASSIC.with(Puzzle.of(seed % 2 == 0 ? Level.EXPERT : Level.HARD)));
            Journal won = deal.start().play(new Planner(), 1_000);
            LeapsMade made = new LeapsMade(deal);
            assertThat(made.in(won.from(0).get(0))).isEmpty();
            assertThat(made.in(won.before()))
                    .hasSize(made.total())
                    .allMatch(turn -> new Coach()
                                    .prove(turn.before(), turn.lastAction())
                                    .orElseThrow()
                                    .rule()
                            != Rule.SILENCE);
        }
    }

    @Test
    void aMissIsNoLeapThoughALeapWasThereToBeMade() {
        GameOptions options = Caves.CLASSIC.with(Puzzle.daily(LocalDate.of(2027, 1, 6)));
        Deal deal = Dealer.deal(6, 20_270_106, options);
        Journal stuck = Caves.play(deal.start(), "nesws W");
        assertThat(new LeapsMade(deal).in(stuck)).isEmpty();
    }
}
