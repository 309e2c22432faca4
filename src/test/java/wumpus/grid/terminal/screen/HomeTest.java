package wumpus.grid.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wumpus.grid.Caves;
import wumpus.grid.agent.Planner;
import wumpus.grid.coach.Dealer;
import wumpus.grid.coach.Pilot;
import wumpus.grid.game.Deal;
import wumpus.grid.history.Preferences;
import wumpus.grid.history.StateFolder;
import wumpus.grid.player.Direction;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Help;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Level;
import wumpus.grid.player.Puzzle;
import wumpus.grid.session.Games;
import wumpus.grid.session.Saver;
import wumpus.grid.store.Annotation;
import wumpus.grid.store.SavedGame;
import wumpus.grid.terminal.jline.Key;

class HomeTest {
    private static final LocalDate TODAY = LocalDate.of(2027, 1, 6);
    private static final String UP_TO_LESSON_FOUR = "\rd\r d\r a\rd\ra\r";

    private ScriptedScreen screen = new ScriptedScreen();
    private StateFolder folder;
    private LocalDateTime now = TODAY.atTime(14, 32);

    @BeforeEach
    void useAnEmptyFolder(@TempDir Path path) {
        folder = new StateFolder(path, () -> now.atZone(ZoneId.systemDefault()).toInstant());
    }

    @Test
    void aNewcomerReadsTheGoalAndEnterStartsTheLessonsWhichAreRemembered() {
        launch("\rshhd\r");
        assertThat(screen.frames().get(0))
                .contains("Kill the Wumpus, take the gold", "> Lessons")
                .doesNotContain("Continue");
        assertThat(screen.frames().get(2)).contains("Lesson 1 of 6").doesNotContain("[ ] Kill");
        assertThat(Frames.panel(screen.frames().get(2))).contains("not sure to", "a3");
        assertThat(screen.frames().get(5)).contains("Right!", "b2 is safe");

        launch("\r");
        assertThat(screen.frames().get(0)).contains("> Lessons", "1 of 6 done");
        assertThat(screen.last()).contains("Lesson 2 of 6");
        assertThat(folder.path().toFile().list()).containsExactly("settings.properties");
    }

    @Test
    void theSmallestWindowShowsTheWholeMenuAndEveryWarningOfALesson() {
        screen.sized(40, 12).type(UP_TO_LESSON_FOUR).home(folder);
        assertThat(screen.frames().get(0))
                .contains("HUNT THE WUMPUS", "the rope.", "Daily warm-up", "Calendar", "q quit");
        assertThat(screen.last().lines().filter(line -> line.contains("|") && line.contains("~")))
                .hasSize(3);
    }

    @Test
    void theFirstLeapOfTheLessonsIsNamedAndTheLastLeadsToEitherPuzzle() {
        launch(UP_TO_LESSON_FOUR + "a");
        assertThat(screen.last()).contains("That was a leap");
        assertThat(launch("dd\rs\rd\r")).endsWith("--level easy");
        assertThat(launch("dd\rs\rdd")).endsWith("daily 2027-01-06");
    }

    @Test
    void enterAloneLeadsToAnUnfinishedGameAndThenThroughTodaysDailies() {
        String moves = moves(Puzzle.daily(TODAY));
        launch("ss\r" + moves.charAt(0) + "\033");
        assertThat(screen.last()).containsPattern("> Continue +Today's warm-up").containsPattern("warm-up +Begun");

        launch("\r" + moves.substring(1) + "y");
        assertThat(screen.last())
                .contains(
                        "CLEAN WIN",
                        "counted the",
                        "Won this week: Wed",
                        "Next daily in 9 h 28 min",
                        "Enter today's expert");
        assertThat(screen.frames().get(screen.frames().size() - 2))
                .contains("Wumpus daily 2027-01-06 (medium): clean", "select")
                .doesNotContain("clipboard");
        assertThat(screen.clipboard).startsWith("Wumpus daily 2027-01-06 (medium): clean\n");

        launch("\r");
        assertThat(screen.frames().get(0))
                .contains("1 day in a row", "Clean streak 1", "Solved clean in 0:00", "> Daily expert");
        assertThat(screen.last())
                .contains("Daily expert   Wed 6 Jan", "3 leaps left   Clean streak 1", "A leap is a step");
    }

    @Test
    void aLeapIsCountedAndNamedAtOnceAndTheReviewJumpsToItsProof() {
        launch("sss\r" + moves(Puzzle.expertDaily(TODAY)) + "vs");
        assertThat(screen.frames()).anyMatch(frame -> frame.contains("2 leaps left") && frame.contains("Leap 1: "));
        assertThat(screen.frames())
                .filteredOn(frame -> frame.contains("CLEAN WIN"))
                .first()
                .asString()
                .contains("Leap 3 ", "WUMP", "GOLD");
        assertThat(screen.frames().get(screen.frames().size() - 2))
                .contains("Review", "Leap 2: ")
                .containsPattern("is safe|must hit");
    }

