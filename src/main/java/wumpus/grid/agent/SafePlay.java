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

/** Finds progress that costs no risk: a walk through proven-safe rooms, and perhaps a shot that cannot miss. */
record SafePlay(Journal journal, Belief belief, Pathfinder paths) {
    private static final List<Percept> PERCEPTS = List.of(Percept.values());

    /** Returns the most pressing safe thing to do, or nothing if she must gamble. */
    Optional<Advice> find() {
        Observation now = journal.now();
        if (now.hasGold() && !now.wumpusAlive()) {
            return walk(Advice.Purpose.GO_HOME, journal.rope()::equals).or(this::explore);
        }
        List<Position> lairs = belief.suspects(Percept.STENCH);
        return collect(lairs).or(() -> track(lairs)).or(this::explore);
    }

    /** Goes for the gold or a sure shot, whichever is nearer. */
    private Optional<Advice> collect(List<Position> lairs) {
        Map<Position, Action> sureShots = sureShots(lairs);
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
    private Map<Position, Action> sureShots(List<Position> lairs) {
        if (lairs.isEmpty()) {
            return Map.of();
        }
        Map<Position, Action> shots = new HashMap<>();
        for (Direction away : Direction.ALL) {
            for (Position room : lairs.get(0).lineOfFire(away, journal.size())) {
                if (belief.isSafe(room)
                        && room.lineOfFire(away.opposite(), journal.size()).containsAll(lairs)) {
                    shots.put(room, Action.shoot(away.opposite()));
                }
            }
        }
        return shots;
    }

    /** Goes where the nose will tell some of the Wumpus's possible rooms from the others. */
    private Optional<Advice> track(List<Position> lairs) {
        List<Position> posts = new ArrayList<>();
        for (Position lair : lairs) {
            posts.addAll(lair.neighbours(journal.size()));
        }
        posts.removeIf(room -> !belief.isSafe(room) || !wouldReveal(room, Percept.STENCH));
        return posts.isEmpty() ? Optional.empty() : walk(Advice.Purpose.FIND_WUMPUS, posts::contains);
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

    /** Tells whether a percept may or may not be in a room. */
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
        // One Wumpus or one gold is now sure to be there. But two pits may be both there or both elsewhere.
        return (percept == Percept.BREEZE || percept == Percept.WINGS) && belief.mayLack(room, percept);
    }

    private Optional<Advice> walk(Advice.Purpose purpose, Predicate<Position> goal) {
        return nearest(goal).map(route -> Advice.toWalk(route, purpose));
    }

    private Optional<Route> nearest(Predicate<Position> goal) {
        return paths.nearest(journal.now().room(), belief::isSafe, goal);
    }
}
