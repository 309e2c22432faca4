package wumpus.grid.terminal.screen;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wumpus.grid.agent.Planner;
import wumpus.grid.odds.NoOddsException;
import wumpus.grid.player.Action;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Position;
import wumpus.grid.session.OpenGame;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.Notes;
import wumpus.grid.terminal.map.RoomView;
import wumpus.grid.terminal.words.Captions;
import wumpus.grid.terminal.words.Explanation;
import wumpus.grid.terminal.words.Narrator;
import wumpus.text.Text;

/** Makes the views of one game, and keeps what they need beyond the journal: the notes and a short log. */
final class Board {
    private static final int LOG_LENGTH = 5;

    private final OpenGame game;
    private final Notes notes;
    private final Deque<String> earlier = new ArrayDeque<>();
    private final Planner planner = new Planner();
    private List<String> story = List.of();
    private @Nullable String remark;
    private @Nullable String warning;

    private @Nullable String shownWarning;

    private boolean showingOdds;

    /** Starts with an empty log. */
    Board(OpenGame game) {
        this.game = game;
        notes = Notes.of(game.journal());
    }

    /** Returns the game. */
    OpenGame game() {
        return game;
    }

    /** Holds a warning, to show with the next story. */
    void warn(String text) {
        warning = Text.capitalize(text);
    }

    /** Tells the story of the journal's latest turn, and moves the one before to the log. */
    void narrate(Journal journal) {
        earlier.addAll(story);
        while (earlier.size() > LOG_LENGTH) {
            earlier.removeFirst();
        }
        story = Narrator.story(journal, game);
        remark = null;
        shownWarning = warning;
        warning = null;
    }

    /** Shows a remark under the latest story, in place of any other. */
    void remark(String sentence) {
        remark = sentence;
    }

    /** Asks the AI, shows its reason as a remark, and returns its action. */
    Action advise(Journal journal, String prefix) {
        Explanation explanation = Explanation.of(planner, journal);
        remark(prefix + explanation.sentence());
        return explanation.advice().action();
    }

    /** Shows what the AI would do, and why. */
    void hint(Journal journal) {
        remark(Narrator.orApology(
                () -> "Hint: " + Explanation.of(planner, journal).sentence()));
    }

    /** Turns the odds on the map on or off. */
    void toggleOdds() {
        showingOdds = !showingOdds;
    }

    /** Returns the view of a game in play. */
    View view(Journal journal) {
        View view = view(journal, map(journal, game.debug()), KeyLine.PLAYING);
        try {
            return showingOdds ? OddsOverlay.on(view.withoutLog(), planner.belief(journal)) : view;
        } catch (NoOddsException cause) {
            return view.saying(List.of(new Message(Narrator.apology(cause), Ink.STRONG)));
        }
    }

    /** Returns the view of a finished game: the whole cave if {@code revealed}, and always what killed her. */
    View ending(Journal journal, boolean revealed) {
        MapView map = map(journal, revealed || game.debug());
        Position room = journal.now().room();
        char found = game.symbolAt(room);
        if (found != ' ' && found != 'R') {
            map = map.marking(List.of(room), found);
        }
        return view(journal, map, KeyLine.ENDED).withoutLog();
    }

    private View view(Journal journal, MapView map, KeyLine keys) {
        List<Message> latest = new ArrayList<>();
        for (String sentence : story) {
            latest.add(new Message(sentence, Ink.PLAIN));
        }
        if (remark != null) {
            latest.add(new Message(remark, Ink.STRONG));
        }
        if (shownWarning != null) {
            latest.add(new Message(shownWarning, Ink.DANGER));
        }
        return new View(Captions.title(game), journal, map, List.copyOf(earlier), latest, keys);
    }

    private MapView map(Journal journal, boolean revealed) {
        return new MapView(
                journal.size(),
                journal.now().room(),
                room -> RoomView.of(room, notes.about(journal), game, revealed),
                Ink.FAINT);
    }
}
