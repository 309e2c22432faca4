package wumpus.grid.agent;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import wumpus.grid.odds.Belief;
import wumpus.grid.odds.Odds;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;

/** Finds a way to make progress with no risk: a walk through safe rooms, and perhaps a shot that cannot miss. */
record SafePlay(Journal journal, Belief belief, Pathfinder paths) {
    private static final List<Percept> PERCEPTS = List.of(Percept.values());

    /** Returns the most useful safe thing to do, or nothing if the player must gamble. */
    Optional<Advice> find() {
        Observation now = journal.now();
        if (now.hasGold() && !now.wumpusAlive()) {
            return walk(Advice.Purpose.GO_HOME, journal.rope()::equals).or(this::explore);
        }
        List<Position> wumpusRooms = belief.suspects(Percept.STENCH);
        return goldOrSureShot(wumpusRooms).or(() -> findWumpus(wumpusRooms)).or(this::explore);
    }

    /** Goes for the gold or a sure shot, whichever is nearer. */
    private Optional<Advice> goldOrSureShot(List<Position> wumpusRooms) {
        Map<Position, Action> sureShots = sureShots(wumpusRooms);
        List<Position> gold = belief.suspects(Percept.GLIMMER);
        gold.removeIf(room -> !belief.isSafe(room));
        if (sureShots.isEmpty() && gold.isEmpty()) {
            return Optional.empty();
        }
        return nearest(room -> sureShots.containsKey(room) || gold.contains(room))
                .map(route -> {
                    Action shot = sureShots.get(route.end());
                    return shot == null
                            ? Advice.toWalk(route, Advice.Purpose.GET_GOLD)
                            : Advice.toAct(route, shot, Advice.Purpose.SURE_SHOT);
                });
    }

    /** Returns the safe rooms from which one arrow would cross every room that may hold the Wumpus. */
    private Map<Position, Action> sureShots(List<Position> wumpusRooms) {
        if (wumpusRooms.isEmpty()) {
            return Map.of();
        }
        Map<Position, Action> shots = new HashMap<>();
        for (Direction away : Direction.ALL) {
            for (Position room : wumpusRooms.get(0).lineOfFire(away, journal.size())) {
                if (belief.isSafe(room)
                        && room.lineOfFire(away.opposite(), journal.size()).containsAll(wumpusRooms)) {
                    shots.put(room, Action.shoot(away.opposite()));
                }
            }
        }
        return shots;
    }

    /** Goes to a safe room where a stench, or the lack of one, will narrow down where the Wumpus is. */
    private Optional<Advice> findWumpus(List<Position> wumpusRooms) {
        List<Position> goals = new ArrayList<>();
        for (Position suspect : wumpusRooms) {
            goals.addAll(suspect.neighbours(journal.size()));
        }
        goals.removeIf(room -> !belief.isSafe(room) || !wouldReveal(room, Percept.STENCH));
        return goals.isEmpty() ? Optional.empty() : walk(Advice.Purpose.FIND_WUMPUS, goals::contains);
    }

    private Optional<Advice> explore() {
        return walk(Advice.Purpose.EXPLORE, this::isWorthAVisit);
    }

    private boolean isWorthAVisit(Position room) {
        for (Percept percept : PERCEPTS) {
            if (wouldReveal(room, percept)) {
                return true;
            }
        }
        return belief.at(room).gold() > 0;
    }

    /** Tells whether a visit would teach something, because the percept is neither certain nor impossible there. */
    private boolean wouldReveal(Position room, Percept percept) {
        if (belief.hasChecked(room, percept)) {
            return false;
        }
        double expected = 0;
        for (Position neighbour : room.neighbours(journal.size())) {
            double chance = belief.at(neighbour).of(percept);
            if (Odds.isCertain(chance)) {
                return false;
            }
            expected += chance;
        }
        if (!Odds.isCertain(expected)) {
            return expected > 0;
        }
        // The chances add up to 1 or more. That makes the one Wumpus or gold certain, but both pits may be elsewhere.
        return (percept == Percept.BREEZE || percept == Percept.WINGS) && belief.mayLack(room, percept);
    }

    private Optional<Advice> walk(Advice.Purpose purpose, Predicate<Position> goal) {
        return nearest(goal).map(route -> Advice.toWalk(route, purpose));
    }

    private Optional<Route> nearest(Predicate<Position> goal) {
        return paths.nearest(journal.room(), belief::isSafe, goal);
    }
}
