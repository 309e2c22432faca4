package wumpus.grid.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import wumpus.grid.Caves;
import wumpus.grid.agent.Planner;
import wumpus.grid.coach.Dealer;
import wumpus.grid.game.Deal;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Help;
import wumpus.grid.player.Level;
import wumpus.grid.player.Puzzle;
import wumpus.grid.store.Annotation;
import wumpus.grid.store.Records;
import wumpus.grid.store.SavedGame;

class HistoryTest {
    @Test
    void theStreakCountsCleanFirstTriesBackToTheLastPuzzleThatWasNot() {
        SavedGame helped = puzzle(2).with(new Annotation.Helped(0, Help.ODDS));
        List<SavedGame> history = List.of(puzzle(1), helped, puzzle(3), Records.played(4, 1), puzzle(3), puzzle(4));
        assertThat(new History(history).streakAfter(puzzle(4))).hasValue(2);
    }

    @Test
    void aCaveThatSheHasPlayedBeforeIsNoFirstTryAndLeavesTheStreakAlone() {
        History history = new History(List.of(puzzle(1), puzzle(1)));
        assertThat(history.isFirstTry(puzzle(1))).isFalse();
        assertThat(history.streakAfter(puzzle(1))).hasValue(1);
    }

    private static SavedGame puzzle(long seed) {
        GameOptions options = Caves.CLASSIC.with(Puzzle.of(Level.EASY));
        Deal deal = Dealer.deal(5, seed, options);
        return new SavedGame(deal, options, deal.start().play(new Planner(), 1_000));
    }
}
