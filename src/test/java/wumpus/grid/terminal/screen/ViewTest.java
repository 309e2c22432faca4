package wumpus.grid.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Field;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import wumpus.chance.Dice;
import wumpus.chance.SplitMix;
import wumpus.grid.Caves;
import wumpus.grid.coach.Pilot;
import wumpus.grid.game.Deal;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Puzzle;
import wumpus.grid.session.GameView;
import wumpus.grid.store.SavedGame;
import wumpus.grid.terminal.map.Canvas;

class ViewTest {
    @Test
    void thePlayerIsAlwaysInSightAndNothingThePlayerSensesIsCutOff() {
        for (int seed = 0; seed < 400; seed++) {
            Dice dice = new SplitMix(seed);
            Journal journal = Deal.of(seed % 2 == 0 ? 4 : 4 + dice.below(97), seed)
                    .start()
                    .journal();
            String screen = draw(journal, 40 + dice.below(90), 12 + dice.below(30));
            assertThat(screen.replace("* you", "")).containsOnlyOnce("*").contains("q quit");
            for (Percept percept : journal.now().percepts().list()) {
                assertThat(screen.replace('\n', ' ')).contains(percept.sentence());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 6, 8, 10})
    void aSmallCaveFitsAStandardWindowWhole(int size) {
        String screen = draw(Deal.of(size, 1).start().journal(), 80, 24);
        assertThat(screen.chars().filter(c -> c == '+')).hasSize((size + 1) * (size + 1));
    }

    @Test
    void theRopeIsNeverMarkedInNormalPlay() {
        Journal journal = Caves.play(Caves.game("""
                * . . .
                . . . W
                . . . G
                P P B B
                """), "ee");
        assertThat(draw(journal, 80, 24)).contains("|   .   |   .   |   *   |");
    }

    @Test
    void theFirstHintLightsTheCluesAndTheSecondLettersThemAndGivesTheMove() {
        Journal journal = Caves.play(Caves.game("""
                . P . .
                * . W .
                . B B P
                G . . .
                """), "ns eEw s");
        Board board = new Board(Caves.open(journal));
        board.hint();
        assertThat(text(board.view(), 80, 24))
                .contains("A room holds one", "[ ]")
                .doesNotContain("[X]", "south");
        board.hint();
        assertThat(text(board.view(), 80, 24))
                .contains("To take the gold in X, move", "[A]", "[C]", "[X]", "So X is safe.")
                .doesNotContain("Out of view");
        assertThat(IntStream.range(0, 5)
                        .mapToObj(page -> text(board.view().atPage(page), 40, 12))
                        .collect(Collectors.joining()))
                .contains("Tab for more", "To take the gold", "So X is safe.");
        assertThat(text(board.view(), 40, 12).lines().filter(line -> line.contains("|")))
                .hasSize(2);
    }

    @Test
    void theOddsLeaveThePlayersNotesOnTheMapAfterAMiss() {
        Journal journal = Caves.play(Caves.game("""
                * . . .
                P . . .
                . . . W
                G P B B
                """, 3), "eeeN");
        Board board = new Board(Caves.open(journal));
        board.toggleOdds();
        assertThat(text(board.view(), 80, 24)).containsPattern("\\|   ~   \\|.*\n.*1 \\| \\. W\\d+ +\\|");
    }

    @ParameterizedTest
    @CsvSource({"4, 79, 24", "10, 79, 24", "6, 39, 12", "100, 79, 24", "100, 39, 12"})
    void aClickOnThePlayersStarIsAClickOnItsRoom(int size, int width, int height) {
        Journal journal = Deal.of(size, 3).start().journal();
        View view = new Board(Caves.open(journal)).view();
        List<String> lines = view.draw(width, height).lines();
        int y = IntStream.range(0, height)
                .filter(line -> lines.get(line).contains("*"))
                .findFirst()
                .orElseThrow();
        assertThat(view.roomAt(new Key(Key.LEFT_CLICK, lines.get(y).indexOf('*'), y), width, height))
                .contains(journal.now().room());
        assertThat(view.roomAt(new Key(Key.LEFT_CLICK, 0, y), width, height)).isEmpty();
        Canvas canvas = view.draw(width, height);
        assertThat(lines.get(canvas.cursorY()).charAt(canvas.cursorX()))
                .as("under the cursor")
                .isEqualTo('*');
    }

    @ParameterizedTest
    @MethodSource("keyLines")
    void noKeyLineIsCutOff(KeyLine keys) {
        for (int width : List.of(39, 79)) {
            Canvas canvas = new Canvas(200, 1);
            keys.draw(canvas, 0, width);
            assertThat(canvas.lines().get(0)).hasSizeLessThanOrEqualTo(width);
        }
    }

    @ParameterizedTest
    @MethodSource("keyLines")
    void aStandardWindowNamesAsManyKeysAsAHugeOne(KeyLine keys) {
        Canvas canvas = new Canvas(200, 2);
        keys.draw(canvas, 0, 79);
        keys.draw(canvas, 1, 200);
        assertThat(canvas.lines().get(0))
                .isEqualToNormalizingWhitespace(canvas.lines().get(1));
    }

    @Test
    void theAisReasonDoesNotHideAWarning() {
        Journal journal = Deal.of(4, 1).start().journal();
        Board board = new Board(Caves.open(journal));
        board.narrate(Optional.empty(), List.of("cannot save"));
        board.explain(Pilot.ai().choose(journal));
        assertThat(board.view().words()).extracting(Message::text).contains("Cannot save");
    }

    private static String draw(Journal journal, int width, int height) {
        Board board = new Board(Caves.open(journal));
        board.narrate(Optional.empty(), List.of());
        return text(board.view(), width, height);
    }

    private static String text(View view, int width, int height) {
        return String.join("\n", view.draw(width - 1, height).lines());
    }

    static List<KeyLine> keyLines() throws IllegalAccessException {
        List<KeyLine> lines = new ArrayList<>();
        for (Field field : KeyLine.class.getDeclaredFields()) {
            if (field.getType() == KeyLine.class && field.trySetAccessible()) {
                lines.add((KeyLine) field.get(null));
            }
        }
        GameOptions expert = Caves.CLASSIC.with(Puzzle.expertDaily(LocalDate.of(2027, 1, 9)));
        for (GameOptions options : List.of(Caves.CLASSIC, expert)) {
            GameView game = GameView.of(SavedGame.fresh(Deal.of(6, 1), options), false);
            lines.addAll(List.of(KeyLine.playing(game), KeyLine.ended(game, true)));
        }
        return lines;
    }
}
