package wumpus.grid.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import wumpus.grid.Caves;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.history.StateFolder;
import wumpus.grid.player.Action;
import wumpus.grid.player.Level;
import wumpus.grid.player.Puzzle;
import wumpus.grid.session.Saver;
import wumpus.grid.store.SavedGame;
import wumpus.text.Text;

class ControlsTest {
    private static final SavedGame GAME = SavedGame.fresh(Deal.first(Caves.layout("""
            * . G .
            . . . .
            W . . B
            . P P B
            """), 1), Caves.CLASSIC);

    private static final SavedGame PUZZLE = SavedGame.fresh(GAME.deal(), Caves.CLASSIC.with(Puzzle.of(Level.EASY)));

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
    void aHeldKeyNeverConfirmsAMarkButEnterDoes() {
        assertThat(play("gdm\033dddd")).startsWith("Left after 0 turns.");
        assertThat(play("gdm\033d\033\r")).startsWith("Left after 0 turns.");
        assertThat(play("gdm\033dd\r")).startsWith("Left after 1 turn.");
    }

    @Test
    void aClickStopsBeforeARoomInDoubtAndAsksTheSameWhetherItIsSafeOrNot() {
        List<String> questions = new ArrayList<>();
        for (String map : List.of("* . P .\n. . . .\n. . . G\nP W B B", "* . . .\n. P . .\n. . . G\nP W B B")) {
            Key click = new Key(Key.LEFT_CLICK, 23, 4);
            screen.type("d").press(click).press(new Key(Key.OTHER)).press(click);
            SavedGame game = SavedGame.fresh(Deal.first(Caves.layout(map), 1), Caves.CLASSIC);

            assertThat(screen.play(game, Optional.empty(), Saver.in(Optional.empty())))
                    .startsWith("Left after 1 turn.");
            questions.add(screen.last());
        }
        assertThat(questions.get(0)).isEqualTo(questions.get(1)).contains("That room is not next to one", "Go east?");
    }

    @Test
    void enterTakesTheLastStepOfAClick() {
        screen.type("s").press(new Key(Key.LEFT_CLICK, 7, 12)).press(new Key(Key.OTHER));

        assertThat(play("\r")).startsWith("Lost to the Wumpus.");
    }

    @Test
    void exploreSaysWhenAMarkBlocksItAndAHintWhenItLeadsIntoOne() {
        play("gdmasm\033xhh");

        assertThat(screen.frames().get(8)).contains("Your mark on row 1, column 2");
        assertThat(screen.last()).contains("This leads into X, which you have");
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

        assertThat(screen.type(" sddmx").play(PUZZLE, Optional.empty(), Saver.in(Optional.empty())))
                .startsWith("Won in 5 turns.");
        assertThat(screen.frames().get(5)).contains("|   r   |", "x go home", "The rope is marked for you.");
    }

    @Test
    void aMarkNeitherShowsNorBlocksOnceItsRoomHasBeenEntered() {
        assertThat(play("gdm\033d\rad")).startsWith("Left after 3 turns.");
        assertThat(screen.frames().get(4)).contains("|  (p)  |", "( ) your mark");
        assertThat(screen.frames().get(7)).doesNotContain("(p)", "your mark");
    }

    @Test
    void theFirstScreenGivesTheGoalAndWhatTheWarningsMeanAndOnlyTheSignsThatItShows() {
        play("d");
        assertThat(screen.frames().get(0))
                .contains(
                        "Kill the Wumpus, take the gold,",
                        "~ breeze: pit",
                        "^ wings: bats",
                        "% stench: Wumpus",
                        "$ glimmer: gold",
                        "* you")
                .doesNotContain("visited", "old stench", "bats met");
        assertThat(screen.last()).contains(". visited");
    }

    @Test
    void candidatesStayOnThroughTurnsAndGamesAndLeaveAWinClean() {
        screen.type("scwdsa sxxrc").play(PUZZLE, Optional.empty(), Saver.in(Optional.empty()));
        assertThat(screen.frames().get(2)).contains("|   w   |", "|  ok   |", "w maybe the Wumpus", "c candidates");
        assertThat(screen.frames().get(10)).contains("A clean win");
        assertThat(screen.frames().get(11)).contains("try 2", "|  ok   |");
        assertThat(screen.last()).doesNotContain("|  ok   |");
    }

