package wumpus.grid.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wumpus.grid.Caves;
import wumpus.grid.cavefile.CaveFile;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.history.History;
import wumpus.grid.history.Preferences;
import wumpus.grid.history.PuzzleResult;
import wumpus.grid.history.StateFolder;
import wumpus.grid.player.Action;
import wumpus.grid.player.Level;
import wumpus.grid.player.Puzzle;
import wumpus.grid.session.Saver;
import wumpus.grid.session.Session;
import wumpus.grid.store.SavedGame;
import wumpus.grid.terminal.jline.Key;
import wumpus.grid.terminal.words.PartingText;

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
        assertThat(screen.last()).contains("You: b1").doesNotContain("You walk", "climb down");
    }

    @Test
    void threeKeysMarkTheNextRoomAndTheMarkStopsAStep() {
        assertThat(play("mdpd")).startsWith("Left after 0 turns.");
        assertThat(screen.last()).contains("You marked that room: pit.");
    }

    @Test
    void aHeldKeyNeverConfirmsAMarkButEnterDoes() {
        assertThat(play("mdpdddd")).startsWith("Left after 0 turns.");
        assertThat(play("mdpd\033\r")).startsWith("Left after 0 turns.");
        assertThat(play("mdpdd\r")).startsWith("Left after 1 turn.");
    }

    @Test
    void aClickStopsBeforeARoomInDoubtAndAsksTheSameWhetherItIsSafeOrNot() {
        List<String> questions = new ArrayList<>();
        for (String map : List.of("* . P .\n. . . .\n. . . G\nP W B B", "* . . .\n. P . .\n. . . G\nP W B B")) {
            Key click = new Key(Key.LEFT_CLICK, 28, 4, false);
            screen.type("d").press(click).press(new Key(Key.OTHER)).press(click);
            SavedGame game = SavedGame.fresh(Deal.first(Caves.layout(map), 1), Caves.CLASSIC);

            assertThat(screen.play(game, Optional.empty(), Saver.in(Optional.empty())))
                    .startsWith("Left after 1 turn.");
            questions.add(screen.last());
        }
        assertThat(questions.get(0)).isEqualTo(questions.get(1));
        assertThat(Frames.panel(questions.get(0))).contains("That room is not obviously safe", "Go into c1?");
    }

    @Test
    void enterTakesTheLastStepOfAClick() {
        screen.type("s").press(new Key(Key.LEFT_CLICK, 7, 12, false)).press(new Key(Key.OTHER));

        assertThat(play("\r")).startsWith("Lost to the Wumpus.");
    }

    @Test
    void exploreSaysWhenAMarkBlocksItAndAHintWhenItLeadsIntoOne() {
        play("mdpmspxhh");
        assertThat(screen.frames().get(7)).contains("Your mark on b1");
        assertThat(Frames.panel(screen.last())).containsPattern("This leads into (b1|a2), which you have");
    }

    @Test
    void onlyTheNewsOfAWalkIsTold() {
        play("x");
        assertThat(screen.last())
                .contains("You pick up the gold!", "[x] Take the gold")
                .doesNotContain("You explore");
    }

    @Test
    void aWalkThatCannotStartSaysWhy() {
        assertThat(play("g\r")).startsWith("Left after 0 turns.");
        assertThat(screen.last()).contains("You are there already.");
    }

    @Test
    void theKeysForPlayingDoNotSkipTheEnding() {
        assertThat(play(" sddaad")).startsWith("Won in 5 turns.");
        assertThat(screen.last()).contains("WIN   5 turns", "r same cave");
    }

    @Test
    void inAPuzzleTheRopeIsMarkedAndXWalksHomeAtTheEnd() {

        assertThat(screen.type(" sddmax").play(PUZZLE, Optional.empty(), Saver.in(Optional.empty())))
                .startsWith("Won in 5 turns.");
        assertThat(screen.frames().get(6)).contains("|  rope   |", "x go home", "You have been in that room");
    }

    @Test
    void aMarkNeitherShowsNorBlocksOnceItsRoomHasBeenEntered() {
        assertThat(play("mdpd\rad")).startsWith("Left after 3 turns.");
        assertThat(Frames.room(screen.frames().get(3), "b1")).isEqualTo("PIT");
        assertThat(screen.frames().get(7)).doesNotContain("PIT");
    }

    @Test
    void theFirstScreenGivesTheGoalsAndExplainsTheStar() {
        play("");
        assertThat(screen.last())
                .contains("[ ] Kill the Wumpus", "[ ] Take the gold", "[ ] Return to the rope", "* you");
    }

    @Test
    void aMarkReplacesTheCandidatesAndThePointerHidesNeither() {
        play("scgsm");
        assertThat(screen.frames().get(5)).contains("[ wumpus? ]", "w Wumpus");
        play("scmsogs");
        assertThat(screen.frames()).anyMatch(frame -> frame.contains("[  safe   ]"));
    }

    @Test
    void onceTheWumpusIsMarkedNoRoomIsItsCandidateButExploreTrustsOnlySilence() {
        SavedGame game = SavedGame.fresh(Deal.first(Caves.layout("""
            * W . .
            . . . G
            . . . .
            P P B B
            """), 1), Caves.CLASSIC);
        assertThat(screen.type("cmdwx").play(game, Optional.empty(), Saver.in(Optional.empty())))
                .startsWith("Left after 0 turns.");
        assertThat(screen.last()).contains("|  safe   |").doesNotContain("| wumpus? |");
    }

    @Test
    void withCandidatesExploreEntersARoomThatTwoRoomsClearTogether() {
        SavedGame game = SavedGame.fresh(Deal.first(Caves.layout("""
            * . B .
            . . . .
            P . . W
            P B . G
            """), 1), Caves.CLASSIC);
        screen.type("xcx").play(game, Optional.empty(), Saver.in(Optional.empty()));
        assertThat(screen.frames().get(2)).contains("|  safe   |");
        assertThat(screen.last()).doesNotContain("|  safe   |");
    }

    @Test
    void enterWalksToTheAnswerOfAProof() {
        play("hh\r");
        assertThat(screen.frames().get(2)).contains("b1 is safe");
        assertThat(screen.last()).contains("You: b1");
    }

    @Test
    void theFirstScreenOfADebugGameIsACaveFile() throws Exception {
        try (Session session = new Session(
                new FullScreen(screen, new PartingText()),
                Optional.empty(),
                Saver.in(Optional.empty()),
                new Preferences(Optional.empty()),
                true)) {
            session.play(PUZZLE, Optional.empty());
        }
        assertThat(CaveFile.parse("pasted", screen.last()))
                .isEqualTo(PUZZLE.deal().layout());
    }

    @Test
    void candidatesStayOnThroughTurnsAndGamesAndLeaveAWinClean() {
        screen.type("scwdsa sxxrc").play(PUZZLE, Optional.empty(), Saver.in(Optional.empty()));
        assertThat(screen.frames().get(2)).contains("| wumpus? |", "|  safe   |", "c candidates");
        assertThat(screen.frames().get(10)).contains("CLEAN WIN");
        assertThat(screen.frames().get(11)).contains("try 2", "|  safe   |");
        assertThat(screen.last()).doesNotContain("|  safe   |");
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
    void theOddsAreInWordsInAGameAndInAReview() {
        play("sosv");
        assertThat(Frames.room(screen.frames().get(2), "a3")).isEqualTo("wumpus 50%");
        assertThat(screen.frames().get(4)).contains("Review:", "50%");
    }

    @Test
    void theReviewOfAPuzzleMarksTheRope() {
        screen.type("ssv").play(PUZZLE, Optional.empty(), Saver.in(Optional.empty()));

        assertThat(screen.frames()).anyMatch(frame -> frame.contains("Review:") && frame.contains("|  rope   |"));
    }

    @Test
    void aSavedGameSaysOnceThatItGoesOn() {
        Game begun = GAME.replay();
        begun.apply(Action.named("move east").orElseThrow());
        screen.type("a").play(GAME.at(begun.journal()), Optional.empty(), Saver.in(Optional.empty()));

        assertThat(screen.frames().get(0)).contains("You are back in b1.");
        assertThat(screen.last()).doesNotContain("You are back");
    }

    @Test
    void afterADeathInAPuzzleOneKeyGoesBackWithTheMarksAndTheWinIsNotClean(@TempDir Path path) {
        StateFolder folder = new StateFolder(path, InstantSource.system());
        screen.type("smdpsu swddx").play(PUZZLE, Optional.empty(), Saver.in(Optional.of(folder)));

        assertThat(screen.frames().get(5)).contains("THE WUMPUS ATE YOU", "u undo");
        assertThat(screen.frames().get(6)).contains("try 2", "You: a2", "PIT");
        assertThat(screen.last()).contains("YOU WIN", "Won at a later try");
        History history =
                new History(folder.list(Optional.empty(), warning -> {}).results());
        assertThat(history.triesAt(Puzzle.of(Level.EASY)))
                .extracting(PuzzleResult::state)
                .containsExactly(PuzzleResult.State.LOST, PuzzleResult.State.WON);
    }

    @Test
    void theClassicGameHasNoWayBack() {
        assertThat(play("ssu")).startsWith("Lost to the Wumpus.");
        assertThat(screen.last()).doesNotContain("undo");
    }

    @Test
    void theReviewSaysWhoChoseEachStep() {
        screen.type("dx").type("gwwwaaass\rvwd").play(GAME, Optional.empty(), Saver.in(Optional.empty()));
        List<String> frames = screen.frames();
        assertThat(frames.get(frames.size() - 3)).contains("Turn 1: safe. You chose");
        assertThat(frames.get(frames.size() - 2)).contains("Turn 2: safe. Explore chose");
    }

    @Test
    void aKeyThatCameBeforeItsFrameTakesSafeStepsButNoRisk() {
        Key early = new Key(Key.DOWN, 0, 0, true);
        screen.press(early).press(early).press(new Key(' ', 0, 0, true)).press(early);
        assertThat(play("")).startsWith("Left after 1 turn.");
        assertThat(screen.last()).contains("That key came before");
    }

    @Test
    void aLetterOfAnotherAlphabetNamesTheArrowKeys() {
        screen.press(new Key(Key.FOREIGN));
        play("");
        assertThat(screen.last()).contains("arrow keys");
    }

    private String play(String keys) {
        return screen.type(keys).play(GAME, Optional.empty(), Saver.in(Optional.empty()));
    }
}
