package wumpus.grid.coach.proof;

import java.util.ArrayList;
import java.util.List;
import wumpus.grid.player.Position;

/**
 * One step of a proof.
 *
 * @param things the things that the step is about
 * @param clues the clues that it starts from
 * @param grounds why the thing is not in the other rooms that those clues allow
 * @param rooms the rooms that its conclusion is about
 * @param groups if it counts, the rooms that may be the source of each clue. No room is in all of them.
 */
public record Step(
        Kind kind,
        List<Thing> things,
        List<Clue> clues,
        Grounds grounds,
        List<Position> rooms,
        List<List<Position>> groups) {
    Step(Kind kind, List<Thing> things, List<Clue> clues, Grounds grounds, List<Position> rooms) {
        this(kind, things, clues, grounds, rooms, List.of());
    }

    /** What it concludes. */
    public enum Kind {
        /** The room has none of the things, because the player has visited it. */
        VISITED(Rule.SILENCE),
        /** The room has none of the things, because a room next to it lacks their percepts. */
        SILENT(Rule.SILENCE),
        /** The room does not hold the Wumpus or the gold, because there is only one and a clue puts it elsewhere. */
        APART(Rule.SILENCE),
        /** The source of the clues is in one of the rooms. With no rooms, what was supposed is impossible. */
        LOCATED(Rule.SILENCE),
        /** The clues need both pits, or both rooms of bats. The rooms are next to none of these clues, so have none. */
        COUNTED(Rule.COUNTING),
        /** The room has none of the things, because it holds something else. */
        OCCUPIED(Rule.ONE_THING_A_ROOM),
        /** A case begins, in which the room holds the thing. */
        SUPPOSE(Rule.CASES),
        /** A case ends with what was to be proved. */
        SETTLED(Rule.CASES);

        private final Rule rule;

        Kind(Rule rule) {
            this.rule = rule;
        }
    }

    /**
     * Reasons why a thing is not in some rooms.
     *
     * @param silent rooms without its percept: it is not in or next to them
     * @param visited rooms that the player has stood in
     * @param shotThrough rooms that an arrow flew through without a hit
     * @param earlier rooms that earlier steps have ruled out
     */
    public record Grounds(
            List<Position> silent, List<Position> visited, List<Position> shotThrough, List<Position> earlier) {
        static final Grounds NONE = new Grounds(List.of(), List.of(), List.of(), List.of());
    }

    /** Returns a step that needs no clues or grounds. */
    static Step plain(Kind kind, List<Thing> things, List<Position> rooms) {
        return new Step(kind, things, List.of(), Grounds.NONE, rooms);
    }

    public Rule rule() {
        return kind.rule;
    }

    /** Returns the rooms where the player learned the facts that this step uses. */
    public List<Position> restsOn() {
        List<Position> used = new ArrayList<>();
        clues.stream().filter(clue -> clue.kind() != Clue.Kind.SUPPOSED).forEach(clue -> used.add(clue.at()));
        used.addAll(grounds.silent());
        used.addAll(grounds.visited());
        return used;
    }
}
