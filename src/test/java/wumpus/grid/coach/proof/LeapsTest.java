package wumpus.grid.coach.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wumpus.grid.Caves;
import wumpus.grid.agent.Planner;
import wumpus.grid.cave.Layout;
import wumpus.grid.coach.AutoWalk;
import wumpus.grid.coach.Dealer;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Level;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;
import wumpus.grid.player.Puzzle;

class LeapsTest {
    /** docs/puzzles.md gives the command for a longer run. */
    private static final int DAYS = Integer.getInteger("wumpus.days", 15);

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
    void aMissIsNoLeapThoughALeapWasThereToBeMade() {
        Journal stuck = Caves.play(daily(Puzzle.daily(LocalDate.of(2027, 1, 6))).start(), "nesws W");
        assertThat(new LeapsMade().in(stuck)).isEmpty();
    }

    /** The AI plays, and a third of the games begin with random actions. */
    @Test
    void noKeptFactIsFalseAndWhenNoLeapIsLeftThePuzzleNeedsNoMoreReasoning() {
        int leaps = 0;
        for (int day = 0; day < DAYS; day++) {
            LocalDate date = LocalDate.of(2027, 1, 1).plusDays(day);
            leaps += check(daily(Puzzle.daily(date)), day) + check(daily(Puzzle.expertDaily(date)), day);
        }
        assertThat(leaps).isGreaterThan(2 * DAYS);
    }

    private static int check(Deal deal, int day) {
        Game game = deal.start();
        game.play(Caves.wanderer(day), day % 3 == 0 ? 6 : 0);
        LeapsMade made = new LeapsMade();
        Planner planner = new Planner();
        while (!game.journal().isOver()) {
            Journal journal = game.journal();
            Candidates candidates = made.candidates(journal);
            for (Position room : Position.all(journal.size())) {
                for (Percept danger : List.of(Percept.BREEZE, Percept.WINGS, Percept.STENCH)) {
                    if (planner.belief(journal).at(room).of(danger) > 0) {
                        assertThat(candidates.in(room))
                                .as("day %d, %s", day, room)
                                .contains(danger);
                    }
                }
            }
            if (day % 3 != 0 && made.left(journal, game.layoutNow()).equals(new Leaps(0, true))) {
                int before = made.in(journal).size();
                finishWithoutReasoning(game, made);
                assertThat(game.journal().isWon()).as("day %d", day).isTrue();
                assertThat(made.in(game.journal())).as("day %d", day).hasSize(before);
            } else {
                game.apply(planner.choose(journal).orElseThrow());
            }
        }
        return made.in(game.journal()).size();
    }

    /** Explores by the candidates, fires the shot that they make sure, explores again, and walks home. */
    private static void finishWithoutReasoning(Game game, LeapsMade made) {
        game.play(AutoWalk.explore(game.journal(), Map.of()).followingCandidates(made)::next, 1_000);
        Candidates candidates = made.candidates(game.journal());
        List<Position> lairs = Position.all(6);
        lairs.removeIf(room -> !candidates.in(room).contains(Percept.STENCH));
        for (Position from : game.journal().from(0).stream().map(Journal::room).toList()) {
            for (Direction way : Direction.ALL) {
                if (game.journal().now().wumpusAlive()
                        && from.lineOfFire(way, 6).containsAll(lairs)) {
                    game.play(AutoWalk.go(game.journal(), from, Map.of())::next, 1_000);
                    game.apply(Action.shoot(way));
                }
            }
        }
        game.play(AutoWalk.explore(game.journal(), Map.of()).followingCandidates(made)::next, 1_000);
        game.play(AutoWalk.go(game.journal(), game.journal().rope(), Map.of())::next, 1_000);
    }

    private static Deal daily(Puzzle puzzle) {
        return Dealer.deal(6, Dealer.seedOf(puzzle.day().orElseThrow()), Caves.CLASSIC.with(puzzle));
    }
}
