package wumpus.grid.coach.proof;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wumpus.grid.cave.Cave;
import wumpus.grid.cave.EventKind;
import wumpus.grid.cave.Layout;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Level;
import wumpus.grid.player.Position;

/** Finds the level of a cave by playing it with proven moves only. It enters every safe room before it shoots. */
public final class Grader {
    private final Cave cave;
    private final Position gold;
    private final Rule hardest;
    private final Facts facts;
    private final List<Position> visited = new ArrayList<>();
    /** The rooms that are next to a visited one, and not yet entered. */
    private final Set<Position> frontier = new LinkedHashSet<>();

    private Grader(Layout layout, Cave cave, Rule hardest) {
        this.cave = cave;
        this.gold = layout.rooms(EventKind.GOLD).get(0);
        this.hardest = hardest;
        facts = new Facts(layout.size());
        enter(layout.start());
    }

    /** Returns the easiest level whose rules win a cave, or nothing if the cave needs a guess or {@link Rule#CASES}. */
    public static Optional<Level> level(Layout layout) {
        Cave cave = new Cave(layout);
        for (Level level : Level.values()) {
            Rule hardest = switch (level) {
                case EASY -> Rule.SILENCE;
                case MEDIUM -> Rule.COUNTING;
                case HARD -> Rule.ONE_THING_A_ROOM;
            };
            if (new Grader(layout, cave, hardest).wins()) {
                return Optional.of(level);
            }
        }
        return Optional.empty();
    }

    private boolean wins() {
        if (!shoot(enterAllThatIsSafe())) {
            return false;
        }
        enterAllThatIsSafe();
        return facts.visited(gold);
    }

    /** Returns what is known once every safe room has been entered. */
    private Deduction enterAllThatIsSafe() {
        while (true) {
            Deduction known = new Deduction(facts, hardest, List.of());
            List<Position> safe = new ArrayList<>(frontier);
            safe.removeIf(room -> !known.isSafe(room));
            if (safe.isEmpty()) {
                return known;
            }
            safe.forEach(this::enter);
        }
    }

    /** Takes a shot that must hit, and tells whether there was one. */
    private boolean shoot(Deduction known) {
        for (Position from : visited) {
            for (Direction direction : Direction.ALL) {
                if (known.mustHit(from, direction)) {
                    facts.shoot(from, direction, true);
                    return true;
                }
            }
        }
        return false;
    }

    private void enter(Position room) {
        // The facts ignore a stench after the kill and a glimmer after the gold, so the cave need not change.
        facts.enter(room, cave.perceptsAt(room), room.equals(gold));
        visited.add(room);
        frontier.remove(room);
        for (Position next : room.neighbours(cave.size())) {
            if (!facts.visited(next)) {
                frontier.add(next);
            }
        }
    }
}
