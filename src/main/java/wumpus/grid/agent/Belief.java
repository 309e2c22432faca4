package wumpus.grid.agent;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Follower;
import wumpus.grid.player.Journal;
import wumpus.grid.player.News;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Percepts;
import wumpus.grid.player.Position;
import wumpus.grid.player.Rules;

/** All that follows from one journal: where she has been, what she sensed, and the exact odds of every room. */
public final class Belief {
    private final int size;
    private final Evidence evidence;
    private final Pathfinder paths;
    private final @Nullable Percepts[] sensed;
    /** The rooms that she has stood in since the Wumpus last could have moved. */
    private final BitSet sniffed = new BitSet();

    private Position rope = new Position(0, 0);
    private List<Position> aroundGlimmer = List.of();
    private List<Position> aroundStench = List.of();
    private Odds @Nullable [] odds;

    private Belief(int size) {
        this.size = size;
        evidence = new Evidence(size);
        paths = new Pathfinder(size);
        sensed = new Percepts[size * size];
    }

    /** Returns a follower that keeps the belief of a journal. A turn that ends the game adds nothing to it. */
    public static Follower<Belief> follower() {
        return new Follower<>(Belief::new, Belief::learn);
    }

    /** Returns the odds of a room. */
    public Odds at(Position room) {
        return classOdds()[evidence.classes().classOf(room)];
    }

    /** Returns the chance that an arrow would hit. */
    public double hitChance(Position from, Direction direction) {
        double chance = 0;
        for (Position room : from.lineOfFire(direction, size)) {
            chance += at(room).wumpus();
        }
        return chance;
    }

    /** Tells whether she has stood in a room. */
    public boolean visited(Position room) {
        return sensed[room.index(size)] != null;
    }

    /** Tells whether she has stood next to a room. */
    public boolean bordersVisited(Position room) {
        return room.neighbours(size).stream().anyMatch(this::visited);
    }

    /** Tells whether she has stood in a room without a percept, and nothing can have changed that since. */
    public boolean lacks(Position room, Percept percept) {
        Percepts percepts = sensed[room.index(size)];
        return percepts != null && isCurrent(room, percept) && !percepts.has(percept);
    }

    /** Tells whether she knows from standing in a room if a percept is there now. */
    boolean isCurrent(Position room, Percept percept) {
        return percept == Percept.STENCH ? sniffed.get(room.index(size)) : visited(room);
    }

    /** Tells whether some cave that fits has no breeze, or no wings, in a room. */
    boolean mayLack(Position room, Percept percept) {
        return evidence.allowsNone(percept == Percept.BREEZE ? Signature.PIT : Signature.BATS, room.neighbours(size));
    }

    /** Tells whether a room is proven free of danger. */
    boolean isSafe(Position room) {
        return at(room).isSafe();
    }

    /** Returns a pathfinder for this cave. */
    Pathfinder paths() {
        return paths;
    }

    /** Returns the room where she started. */
    Position rope() {
        return rope;
    }

    /** Returns the rooms that may hold the gold, once a glimmer has narrowed them down. Otherwise none. */
    List<Position> goldSuspects() {
        return suspects(Percept.GLIMMER, aroundGlimmer);
    }

    /** Returns the rooms that may hold the Wumpus, once a stench has narrowed them down. Otherwise none. */
    List<Position> wumpusSuspects() {
        return suspects(Percept.STENCH, aroundStench);
    }

    /** Lists the rooms with a chance among those around a percept, or anywhere when elimination has left a few. */
    private List<Position> suspects(Percept percept, List<Position> around) {
        List<Position> rooms = new ArrayList<>(around);
        if (around.isEmpty() && fewRoomsLeftFor(percept)) {
            for (int index = 0; index < size * size; index++) {
                rooms.add(Position.numbered(index, size));
            }
        }
        rooms.removeIf(room -> at(room).of(percept) == 0);
        return rooms;
    }

    private boolean fewRoomsLeftFor(Percept percept) {
        int[] sizes = evidence.classes().sizes();
        int rooms = 0;
        for (int c = 0; c < sizes.length; c++) {
            rooms += classOdds()[c].of(percept) > 0 ? sizes[c] : 0;
        }
        return rooms > 0 && rooms <= Rules.ARROW_RANGE;
    }

    private Odds[] classOdds() {
        if (odds == null) {
            odds = evidence.odds();
        }
        return odds;
    }

    private void learn(Journal journal) {
        if (journal.isOver()) {
            return;
        }
        Observation now = journal.now();
        if (journal.turn() == 0) {
            rope = now.room();
        } else if (journal.lastAction().isShot() && journal.before().now().wumpusAlive()) {
            evidence.shot(now.room(), journal.lastAction().direction(), now.news() == News.HIT);
            sniffed.clear();
            aroundStench = List.of();
            odds = null;
        }
        for (Position roost : now.liftedFrom()) {
            evidence.batsIn(roost);
            odds = null;
        }
        if (now.news() == News.TOOK_GOLD) {
            evidence.goldFrom(now.room());
        }
        sense(now);
    }

    private void sense(Observation now) {
        Position room = now.room();
        if (!visited(room)) {
            evidence.firstVisit(room, now.percepts());
            aroundGlimmer = now.percepts().glimmer() ? room.neighbours(size) : aroundGlimmer;
            odds = null;
        }
        if (now.wumpusAlive() && !isCurrent(room, Percept.STENCH)) {
            evidence.sniff(room, now.percepts().stench());
            aroundStench = now.percepts().stench() ? room.neighbours(size) : aroundStench;
            sniffed.set(room.index(size));
            odds = null;
        }
        sensed[room.index(size)] = now.percepts();
    }
}
