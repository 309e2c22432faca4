package wumpus.grid.coach;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import wumpus.grid.agent.Pathfinder;
import wumpus.grid.agent.Route;
import wumpus.grid.coach.proof.Candidates;
import wumpus.grid.coach.proof.LeapsMade;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Position;
import wumpus.grid.player.Visits;

/**
 * An automatic walk, made for the player one ordinary move at a time. It uses only visited rooms, the neighbours of
 * rooms with no warning and, optionally, rooms that the candidates show as safe. It avoids rooms that the player has
 * marked deadly. It does not use the exact odds.
 */
public final class AutoWalk {
    /** Why it stopped. */
    public enum End {
        DONE,
        /** There is no route to the target, or nothing to explore. */
        NO_WAY,
        /** The player has marked the target as deadly. */
        MARKED,
        /** Every route passes through a room that the player has marked as deadly. */
        BLOCKED,
        /** Only the last step is left, and the player must confirm it. */
        IN_DOUBT,
        /** The Wumpus may have fled to the next room on the way. */
        STENCH
    }

    private final Journal start;
    private final Optional<Position> target;
    private final Map<Position, Mark> marks;
    private final Pathfinder paths;
    private final Deque<Direction> steps = new ArrayDeque<>();
    private final boolean asksFirst;
    private Optional<Position> obstacle = Optional.empty();
    private Visits visits;
    private Optional<LeapsMade> leaps = Optional.empty();
    private Optional<Candidates> candidates = Optional.empty();
    private End end = End.DONE;

    private AutoWalk(Journal start, Optional<Position> target, Map<Position, Mark> marks, boolean asksFirst) {
        this.asksFirst = asksFirst;
        this.start = start;
        this.target = target;
        this.marks = marks;
        paths = new Pathfinder(start.size());
        visits = Visits.of(start);
    }

    /** Returns the walk that enters every neighbour of a room with no warning, until none is left. */
    public static AutoWalk explore(Journal start, Map<Position, Mark> marks) {
        return new AutoWalk(start, Optional.empty(), marks, false);
    }

    /** Returns the shortest walk to a room. Only its last room may be one that is not known to be safe. */
    public static AutoWalk go(Journal start, Position room, Map<Position, Mark> marks) {
        return new AutoWalk(start, Optional.of(room), marks, false);
    }

    /** Walks as {@link #go} does, but stops before a last room that is not obviously safe. */
    public static AutoWalk approach(Journal start, Position room, Map<Position, Mark> marks) {
        return new AutoWalk(start, Optional.of(room), marks, true);
    }

    /** Lets it use each room that the candidates on the map show to be safe. */
    public AutoWalk followingCandidates(LeapsMade made) {
        leaps = Optional.of(made);
        return this;
    }

    public Journal start() {
        return start;
    }

    /** Returns the room that it goes to, unless it explores. */
    public Optional<Position> target() {
        return target;
    }

    public End end() {
        return end;
    }

    /** Returns the marked room that has blocked it. */
    public Position obstacle() {
        return obstacle.orElseThrow();
    }

    /** Returns the move that the player is to confirm, if it has stopped for that. */
    public Optional<Action> moveInDoubt() {
        return end == End.IN_DOUBT ? Optional.of(Action.move(steps.element())) : Optional.empty();
    }

    /** Returns its next move, or nothing when it has stopped. Each move must have been played before the next. */
    public Optional<Action> next(Journal journal) {
        visits = visits.about(journal);
        candidates = leaps.map(made -> made.candidates(journal));
        Position here = journal.room();
        if (target.isEmpty()) {
            if (steps.isEmpty() || mayHoldTheWumpus(here.step(steps.element()))) {
                follow(
                        known -> paths.nearest(
                                here,
                                known.and(room -> !mayHoldTheWumpus(room)),
                                room -> visits.latest(room).isEmpty()),
                        journal);
            }
        } else if (journal.equals(start)) {
            plan(here, target.get());
        }
        if (steps.isEmpty()) {
            return Optional.empty();
        }
        Position next = here.step(steps.element());
        if (asksFirst && steps.size() == 1 && !isSafe(next)) {
            end = End.IN_DOUBT;
            return Optional.empty();
        }
        // A visited target looked safe when the player chose it, so stop if there has been a new stench since then.
        boolean isAChosenRisk = target.equals(Optional.of(next))
                && (journal.equals(start) || visits.latest(next).isEmpty());
        if (!isAChosenRisk && mayHoldTheWumpus(next)) {
            end = End.STENCH;
            return Optional.empty();
        }
        return Optional.of(Action.move(steps.remove()));
    }

    private void plan(Position here, Position goal) {
        if (isMarkedDeadly(goal) && !goal.equals(here)) {
            end = End.MARKED;
            return;
        }
        Predicate<Position> isGoal = goal::equals;
        follow(
                known -> paths.nearest(here, isGoal.or(known.and(room -> !mayHoldTheWumpus(room))), isGoal)
                        .or(() -> paths.nearest(here, isGoal.or(known), isGoal)),
                start);
    }

    /** Follows the route that a search finds. The search is given a test for the rooms that it may use. */
    private void follow(Function<Predicate<Position>, Optional<Route>> search, Journal journal) {
        Optional<Route> route = search.apply(room -> !isMarkedDeadly(room) && isKnown(room));
        steps.clear();
        if (route.isPresent()) {
            steps.addAll(route.get().steps());
            end = End.DONE;
            return;
        }
        obstacle = search.apply(this::isKnown)
                .flatMap(unmarked ->
                        unmarked.rooms().stream().filter(this::isMarkedDeadly).findFirst());
        if (obstacle.isPresent()) {
            end = End.BLOCKED;
        } else {
            end = journal.equals(start) ? End.NO_WAY : End.DONE;
        }
    }

    private boolean isKnown(Position room) {
        return visits.latest(room).isPresent() || isSafe(room);
    }

    private boolean isSafe(Position room) {
        return visits.isObviouslySafe(room) || isShownSafe(room);
    }

    private boolean isShownSafe(Position room) {
        return candidates.isPresent() && candidates.get().in(room).isEmpty();
    }

    private boolean mayHoldTheWumpus(Position room) {
        return visits.isWumpusSuspect(room) && !isShownSafe(room);
    }

    private boolean isMarkedDeadly(Position room) {
        Mark mark = marks.get(room);
        return mark != null && mark.isDeadly(start.now());
    }
}
