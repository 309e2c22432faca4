package wumpus.grid.terminal.screen;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wumpus.grid.agent.Planner;
import wumpus.grid.player.Action;
import wumpus.grid.player.Journal;
import wumpus.grid.player.JournalCache;
import wumpus.grid.player.Position;
import wumpus.grid.terminal.Explanation;
import wumpus.grid.terminal.Face;
import wumpus.grid.terminal.Ink;
import wumpus.grid.terminal.Narrator;
import wumpus.grid.terminal.Notes;
import wumpus.grid.terminal.Setting;
import wumpus.text.Text;

/** Makes the views of one game, and keeps what they need beyond the journal: the notes and a short log. */
final class Board {
    private static final int LOG_LENGTH = 5;

    private final Setting setting;
    private final JournalCache<Notes> notes = Notes.follower();
    private final Deque<String> earlier = new ArrayDeque<>();
    private final Planner planner = new Planner();
    private List<String> story = List.of();
    private @Nullable String remark;
    private @Nullable String warning;

    private @Nullable String shownWarning;

    private boolean showingOdds;

    /** Starts with an empty log. */
    Board(Setting setting) {
        this.setting = setting;
    }

    /** Returns the setting of the game. */
    Setting setting() {
        return setting;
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
        story = Narrator.story(journal, setting);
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

    /** Turns the odds on the map on or off. */
    void toggleOdds() {
        showingOdds = !showingOdds;
    }

    /** Returns the view of a game in play. */
    View view(Journal journal) {
        View view = view(journal, map(journal, setting.debug()), KeyLine.PLAYING);
        return showingOdds ? OddsOverlay.on(view.withoutLog(), planner.belief(journal)) : view;
    }

    /** Returns the view of a finished game: the whole cave if {@code revealed}, and always what killed her. */
    View ending(Journal journal, boolean revealed) {
        MapView map = map(journal, revealed || setting.debug());
        Position room = journal.now().room();
        char found = setting.xray().symbolAt(room);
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
        return new View(setting.title(), journal, map, List.copyOf(earlier), latest, keys);
    }

    private MapView map(Journal journal, boolean revealed) {
        return new MapView(
                journal.size(),
                journal.now().room(),
                room -> Face.of(room, journal, notes.at(journal), setting, revealed),
                Ink.FAINT);
    }
}
