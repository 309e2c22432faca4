package wumpus.grid.terminal.map;

import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wumpus.grid.player.Journal;
import wumpus.grid.player.JournalCache;
import wumpus.grid.player.Mark;
import wumpus.grid.player.News;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;
import wumpus.grid.player.Rules;
import wumpus.grid.session.GameView;
import wumpus.grid.session.Truth;

/**
 * All the evidence that a proof could cite. It keeps each stench after the kill and each glimmer after the gold,
 * because a room that held the Wumpus or the gold holds nothing else.
 */
public final class Notes {

    /** The warnings of each visited room. */
    private final Map<Position, Set<Sign>> sensed = new HashMap<>();

    /** The bats that were met, and the gold that was taken. */
    private final Map<Position, Sign> found = new HashMap<>();

    /** For each room that was visited since the last miss, whether it had a stench. */
    private final Map<Position, Boolean> smelled = new HashMap<>();

    /** The rooms in which the dead Wumpus may be. */
    private List<Position> whereItMayLie = List.of();

    private @Nullable Position player;

    private Notes() {}

    /** Returns a cache that gives the notes of each turn of a game, and reads only the new turns. */
    public static JournalCache<Notes> cache() {
        return new JournalCache<>(size -> new Notes(), Notes::learn);
    }

    private void learn(Journal page) {
        Observation now = page.now();
        player = now.room();
        for (Position room : now.liftedFrom()) {
            found.put(room, Sign.BATS);
        }
        if (now.news() == News.TOOK_GOLD) {
            found.put(now.room(), Sign.TAKEN_GOLD);
        } else if (now.news() == News.HIT) {
            whereItMayLie = now.room().lineOfFire(page.lastAction().direction(), page.size());
            whereItMayLie.removeIf(room -> !fitsTheStenches(room));
        } else if (now.news() == News.MISSED && now.wumpusAlive()) {
            smelled.clear();
            for (Set<Sign> warnings : sensed.values()) {
                if (warnings.remove(Sign.STENCH)) {
                    warnings.add(Sign.OLD_STENCH);
                }
            }
        }
        if (!page.isOver()) {
            sense(now);
        }
    }

    private void sense(Observation now) {
        Set<Sign> warnings = sensed.getOrDefault(now.room(), EnumSet.noneOf(Sign.class));
        sensed.put(now.room(), warnings);
        if (now.wumpusAlive()) {
            warnings.remove(Sign.OLD_STENCH);
            smelled.put(now.room(), now.percepts().has(Percept.STENCH));
        }
        for (Percept percept : now.percepts().list()) {
            warnings.add(Sign.of(Sign.Kind.WARNING, percept));
        }
    }

    private boolean fitsTheStenches(Position room) {
        return !smelled.containsKey(room)
                && smelled.entrySet().stream()
                        .allMatch(visit -> visit.getValue() == (visit.getKey().distance(room) == 1));
    }

    /** Lists the warnings that the player has sensed in a room. */
    public List<Sign> warnings(Position room) {
        return List.copyOf(sensed.getOrDefault(room, Set.of()));
    }

    /** Returns what the player knows of a room. */
    public RoomView known(Position room) {
        RoomView view = new RoomView(room.equals(player), sensed.containsKey(room));
        view.notes.addAll(sensed.getOrDefault(room, Set.of()));
        view.contents = found.get(room);
        if (whereItMayLie.contains(room)) {
            view.deadWumpus = whereItMayLie.size() == 1 ? Sign.DEAD_WUMPUS : Sign.MAYBE_DEAD_WUMPUS;
        }
        return view;
    }

    /** Returns a room as a game shows it: with the player's mark, and with the truth if that is revealed. */
    public RoomView inGame(Position room, GameView game, Optional<Truth> revealed) {
        RoomView view = game.options().notes() ? known(room) : new RoomView(room.equals(player), false);
        Mark mark = game.marks().get(room);
        if (mark == Mark.ROPE && (game.isPuzzle() || game.exercise().isPresent())) {
            view.contents = Sign.ROPE;
        } else if (mark != null && !(revealed.isPresent() && game.journal().isOver())) {
            view.mark = Sign.of(mark);
        }
        if (revealed.isPresent()) {
            view.reveal(revealed.get(), room);
            if (game.journal().isOver()) {
                view.deadWumpus = null;
            }
        }
        return view;
    }

    /** Returns the percept of each danger that the player has met or marked as often as the cave holds it. */
    public Set<Percept> allFound(Map<Position, Mark> marks) {
        Map<Position, Sign> placed = new HashMap<>();
        marks.forEach((room, mark) -> placed.put(room, Sign.of(mark)));
        placed.putAll(found);
        Set<Percept> all = EnumSet.noneOf(Percept.class);
        Map.of(Percept.BREEZE, Rules.PITS, Percept.WINGS, Rules.BATS, Percept.STENCH, 1)
                .forEach((percept, count) -> {
                    if (Collections.frequency(placed.values(), Sign.of(Sign.Kind.THING, percept)) >= count) {
                        all.add(percept);
                    }
                });
        return all;
    }
}