    @Test
    void aWalkToTheRoomOfASureShotEndsBySayingWhichWayToFire() {
        SavedGame game = SavedGame.fresh(Deal.first(Caves.layout("""
                * . . .
                . . W .
                . . . G
                P P B B
                """), 1), Caves.CLASSIC);
        screen.type("xhh\rw").play(game, Optional.empty(), Saver.in(Optional.empty()));

        List<String> frames = screen.frames();
        assertThat(frames.get(frames.size() - 3)).contains("Enter walk to a2");
        assertThat(Frames.panel(frames.get(frames.size() - 2))).contains("You: a2", "An arrow east from a2 must hit.");
        assertThat(screen.last()).doesNotContain("must hit");
    }

    @Test
    void aRiskIsSaidAtOnceWithWhatItCostAndADeathShowsTheSafeWay() {
        launch("ss\r" + moves(Puzzle.daily(TODAY)));
        SavedGame puzzle =
                SavedGame.fresh(Deal.first(Caves.layout("""
                * . P .
                . . . .
                . . . G
                P W B B
                """), 1), Caves.CLASSIC.with(Puzzle.of(Level.MEDIUM)));
        screen = new ScriptedScreen();
        screen.type("d dd").play(puzzle, Optional.empty(), Saver.in(Optional.of(folder)));

        assertThat(screen.frames().get(1)).contains("Clean streak 1").doesNotContain("risk");
        assertThat(Frames.panel(screen.frames().get(3)))
                .contains("That shot was a risk", "It costs the clean win, and your streak of 1.");
        assertThat(screen.frames().get(3)).doesNotContain("Clean streak");
        assertThat(Frames.panel(screen.last()))
                .contains("YOU FELL INTO A PIT", "That was a needless risk: ", " was safe.");
        assertThat(screen.last()).contains("safe", "Enter same cave", "n new cave", "Esc menu");
    }

    @Test
    void escapeLeavesAGameThatIsNotEvenSavedAndContinueComesBackToIt() {
        launch("ww\r\033\r");
        assertThat(screen.last().lines().findFirst())
                .isEqualTo(screen.frames().get(3).lines().findFirst());
    }

