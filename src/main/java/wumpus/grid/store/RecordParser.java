package wumpus.grid.store;

import java.io.Reader;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wumpus.grid.cave.Layout;
import wumpus.grid.cavefile.CaveMap;
import wumpus.grid.cavefile.MapRow;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.player.Action;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Level;
import wumpus.grid.player.Puzzle;
import wumpus.grid.player.Rules;
import wumpus.text.BadFileException;
import wumpus.text.Text;

/**
 * Reads the games in a record, and replays each turn to check it. It ignores an incomplete end, and reports any other
 * error.
 */
final class RecordParser {
    /** The file ends too early, because writing was interrupted. Everything before that point is valid. */
    private static final class TruncatedException extends Exception {
        private static final long serialVersionUID = 1;
    }

    private final String file;
    private final RecordLines lines;
    private final List<SavedGame> games = new ArrayList<>();

    /** The game that the next turn would belong to. */
    private @Nullable Game playing;
    /** That game's annotations so far. They are added to it all at once, because adding them one by one is slow. */
    private final List<Annotation> annotations = new ArrayList<>();

    private int version;

    /** The file name is used only in messages. */
    RecordParser(String file, Reader text) {
        this.file = file;
        this.lines = new RecordLines(file, text);
    }

    /** Returns the games, each up to its last complete turn. Call once. */
    List<SavedGame> games() throws BadFileException {
        try {
            readHeader();
            while (lines.advance() && !lines.isStartOf(Notation.GAME)) {
                if (lines.line().equals(Notation.GAME)) {
                    annotateLastGame();
                    readHead();
                } else if (version > 1 && Notation.startsAnAnnotation(lines.line())) {
                    readAnnotation();
                } else {
                    readTurn();
                }
            }
        } catch (TruncatedException stoppedWhileWriting) {
            // The games read so far are valid.
        }
        annotateLastGame();
        return List.copyOf(games);
    }

    private void readHeader() throws BadFileException, TruncatedException {
        if (!lines.advance() || lines.isStartOf(Notation.SIGNATURE + 1)) {
            throw new TruncatedException();
        }
        if (!lines.line().matches(Notation.SIGNATURE + "[1-9]\\d{0,8}")) {
            throw new BadFileException.UnknownFormat(
                    file,
                    lines.number(),
                    "this is not a record of a game, which would start '" + Notation.SIGNATURE + Notation.NEWEST_VERSION
                            + "'");
        }
        version = Integer.parseInt(lines.line().substring(Notation.SIGNATURE.length()));
        if (version > Notation.NEWEST_VERSION) {
            throw new BadFileException.UnknownFormat(
                    file,
                    lines.number(),
                    "this is a " + lines.line() + ", from a newer release; this one reads up to version "
                            + Notation.NEWEST_VERSION);
        }
    }

    private void readAnnotation() throws BadFileException, TruncatedException {
        if (playing == null || playing.journal().isOver()) {
            throw unexpected("'" + Notation.GAME + "'");
        }
        Optional<Annotation> annotation = Notation.annotation(lines.line(), playing.journal());
        if (annotation.isEmpty() && lines.lacksNewline()) {
            throw new TruncatedException();
        }
        annotations.add(annotation.orElseThrow(() ->
                unexpected("a mark in the cave, help or a time, such as 'mark 2,3 pit', 'help hint' or 'time 75s'")));
    }

    private void annotateLastGame() {
        if (!annotations.isEmpty()) {
            SavedGame game = games.remove(games.size() - 1);
            games.add(new SavedGame(game.deal(), game.options(), game.journal(), List.copyOf(annotations)));
            annotations.clear();
        }
    }

    private Puzzle puzzle(List<String> words) throws BadFileException {
        Optional<Level> level = Text.constant(words.isEmpty() ? "" : words.get(0), Level.values());
        Optional<LocalDate> day = words.size() == 2 ? Text.date(words.get(1)) : Optional.empty();
        if (level.isEmpty() || words.size() != (day.isPresent() ? 2 : 1)) {
            throw lines.fault(
                    "a puzzle is " + Text.choices(Level.values()) + ", perhaps with a date such as 2027-01-05");
        }
        return new Puzzle(level.get(), day);
    }

