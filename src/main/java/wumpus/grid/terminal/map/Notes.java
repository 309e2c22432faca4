package wumpus.grid.terminal.map;

import java.util.HashMap;
import java.util.Map;
import wumpus.grid.player.Journal;
import wumpus.grid.player.JournalCache;
import wumpus.grid.player.Mark;
import wumpus.grid.player.News;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;

/**
 * The notes on the map: all the evidence that a proof could cite. They keep each stench after the kill and each glimmer
 * after the gold, because a room that held the Wumpus or the gold holds nothing else.
 */
public final class Notes {
    private final Journal journal;
    private final JournalCache<Written> cache;

    /** The symbols of what was sensed in each visited room, and of what was found in any room. */
    private record Written(Map<Position, String> sensed, Map<Position, String> found) {
        void learn(Journal page) {
            Observation now = page.now();
            for (Position room : now.liftedFrom()) {
                add(room, Sign.BATS_MET);
            }
            if (now.news() == News.TOOK_GOLD) {
                add(now.room(), Sign.GOLD_TAKEN);
            } else if (now.news() == News.HIT) {
                for (Position room : now.room().lineOfFire(page.lastAction().direction(), page.size())) {
                    add(room, Sign.SHOT);
                }
            } else if (now.news() == News.MISSED && now.wumpusAlive()) {
                sensed.replaceAll((room, notes) -> notes.replace(symbol(Percept.STENCH), Sign.OLD_STENCH.symbol()));
            }
            if (!page.isOver() && (now.wumpusAlive() || !sensed.containsKey(now.room()))) {
                sense(now);
            }
        }

        private void sense(Observation now) {
            boolean hadGlimmer = sensed.getOrDefault(now.room(), "").indexOf(symbol(Percept.GLIMMER)) >= 0;
            StringBuilder notes = new StringBuilder();
            for (Percept percept : (hadGlimmer ? now.percepts().with(Percept.GLIMMER) : now.percepts()).list()) {
                notes.append(symbol(percept));
            }
            sensed.put(now.room(), notes + (now.wumpusAlive() ? "" : String.valueOf(Sign.AFTER_THE_KILL.symbol())));
        }

        private void add(Position room, Sign sign) {
            String old = found.getOrDefault(room, "");
            found.put(room, old.indexOf(sign.symbol()) < 0 ? old + sign.symbol() : old);
        }
    }

    private Notes(Journal journal, JournalCache<Written> cache) {
        this.journal = journal;
        this.cache = cache;
    }

    public static Notes of(Journal journal) {
        return new Notes(
                journal, new JournalCache<>(size -> new Written(new HashMap<>(), new HashMap<>()), Written::learn));
    }

    /** Returns the notes of another journal. If it continues the same game, only the new turns are read. */
    public Notes about(Journal other) {
        return new Notes(other, cache);
    }

    public static char symbol(Percept percept) {
        return switch (percept) {
            case STENCH -> '%';
            case WINGS -> '^';
            case BREEZE -> '~';
            case GLIMMER -> '$';
        };
    }

    public static char symbol(Mark mark) {
        return Character.toLowerCase(mark.name().charAt(0));
    }

    Position playerRoom() {
        return journal.now().room();
    }

    public boolean visited(Position room) {
        return cache.at(journal).sensed().containsKey(room);
    }

    /** Returns a room's notes, one character each. */
    public String in(Position room) {
        Written written = cache.at(journal);
        return written.sensed().getOrDefault(room, "") + written.found().getOrDefault(room, "");
    }

    /** Returns the notes that line mode promises to scripts: only the warnings that still hold, and b for bats. */
    String scripted(Position room) {
        Observation now = journal.now();
        String all = in(room);
        StringBuilder notes = new StringBuilder(all.indexOf(Sign.BATS_MET.symbol()) < 0 ? "" : "b");
        if (now.wumpusAlive() && all.indexOf(Sign.OLD_STENCH.symbol()) >= 0) {
            notes.append(Sign.OLD_STENCH.symbol());
        }
        for (Percept percept : Percept.values()) {
            boolean gone = percept == Percept.STENCH ? !now.wumpusAlive() : percept == Percept.GLIMMER && now.hasGold();
            if (!gone && all.indexOf(symbol(percept)) >= 0) {
                notes.append(symbol(percept));
            }
        }
        return notes.toString();
    }
}