    @Test
    void theSizeTheLevelAndCandidatesAreRemembered() {
        launch("wwdd\rc");
        launch("wd\r");
        launch("");
        assertThat(screen.last()).contains("< 8 by 8 >", "< medium >");
        assertThat(new Preferences(Optional.of(folder)).showsCandidates()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"size=3\nlevel=x", "size=\\u12", "\0\1\2"})
    void aDamagedFileMeansTheDefaults(String text) throws IOException {
        Files.writeString(folder.path().resolve("settings.properties"), text);
        launch("");
        assertThat(screen.last()).contains("< 6 by 6 >", "< easy >");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void settingsThatAnEditorHasSavedWithAByteOrderMarkAreRead(String encoding) throws IOException {
        Files.write(folder.path().resolve("settings.properties"), "\ufeffsize=8\r\nlevel=hard\r\n".getBytes(encoding));
        launch("");
        assertThat(screen.last()).contains("< 8 by 8 >", "< hard >");
    }

    @Test
    void aLongSettingsFileIsReadWholeOrNotAtAll() throws IOException {
        Path file = folder.path().resolve("settings.properties");
        Files.writeString(file, "#".repeat(20_000) + "\nsize=8");
        assertThat(new Preferences(Optional.of(folder)).size()).isEqualTo(8);

        Files.writeString(file, "size=8\n" + "#".repeat(2_000_000));
        assertThat(new Preferences(Optional.of(folder)).size()).isEqualTo(6);
    }

    @Test
    void theMouseChangesALevelAndOpensItsLine() {
        launch("");
        List<String> lines = screen.last().lines().toList();
        int y = IntStream.range(0, lines.size())
                .filter(line -> lines.get(line).contains("easy"))
                .findFirst()
                .orElseThrow();
        screen.press(new Key(Key.LEFT_CLICK, lines.get(y).indexOf('>'), y, false))
                .press(new Key(Key.LEFT_CLICK, 12, y, false));
        assertThat(screen.home(folder)).endsWith("--level medium");
    }

    @Test
    void theCalendarOpensAnEarlierDailyButNoLaterOne() {
        assertThat(launch("s\rdwwwwwwa\r")).endsWith("daily 2026-11-24");
        assertThat(screen.frames().get(2)).contains("Days in a row: 0", "median");
    }

    @Test
    void aDailyThatIsOpenInAnotherWindowIsAMessageOnTheMenu() {
        try (Saver other = Saver.in(Optional.of(folder))) {
            Games.save(other, daily(Puzzle.daily(TODAY)).with(new Annotation.Helped(0, Help.HINT)));
            launch("s\r");
        }
        assertThat(screen.last()).contains("This daily is open in another window", "Calendar");
    }

    @Test
    void aHintInASecondWindowCountsForTheFirstTry() {
        String moves = moves(Puzzle.daily(TODAY));
        SavedGame game = daily(Puzzle.daily(TODAY));
        try (Saver first = Saver.in(Optional.of(folder));
                Saver second = Saver.in(Optional.of(folder))) {
            Games.save(first, game.with(new Annotation.Marked(0, Caves.room(1, 1), Optional.empty())));
            Games.save(second, game.with(new Annotation.Helped(0, Help.HINT)));
        }
        launch("s\r" + moves);
        assertThat(screen.last()).contains("YOU WIN", "Won with hints.");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void watchingTheAiIsHelpOnlyOnceThePuzzleIsBegunAndContinueLeadsToThePlayersOwnGame(boolean isBegun) {
        String moves = moves(Puzzle.daily(TODAY));
        launch(isBegun ? "ss\r" + moves.charAt(0) : "");
        new ScriptedScreen()
                .type("~~~q")
                .play(daily(Puzzle.daily(TODAY)), Optional.of(Pilot.ai()), Saver.in(Optional.of(folder)));
        launch(isBegun ? "\r" + moves.substring(1) : "ss\r" + moves);
        assertThat(screen.last()).contains(isBegun ? "Won with hints." : "CLEAN WIN");
    }

    @Test
    void aPuzzleFromTheMenuIsNewEachTimeEvenAfterTheSameDaily() {
        launch("ss\r" + moves(Puzzle.daily(TODAY)));
        assertThat(List.of(launch("w\r\033ss\r"), launch("w\r\033ss\r"), launch("w\rn"), launch("w\rn")))
                .allMatch(parting -> parting.contains("--seed"))
                .doesNotHaveDuplicates();
    }

    @Test
    void aMenuThatStaysOpenOverMidnightOpensTheNewDaysWarmUp() {
        launch("ss\r" + moves(Puzzle.daily(TODAY)));
        screen = new ScriptedScreen().then(() -> now = now.plusHours(10)).type("\r");
        assertThat(screen.home(folder)).endsWith("daily 2027-01-07");
        assertThat(screen.frames().get(0)).contains("Wed 6 Jan", "> Daily expert");
    }

    @Test
    void aWeekLaterEnterOpensTodaysDailyAndTheOldOneIsStillOffered() {
        launch("ss\rx");
        now = now.plusWeeks(1);
        assertThat(launch("\r")).endsWith("daily 2027-01-13");
        assertThat(screen.frames().get(0)).containsPattern("Continue +Wed 6 Jan, warm-up");
        assertThat(launch("w\r")).endsWith("daily 2027-01-06");
    }

    @Test
    void everyBegunGameIsOfferedAndPuzzleGoesOnWithItsOwn() {
        String puzzle = launch("w\rx\033");
        now = now.plusSeconds(1);
        launch("sss\rmr\033d");
        assertThat(screen.last()).contains("< Today's easy puzzle >  2 of 2", "< easy >  Begun");
        assertThat(launch("d\r")).startsWith(puzzle.substring(0, puzzle.indexOf('.')));
        assertThat(launch("ssss\r")).startsWith(puzzle.substring(0, puzzle.indexOf('.')));
        assertThat(launch("ssssn")).startsWith("Left after 0 turns.").endsWith("--level easy");
    }

    @Test
    void afterYesterdaysExpertTodaysPuzzlesAreOffered() {
        String moves = moves(Puzzle.expertDaily(TODAY));
        launch("sss\r" + moves.charAt(0));
        now = now.plusDays(1);
        assertThat(launch("w\r" + moves.substring(1) + "\r")).endsWith("daily 2027-01-07");
        assertThat(screen.frames().get(screen.frames().size() - 2))
                .contains("Today's warm-up is still", "Enter today's warm-up")
                .doesNotContain("Next daily");
    }

    private String launch(String keys) {
        screen = new ScriptedScreen();
        return screen.type(keys).home(folder);
    }

    private static SavedGame daily(Puzzle puzzle) {
        GameOptions options = Caves.CLASSIC.with(puzzle);
        return SavedGame.fresh(Dealer.deal(6, Dealer.seedOf(TODAY), options), options);
    }

    /** Returns the keys with which the AI wins a daily. */
    private static String moves(Puzzle puzzle) {
        return daily(puzzle).deal().start().play(new Planner(), 1_000).from(1).stream()
                .map(Journal::lastAction)
                .map(action -> (action.isShot() ? " " : "") + "wdsa".charAt(Direction.ALL.indexOf(action.direction())))
                .collect(Collectors.joining());
    }
}
