package wumpus.grid.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import wumpus.grid.Caves;
import wumpus.grid.game.Deal;
import wumpus.grid.player.Level;
import wumpus.grid.player.Puzzle;
import wumpus.grid.store.Recorder;
import wumpus.grid.store.SavedGame;
import wumpus.text.Text;

class ControlsTest {
    private static final SavedGame GAME = SavedGame.fresh(Deal.first(Caves.layout("""
            * . G .
            . . . .
            W . . B
            . P P B
            """), 1), Caves.CLASSIC);

    private final ScriptedScreen screen = new ScriptedScreen();

    @Test
    void aWallCostsNoTurn() {
        assertThat(play("w")).startsWith("Left after 0 turns.");
        assertThat(screen.last()).contains("You bump into the outer wall.");
    }

    @Test
    void aimingIgnoresStrayKeysAndEndsWithEscape() {
        assertThat(play(" x\033d")).startsWith("Left after 1 turn.");
        assertThat(screen.frames().get(2)).contains("AIMING");
        assertThat(screen.last()).contains("You walk east.");
    }

    @Test
    void thePointerMarksARoomAndTheMarkStopsAStep() {
        assertThat(play("gdm\033d")).startsWith("Left after 0 turns.");
        assertThat(screen.last()).contains("You marked that room: pit.");
    }

    @Test
    void aWalkIsToldAsOneTurn() {
        play("x");
        assertThat(screen.last()).contains("You explore, in", "You pick up the gold!");
    }

    @Test
    void aWalkThatCannotStartSaysWhy() {
        assertThat(play("g\r")).startsWith("Left after 0 turns.");
        assertThat(screen.last()).contains("You are there already.");
    }

    @Test
    void theKeysForPlayingDoNotSkipTheEnding() {
        assertThat(play(" sddaad")).startsWith("Won in 5 turns.");
        assertThat(screen.last()).contains("DAYLIGHT!", "r same cave");
    }

    @Test
    void inAPuzzleTheRopeIsMarkedAndXWalksHomeAtTheEnd() {
        SavedGame puzzle = SavedGame.fresh(GAME.deal(), Caves.CLASSIC.with(Puzzle.of(Level.EASY)));

        assertThat(screen.type(" sddmx").play(puzzle, Optional.empty(), Recorder.in(Optional.empty())))
                .startsWith("Won in 5 turns.");
        assertThat(screen.frames().get(5)).contains("|   r   |", "x go home", "The rope is marked for you.");
    }

    @Test
    void theMenuShowsHerStatsAndLeadsToTodaysExpert() {
        assertThat(play("ps d")).endsWith("--level expert").contains(" daily ");
        assertThat(screen.frames().get(2)).contains("Days in a row: 0", "median");
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void theMenuDealsAPuzzleOfEveryLevel(Level level) {
        assertThat(play("p" + level.key())).endsWith("--level " + Text.word(level));
        assertThat(screen.frames().get(1)).contains(level.task());
    }

    private String play(String keys) {
        return screen.type(keys).play(GAME, Optional.empty(), Recorder.in(Optional.empty()));
    }
}
