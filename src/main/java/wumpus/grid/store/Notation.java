package wumpus.grid.store;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import wumpus.grid.cavefile.CaveMap;
import wumpus.grid.game.Deal;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Habit;
import wumpus.grid.player.Help;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;
import wumpus.text.Text;

/**
 * The text format of a record, versions 1 to 4: see docs/records.md. A record is checked by replaying it and comparing
 * each line with what this class writes, so no word here may change without a new version. The agents' protocol uses
 * some of the same words, but has its own version.
 */
final class Notation {
    static final String SIGNATURE = "wumpus record ";
    static final int NEWEST_VERSION = 4;
    static final int MAX_MEGABYTES = 20;

    static final String GAME = "game";
    static final String FAIR = "fair";
    static final String NO_NOTES = "no-notes";
    static final String ARROW = " -> ";
    static final String PUZZLE = "puzzle";
    private static final String MARK = "mark";
    private static final String HELP = "help";
    private static final String CAPPED = "capped";
    private static final String TIME = "time";
    private static final String NO_MARK = "none";

    private Notation() {}

    static String record(List<SavedGame> games) {
        StringBuilder text = new StringBuilder(SIGNATURE + NEWEST_VERSION + "\n");
        games.forEach(game -> text.append(game(game)));
        return text.toString();
    }

    /** Returns the text of one game in a record file. */
    static String game(SavedGame game) {
        return "\n" + head(game) + lines(game, 0, 0);
    }

    /** Returns the lines that a game has gained since an earlier state of it. */
    static String since(SavedGame earlier, SavedGame game) {
        return lines(game, earlier.journal().turn() + 1, earlier.annotations().size());
    }

    /** Returns the lines from {@code firstTurn} and {@code firstAnnotation} on, in the order in which they happened. */
    private static String lines(SavedGame game, int firstTurn, int firstAnnotation) {
        StringBuilder text = new StringBuilder();
        Deque<Journal> pages = new ArrayDeque<>(game.journal().from(firstTurn));
        for (Annotation annotation :
                game.annotations().subList(firstAnnotation, game.annotations().size())) {
            while (!pages.isEmpty() && pages.element().turn() <= annotation.turn()) {
                text.append(turn(pages.remove())).append('\n');
            }
            text.append(line(annotation)).append('\n');
        }
        pages.forEach(page -> text.append(turn(page)).append('\n'));
        return text.toString();
    }

    private static String line(Annotation annotation) {
        if (annotation instanceof Annotation.Marked change) {
            return MARK + " " + room(change.room()) + " "
                    + change.mark().map(Text::word).orElse(NO_MARK);
        } else if (annotation instanceof Annotation.Timed time) {
            // The unit shows that the number was written to its end.
            return TIME + " " + time.seconds() + "s";
        } else if (annotation instanceof Annotation.Capped capped) {
            return CAPPED + " " + Text.word(capped.habit());
        }
        return HELP + " " + Text.word(((Annotation.Helped) annotation).help());
    }

    /** Tells whether a line starts like an annotation, and so is not a turn. */
    static boolean startsAnAnnotation(String line) {
        String word = line.split(" ", 2)[0];
        // The last line may be cut short, even inside its first word.
        return MARK.startsWith(word) || HELP.startsWith(word) || TIME.startsWith(word) || CAPPED.startsWith(word);
    }

    /** Reads the line of an annotation that follows a journal's latest turn, if it is one. */
    static Optional<Annotation> annotation(String line, Journal journal) {
        List<String> words = List.of(line.split("[ ,]", 5));
        if (words.size() == 2 && words.get(0).equals(HELP)) {
            return Text.constant(words.get(1), Help.values()).map(help -> new Annotation.Helped(journal.turn(), help));
        }
        if (words.size() == 2 && words.get(0).equals(CAPPED)) {
            return Text.constant(words.get(1), Habit.values())
                    .map(habit -> new Annotation.Capped(journal.turn(), habit));
        }
        if (line.matches(TIME + " \\d{1,9}s")) {
            return Optional.of(new Annotation.Timed(
                    journal.turn(), Integer.parseInt(words.get(1).replace("s", ""))));
        }
        if (words.size() != 4 || !words.get(0).equals(MARK)) {
            return Optional.empty();
        }
        OptionalLong row = Text.wholeNumber(words.get(1), 1, journal.size());
        OptionalLong column = Text.wholeNumber(words.get(2), 1, journal.size());
        Optional<Mark> mark = Text.constant(words.get(3), Mark.values());
        return row.isPresent()
                        && column.isPresent()
                        && (mark.isPresent() || words.get(3).equals(NO_MARK))
                ? Optional.of(new Annotation.Marked(
                        journal.turn(), new Position((int) row.getAsLong() - 1, (int) column.getAsLong() - 1), mark))
                : Optional.empty();
    }

    /** Returns the header lines of a game, each with its newline. */
    static String head(SavedGame game) {
        Deal deal = game.deal();
        GameOptions options = game.options();
        return GAME + "\nseed " + deal.seed() + "\nattempt " + deal.attempt() + "\nluck " + deal.luck()
                + "\noptions" + (options.fair() ? " " + FAIR : "") + (options.notes() ? "" : " " + NO_NOTES)
                + options.puzzle()
                        .map(puzzle -> "\n" + PUZZLE + " " + Text.word(puzzle.level())
                                + puzzle.day().map(day -> " " + day).orElse(""))
                        .orElse("")
                + "\ncave " + deal.layout().size() + "\n" + CaveMap.draw(deal.layout());
    }

    /** Returns the line of a journal's latest turn, or of its start. */
    static String turn(Journal journal) {
        Observation now = journal.now();
        StringBuilder line = new StringBuilder(
                        journal.turn() == 0 ? "start" : journal.lastAction().toString())
                .append(ARROW);
        for (Position batRoom : now.liftedFrom()) {
            line.append(room(batRoom)).append(" bats ");
        }
        line.append(room(now.room()))
                .append(
                        switch (now.news()) {
                            case NONE -> "";
                            case TOOK_GOLD -> " took-gold";
                            case HIT -> " hit";
                            case MISSED -> " missed";
                        });
        for (Percept percept : now.percepts().list()) {
            line.append(' ').append(percept.word());
        }
        now.ending().ifPresent(ending -> line.append(' ').append(ending.word()));
        return line.toString();
    }

    private static String room(Position room) {
        return (room.row() + 1) + "," + (room.column() + 1);
    }
}
