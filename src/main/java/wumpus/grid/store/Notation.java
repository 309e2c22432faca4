package wumpus.grid.store;

import java.util.List;
import java.util.stream.Stream;
import wumpus.grid.game.Deal;
import wumpus.grid.player.Ending;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;

/**
 * The words of a record, version 1: see docs/records.md. A record is checked by replaying it and comparing each line
 * with what this class writes, so no word here may change without a new version. The agents' protocol has some of the same
 * words, and a version of its own.
 */
final class Notation {
    static final String SIGNATURE = "wumpus record ";
    static final int VERSION = 1;
    static final String HEADER = SIGNATURE + VERSION;
    static final int MAX_MEGABYTES = 20;

    static final String GAME = "game";
    static final String FAIR = "fair";
    static final String NO_NOTES = "no-notes";
    static final String ARROW = " -> ";

    private Notation() {}

    /** Returns a whole record. */
    static String record(List<SavedGame> games) {
        StringBuilder text = new StringBuilder(HEADER + "\n");
        games.forEach(game -> text.append(game(game)));
        return text.toString();
    }

    /** Returns what one game adds to a record. */
    static String game(SavedGame game) {
        return "\n" + head(game) + turns(game.journal(), 0);
    }

    /** Returns the lines that a game has gained since an earlier state of it. */
    static String since(SavedGame earlier, SavedGame game) {
        return turns(game.journal(), earlier.journal().turn() + 1);
    }

    private static String turns(Journal journal, int first) {
        StringBuilder text = new StringBuilder();
        journal.from(first).forEach(page -> text.append(turn(page)).append('\n'));
        return text.toString();
    }

    /** Returns the lines that set a game up, each with its newline. */
    static String head(SavedGame game) {
        Deal deal = game.deal();
        GameOptions options = game.options();
        return GAME + "\nseed " + deal.seed() + "\nattempt " + deal.attempt() + "\nluck " + deal.luck()
                + "\noptions" + (options.fair() ? " " + FAIR : "") + (options.notes() ? "" : " " + NO_NOTES)
                + "\ncave " + deal.layout().size() + "\n" + CaveMap.draw(deal.layout());
    }

    /** Returns the line of a journal's latest turn, or of its start. */
    static String turn(Journal journal) {
        Observation now = journal.now();
        StringBuilder line = new StringBuilder(
                        journal.turn() == 0 ? "start" : journal.lastAction().toString())
                .append(ARROW);
        for (Position roost : now.liftedFrom()) {
            line.append(room(roost)).append(" bats ");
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

    /** Tells whether a text closes with the line that ends a game. */
    static boolean endsAGame(String text) {
        return Stream.of(Ending.values())
                .anyMatch(ending -> text.stripTrailing().endsWith(" " + ending.word()));
    }

    private static String room(Position room) {
        return (room.row() + 1) + "," + (room.column() + 1);
    }
}
