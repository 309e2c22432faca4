package wumpus.grid.coach;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import wumpus.grid.agent.Pathfinder;
import wumpus.grid.agent.Route;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Position;
import wumpus.grid.player.Visits;

/**
 * A walk that needs no thought, done for her one ordinary move at a time. It uses only visited rooms and the rooms next
 * to a quiet one (a room with no warning). It keeps out of rooms that she has marked deadly. It does not use the exact
 * odds.
 */
public final class AutoWalk {
    /** Why it stopped. */
    public enum End {
        DONE,
        /** There is no way to its room, or nothing to explore. */
        NO_WAY,
        /** She has marked its room deadly. */
        MARKED,
        /** The Wumpus may have fled to the next room on the way. */
        STENCH
    }

    private final Journal start;
    private final Optional<Position> target;
    private final Map<Position, Mark> marks;
    private final Pathfinder paths;
    private final Deque<Direction> steps = new ArrayDeque<>();
    private Visits visits;
    private End end = End.DONE;

    private AutoWalk(Journal start, Optional<Position> target, Map<Position, Mark> marks) {
        this.start = start;
        this.target = target;
        this.marks = marks;
        paths = new Pathfinder(start.size());
        visits = Visits.of(start);
    }

    /** Returns the walk that enters every room next to a quiet one, until none is left. */
    public static AutoWalk explore(Journal start, Map<Position, Mark> marks) {
        return new AutoWalk(start, Optional.empty(), marks);
    }

    /** Returns the shortest walk to a room. Only its last room may be one that is not known to be safe. */
    public static AutoWalk go(Journal start, Position room, Map<Position, Mark> marks) {
        return new AutoWalk(start, Optional.of(room), marks);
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

    /** Returns its next move, or nothing when it has stopped. Each move must have been played before the next. */
    public Optional<Action> next(Journal journal) {
        visits = visits.about(journal);
        Position here = journal.now().room();
        if (target.isEmpty()) {
            if (steps.isEmpty() || visits.isWumpusSuspect(here.step(steps.element()))) {
                follow(
                        paths.nearest(
                                here,
                                room -> isKnown(room) && !visits.isWumpusSuspect(room),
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
        // A visited room looked safe when she chose it, so she is told of a stench that she has not yet seen.
        boolean herOwnRisk = target.equals(Optional.of(next))
                && (journal.equals(start) || visits.latest(next).isEmpty());
        if (!herOwnRisk && visits.isWumpusSuspect(next)) {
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
                paths.nearest(here, isGoal.or(room -> isKnown(room) && !visits.isWumpusSuspect(room)), isGoal)
                        .or(() -> paths.nearest(here, isGoal.or(this::isKnown), isGoal)),
                start);
    }

    private void follow(Optional<Route> route, Journal journal) {
        steps.clear();
        route.ifPresent(found -> steps.addAll(found.steps()));
        end = route.isEmpty() && journal.equals(start) ? End.NO_WAY : End.DONE;
    }

    private boolean isKnown(Position room) {
        return !isMarkedDeadly(room)
                && (visits.latest(room).isPresent()
                        || room.neighbours(start.size()).stream().anyMatch(visits::isQuiet));
    }

    private boolean isMarkedDeadly(Position room) {
        Mark mark = marks.get(room);
        return mark != null && mark.isDeadly(start.now());
    }
}