    private void readHead() throws BadFileException, TruncatedException {
        long seed = number("seed", field("seed"), Long.MIN_VALUE, Long.MAX_VALUE);
        int attempt = (int) number("attempt", field("attempt"), 1, Integer.MAX_VALUE - 1);
        long luck = number("luck", field("luck"), Long.MIN_VALUE, Long.MAX_VALUE);
        List<String> options = field("options");
        if (!List.of(Notation.FAIR, Notation.NO_NOTES).containsAll(options)) {
            throw lines.fault("the only options are " + Notation.FAIR + " and " + Notation.NO_NOTES);
        }
        wholeLine();
        Optional<Puzzle> puzzle = Optional.empty();
        if (version > 1 && lines.line().startsWith(Notation.PUZZLE)) {
            puzzle = Optional.of(puzzle(wordsAfter(Notation.PUZZLE)));
            wholeLine();
        }
        long size = number(
                "cave",
                wordsAfter("cave"),
                Rules.MIN_SIZE,
                puzzle.isPresent() ? puzzle.get().level().maxSize() : Rules.MAX_SIZE);
        Deal deal = new Deal(layout(size), seed, attempt, luck);
        playing = deal.start();
        if (!lines.advance()) {
            throw new TruncatedException();
        }
        games.add(new SavedGame(
                deal,
                new GameOptions(options.contains(Notation.FAIR), !options.contains(Notation.NO_NOTES), puzzle),
                checked(playing.journal())));
    }

    private Layout layout(long size) throws BadFileException, TruncatedException {
        List<MapRow> rows = new ArrayList<>();
        while (rows.size() < size) {
            String rooms = wholeLine().replace(" ", "");
            rows.add(new MapRow(lines.number(), rooms));
        }
        return CaveMap.read(file, rows);
    }

    private void readTurn() throws BadFileException, TruncatedException {
        if (playing == null || playing.journal().isOver()) {
            throw unexpected("'" + Notation.GAME + "'");
        }
        if (lines.lacksNewline() && Action.ALL.stream().anyMatch(action -> lines.isStartOf(action + Notation.ARROW))) {
            throw new TruncatedException();
        }
        String words = lines.line().substring(0, Math.max(0, lines.line().indexOf(Notation.ARROW)));
        Action action = Action.named(words).orElseThrow(() -> unexpected("a turn, such as 'move north -> 2,1 breeze'"));
        if (playing.journal().refusal(action).isPresent()) {
            throw lines.fault("this turn disagrees with the replay, in which the rules refuse " + action);
        }
        int last = games.size() - 1;
        games.set(last, games.get(last).at(checked(playing.apply(action))));
    }

    /** Returns a replayed journal, after checking that the current line matches its latest turn. */
    private Journal checked(Journal replayed) throws BadFileException, TruncatedException {
        String expected = Notation.turn(replayed);
        if (lines.isStartOf(expected)) {
            throw new TruncatedException();
        }
        if (!lines.line().equals(expected)) {
            throw lines.fault("this turn disagrees with the replay, which gives " + Text.quote(expected));
        }
        return replayed;
    }

    private long number(String name, List<String> words, long min, long max) throws BadFileException {
        return Text.wholeNumber(String.join(" ", words), min, max)
                .orElseThrow(() -> lines.fault(name + " must be a whole number from " + min + " to " + max));
    }

    /** Reads a line that must start with a name, and returns the words after it. */
    private List<String> field(String name) throws BadFileException, TruncatedException {
        wholeLine();
        return wordsAfter(name);
    }

    private List<String> wordsAfter(String name) throws BadFileException {
        List<String> words = List.of(lines.line().split(" +", -1));
        if (!words.get(0).equals(name)) {
            throw unexpected("'" + name + "'");
        }
        return words.subList(1, words.size());
    }

    private String wholeLine() throws BadFileException, TruncatedException {
        if (!lines.advance() || lines.lacksNewline()) {
            throw new TruncatedException();
        }
        return lines.line();
    }

    private BadFileException unexpected(String wanted) {
        return lines.fault("expected " + wanted + ", not " + Text.quote(lines.line()));
    }
}