    @Test
    void onlySomeoneWithNoSavedGamesIsOfferedTheLessonsAndTheyAreNotSaved(@TempDir Path folder) {
        Optional<StateFolder> state = Optional.of(new StateFolder(folder, InstantSource.system()));
        assertThat(screen.type("lshhd\r").play(GAME, Optional.empty(), Saver.in(state)))
                .endsWith("learn 2");
        assertThat(screen.frames().get(0)).contains("Press l for short lessons");
        assertThat(screen.frames().get(1)).contains("Lesson 1 of 6", "Kill the Wumpus");
        assertThat(screen.frames().get(2)).contains("not sure to", "row 2, column 1", "[X]");
        assertThat(screen.frames().get(5)).contains("Right!", "So X is safe.");
        assertThat(folder).isEmptyDirectory();
        screen.type("d").play(GAME, Optional.empty(), Saver.in(state));
        screen.play(GAME, Optional.empty(), Saver.in(state));
        assertThat(screen.last()).doesNotContain("lessons");
    }

    @Test
    void theMenuLeadsToTheLessonsWhichTurnCandidatesOnForCounting() {
        play("pld\r d\rd\ra\r");
        assertThat(screen.frames())
                .filteredOn(frame -> frame.contains("Lesson 3"))
                .isNotEmpty()
                .noneMatch(frame -> frame.contains("maybe a pit"));
        assertThat(screen.last()).contains("Lesson 4 of 6", "p maybe a pit");
    }

    @Test
    void aDeclinedWarningOfHelpComesAgain(@TempDir Path folder) {
        Optional<StateFolder> state = Optional.of(new StateFolder(folder, InstantSource.system()));
        screen.type("swdsa sxxnh\033hohh").play(PUZZLE, Optional.empty(), Saver.in(state));
        assertThat(screen.frames().subList(10, 17))
                .extracting(frame -> frame.contains("Help ends your streak"))
                .containsExactly(false, true, false, true, true, true, false);
        assertThat(screen.last()).contains("Hint: ");
    }

    @Test
    void theOddsHaveAKeyInAGameAndInAReview() {
        play("sosv");
        assertThat(screen.frames().get(2)).contains("P25 means a 25% chance");
        assertThat(screen.frames().get(4)).contains("Review:", "P25 means a 25% chance");
    }

    @Test
    void theLinesToShareStandAloneAndALossSharesNoLeaps(@TempDir Path folder) {
        SavedGame daily = SavedGame.fresh(GAME.deal(), Caves.CLASSIC.with(Puzzle.daily(LocalDate.of(2027, 1, 4))));
        screen.type("ss")
                .play(daily, Optional.empty(), Saver.in(Optional.of(new StateFolder(folder, InstantSource.system()))));
        assertThat(screen.last().lines()).containsSequence("Wumpus daily 2027-01-04 (easy): lost", "0 days in a row");
    }

    @Test
    void theReviewOfAPuzzleMarksTheRope() {
        screen.type("ssv").play(PUZZLE, Optional.empty(), Saver.in(Optional.empty()));

        assertThat(screen.frames()).anyMatch(frame -> frame.contains("Review:") && frame.contains("|   r   |"));
    }

    @Test
    void aSavedGameSaysOnceThatItGoesOn() {
        Game begun = GAME.replay();
        begun.apply(Action.named("move east").orElseThrow());
        screen.type("a").play(GAME.at(begun.journal()), Optional.empty(), Saver.in(Optional.empty()));

        assertThat(screen.frames().get(0)).contains("You are back in your saved game.");
        assertThat(screen.last()).doesNotContain("You are back");
    }

    @Test
    void theMenuShowsThePlayersStatsAndLeadsToTodaysExpert() {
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
        return screen.type(keys).play(GAME, Optional.empty(), Saver.in(Optional.empty()));
    }
}
