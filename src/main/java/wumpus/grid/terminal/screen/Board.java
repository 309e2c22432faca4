package wumpus.grid.terminal.screen;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import wumpus.grid.player.Follower;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Position;
import wumpus.grid.terminal.Face;
import wumpus.grid.terminal.Ink;
import wumpus.grid.terminal.Narrator;
import wumpus.grid.terminal.Notes;
import wumpus.grid.terminal.Setting;

/** Makes the views of one game, and keeps what they need beyond the journal: the notes and a short log. */
final class Board {
    private static final int LOG_LENGTH = 5;

    private final Setting setting;
    private final Follower<Notes> notes = Notes.follower();
    private final Deque<String> earlier = new ArrayDeque<>();
    private List<Message> latest = List.of();

    /** Starts with an empty log. */
    Board(Setting setting) {
        this.setting = setting;
    }

    /** Adds the story of the journal's latest turn to the log. */
    void narrate(Journal journal) {
        List<Message> story = new ArrayList<>();
        for (String sentence : Narrator.story(journal, setting)) {
            story.add(new Message(sentence, Ink.PLAIN));
        }
        tell(story);
    }

    /** Adds a remark to the log, unless it is the latest already. */
    void remark(String sentence) {
        if (latest.size() != 1 || !latest.get(0).text().equals(sentence)) {
            tell(List.of(new Message(sentence, Ink.STRONG)));
        }
    }

    /** Returns the view of a game in play. */
    View view(Journal journal) {
        return view(journal, map(journal, setting.debug()), List.copyOf(earlier), KeyLine.PLAYING);
    }

    /** Returns the view of a finished game: the whole cave if {@code revealed}, and always what killed her. */
    View ending(Journal journal, boolean revealed) {
        MapView map = map(journal, revealed || setting.debug());
        Position room = journal.now().room();
        char found = setting.xray().symbolAt(room);
        if (found != ' ' && found != 'R') {
            map = map.marking(List.of(room), found);
        }
        return view(journal, map, List.of(), KeyLine.ENDED);
    }

    private View view(Journal journal, MapView map, List<String> log, KeyLine keys) {
        return new View(setting.title(), journal, map, log, latest, keys);
    }

    private MapView map(Journal journal, boolean revealed) {
        return new MapView(
                journal.size(),
                journal.now().room(),
                room -> Face.of(room, journal, notes.at(journal), setting, revealed),
                Ink.FAINT);
    }

    private void tell(List<Message> messages) {
        for (Message message : latest) {
            earlier.addLast(message.text());
        }
        while (earlier.size() > LOG_LENGTH) {
            earlier.removeFirst();
        }
        latest = messages;
    }
}
