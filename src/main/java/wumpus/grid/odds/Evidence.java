package wumpus.grid.odds;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Journal;
import wumpus.grid.player.News;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Percepts;
import wumpus.grid.player.Position;
import wumpus.grid.player.Rules;

/** Reads a journal turn by turn, and works out what each room can still hold. */
final class Evidence {
    private final int size;
    private final RoomClasses classes;
    private final List<Position> knownBats = new ArrayList<>();
    /** For each miss, the number of rooms that the Wumpus could flee to. */
    private final List<Integer> fleeRooms = new ArrayList<>();
    /** The clues, as signature bits, that the pits and the bats must explain. */
    private int clues;

    private boolean goldTaken;
    private boolean wumpusAlive = true;

    private final BitSet visited = new BitSet();
    /** The rooms visited since the last shot, after which the Wumpus may have moved. Empty once it is dead. */
    private final BitSet visitedSinceShot = new BitSet();

    private List<Position> aroundGlimmer = List.of();
    private List<Position> aroundStench = List.of();
    /** The odds of each class of rooms, until something new is learned. */
    private Odds @Nullable [] odds;

    /** Starts with everything possible in every room. */
    Evidence(int size) {
        if (!List.of(Rules.PITS, Rules.BATS, Rules.ARROWS, Percept.values().length)
                .equals(List.of(2, 2, 3, 4))) {
            throw new NoOddsException(
                    "they are counted for two pits, two rooms of bats, three arrows and four percepts");
        }
        this.size = size;

        classes = new RoomClasses(size, Signature.PIT | Signature.BATS | Signature.GOLD | Signature.wumpus(0));
    }

    /** Learns from the latest turn of a journal. */
    void learn(Journal journal) {
        if (journal.isOver()) {
            return;
        }
        Observation now = journal.now();
        Position room = now.room();
        if (journal.turn() > 0 && journal.lastAction().isShot() && wumpusAlive) {
            learnShot(room, journal.lastAction().direction(), now.news() == News.HIT);
        }
        now.liftedFrom().forEach(this::learnBats);
        if (now.news() == News.TOOK_GOLD) {
            learnGold(room);
        }
        if (!visited(room)) {
            learnFirstVisit(room, now.percepts());
        }
        if (wumpusAlive && !visitedSinceShot(room)) {
            learnStench(room, now.percepts().has(Percept.STENCH));
        }
    }

    Odds at(Position room) {
        return odds()[classes.classOf(room)];
    }

    boolean visited(Position room) {
        return visited.get(room.index(size));
    }

    boolean visitedSinceShot(Position room) {
        return visitedSinceShot.get(room.index(size));
    }

    /** Returns the rooms next to the latest stench or glimmer, or none. */
    List<Position> aroundLatest(Percept percept) {
        return percept == Percept.STENCH ? aroundStench : aroundGlimmer;
    }

    /** Counts the rooms that may hold the source of a percept. */
    int roomsThatMayHold(Percept percept) {
        int[] sizes = classes.sizes();
        int rooms = 0;
        for (int c = 0; c < sizes.length; c++) {
            rooms += odds()[c].of(percept) > 0 ? sizes[c] : 0;
        }
        return rooms;
    }

    /** Returns the number of arrows that have missed the living Wumpus. */
    private int misses() {
        return fleeRooms.size();
    }

    /** Counts the caves that fit, and returns the odds of each class. */
    private Odds[] odds() {
        if (odds == null) {
            odds = new CaveCounter(classes, clues, fleeRooms, goldTaken).odds(wumpusAlive);
        }
        return odds;
    }

    CaveSampler sampler() {
        List<List<Position>> rooms = new ArrayList<>();
        for (int c = 0; c < odds().length; c++) {
            rooms.add(new ArrayList<>());
        }
        Position.all(size).forEach(room -> rooms.get(classes.classOf(room)).add(room));
        return new CaveSampler(
                new CaveCounter(classes, clues, fleeRooms, goldTaken).combinations(), rooms, wumpusAlive);
    }

    /** Tells whether it is possible that none of the rooms holds {@code kind}, which is a signature bit. */
    boolean allowsNone(int kind, List<Position> rooms) {
        RoomClasses supposed = new RoomClasses(classes);
        for (Position room : rooms) {
            supposed.forbid(room, kind);
        }
        return new CaveCounter(supposed, clues, fleeRooms, goldTaken).total() > 0;
    }

    /** Learns from a shot at a living Wumpus, which did not end the game. */
    private void learnShot(Position from, Direction direction, boolean hit) {
        odds = null;
        visitedSinceShot.clear();
        aroundStench = List.of();
        List<Position> line = from.lineOfFire(direction, size);
        if (hit) {
            // The dead Wumpus stays in the count: its room cannot have held anything else.
            classes.allowOnlyIn(Signature.wumpus(misses()), line);
            wumpusAlive = false;
            return;
        }
        for (Position room : line) {
            classes.forbid(room, Signature.wumpus(misses()));
        }
        // It cannot flee to its own room, to the player's, or to one that holds something.
        int taken = 2 + Rules.PITS + Rules.BATS + (goldTaken ? 0 : 1);
        fleeRooms.add(size * size - taken);
        classes.allowEverywhere(Signature.wumpus(misses()));
    }

    private void learnBats(Position room) {
        odds = null;
        if (!knownBats.contains(room)) {
            knownBats.add(room);
            addClue(Signature.BAT_CLUES, List.of(room));
        }
    }

    /** Learns that the gold was in a room, so the Wumpus has not been there. */
    private void learnGold(Position room) {
        goldTaken = true;
        classes.forbid(room, Signature.wumpusUpTo(misses()));
    }

    /** Learns about the pits, the bats and the gold. They never move, so a second visit would add nothing. */
    private void learnFirstVisit(Position room, Percepts percepts) {
        odds = null;
        visited.set(room.index(size));
        List<Position> neighbours = room.neighbours(size);
        classes.forbid(room, Signature.PIT | Signature.BATS | Signature.GOLD);
        int absent = (percepts.has(Percept.BREEZE) ? 0 : Signature.PIT)
                | (percepts.has(Percept.WINGS) ? 0 : Signature.BATS)
                | (percepts.has(Percept.GLIMMER) ? 0 : Signature.GOLD);
        for (Position neighbour : neighbours) {
            classes.forbid(neighbour, absent);
        }
        if (percepts.has(Percept.BREEZE)) {
            addClue(Signature.PIT_CLUES, neighbours);
        }
        if (percepts.has(Percept.WINGS)) {
            addClue(Signature.BAT_CLUES, neighbours);
        }
        if (percepts.has(Percept.GLIMMER)) {
            classes.allowOnlyIn(Signature.GOLD, neighbours);
            aroundGlimmer = neighbours;
        }
    }

    private void learnStench(Position room, boolean stench) {
        odds = null;
        visitedSinceShot.set(room.index(size));
        int wumpus = Signature.wumpus(misses());
        if (stench) {
            aroundStench = room.neighbours(size);
            classes.allowOnlyIn(wumpus, aroundStench);
            return;
        }
        classes.forbid(room, wumpus);
        for (Position neighbour : room.neighbours(size)) {
            classes.forbid(neighbour, wumpus);
        }
    }

    /** Records that at least one of the rooms holds a pit, or bats, by giving them a new bit of that field. */
    private void addClue(int field, List<Position> rooms) {
        int clue = Integer.lowestOneBit(field & ~clues);
        clues |= clue;
        for (Position room : rooms) {
            classes.allow(room, clue);
        }
    }
}
