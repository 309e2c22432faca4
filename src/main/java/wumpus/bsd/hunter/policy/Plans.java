package wumpus.bsd.hunter.policy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import wumpus.bsd.hunter.belief.Chart;
import wumpus.bsd.hunter.belief.Clue;
import wumpus.bsd.hunter.belief.Distribution;
import wumpus.bsd.hunter.belief.Room;
import wumpus.bsd.hunter.belief.Routes;
import wumpus.bsd.hunter.belief.WumpusOdds;
import wumpus.bsd.hunter.protocol.Banner;
import wumpus.bsd.hunter.protocol.Order;

/** Lists what the hunter could do next, each with the ways that it may turn out. */
final class Plans {
    private static final double ROUNDING = 1e-9;
    private static final int MOST_TARGETS = 7;
    private static final int MOST_PLACES = 10;
    private static final int MOST_LURES = 6;

    private final Chart chart;
    private final WumpusOdds odds;
    private final double confidence;
    private final Routes walks;
    private final KnownCave cave;
    private final Map<Integer, SafeRegion> regions = new HashMap<>();
    /** The rooms that the hunter can walk to at no risk and with nothing to learn, nearest first. */
    private final List<Room> safeRooms = new ArrayList<>();
    /** The rooms one step beyond the safe rooms. */
    private final List<Room> frontier = new ArrayList<>();

    private @Nullable WumpusOdds afterMove;

    Plans(Chart chart) {
        this.chart = chart;
        odds = chart.wumpus();
        confidence = odds.confidence();
        cave = new KnownCave(chart);
        Predicate<Room> known = room -> room.is(chart.here()) || (room.sniffed() && room.hazard() == 0);
        walks = new Routes(chart, List.of(chart.here()), known);
        for (Room room : walks.reached()) {
            (known.test(room) ? safeRooms : frontier).add(room);
        }
    }

    /** Returns the nearest step that gives information at no risk, unless a shot is already sure to hit. */
    Optional<Plan> freeStep() {
        Routes arrows = Routes.ofArrows(chart, safeRooms);
        if (chart.rooms().stream().anyMatch(room -> room.wumpusChance() * arrows.arrival(room.number()) > 0.9999)) {
            return Optional.empty();
        }
        return frontier.stream()
                .filter(room -> room.risk() == 0 && hasWayBack(room))
                .findFirst()
                .map(room -> stepPlan(room, "room " + room.number() + " is safe, and gives new clues", List.of()));
    }

    /** Returns the shots and steps worth comparing. There may be none. */
    List<Plan> shotsAndSteps() {
        List<Plan> plans = new ArrayList<>(shots());
        frontier.stream()
                .sorted(Comparator.comparingDouble(Room::risk))
                .limit(MOST_PLACES)
                .forEachOrdered(room -> plans.add(step(room)));
        return plans;
    }

    /** Returns one or more plans to wake the Wumpus by bumping a wall, in the rooms it is least likely to enter. */
    List<Plan> lures() {
        return safeRooms.stream()
                .sorted(Comparator.comparingDouble(safeRoom -> afterMove().chance(safeRoom.number())))
                .limit(MOST_LURES)
                .map(this::lure)
                .toList();
    }

    /** Returns a hopeless shot, which ends a game in which the Wumpus cannot be reached and will not come. */
    Plan hopelessShot() {
        return new Plan(
                List.of(),
                Order.shoot(List.of(chart.here().tunnels().get(0)), "nothing else is left to try"),
                0,
                List.of());
    }

    private WumpusOdds afterMove() {
        if (afterMove == null) {
            afterMove = odds.after(List.of(new Clue.WumpusMove(1)));
        }
        return afterMove;
    }

    /** Tells whether a room has a known tunnel to the one it is entered from. If not, the step may be one-way. */
    private boolean hasWayBack(Room room) {
        Room before = walks.before(room);
        return room.tunnels().contains(before.number()) && before.hazard() == 0;
    }

    private List<Plan> shots() {
        List<Map.Entry<Room, Routes>> flights = safeRooms.stream()
                .map(safeRoom -> Map.entry(safeRoom, Routes.ofArrows(chart, List.of(safeRoom))))
                .toList();
        Routes fromAnySafeRoom = Routes.ofArrows(chart, safeRooms);
        ToDoubleFunction<Room> hit = room -> room.wumpusChance() * fromAnySafeRoom.arrival(room.number());
        // A miss may move the Wumpus, so shoot from the room that it is least likely to enter.
        WumpusOdds afterMiss = chart.moveChanceOnNextMiss() > 0 ? afterMove() : odds;
        List<Plan> shots = new ArrayList<>();
        for (Room target : chart.rooms().stream()
                .filter(room -> hit.applyAsDouble(room) > 0)
                .sorted(Comparator.comparingDouble(hit).reversed())
                .limit(MOST_TARGETS)
                .toList()) {
            flights.stream()
                    .filter(flight ->
                            flight.getValue().arrival(target.number()) == fromAnySafeRoom.arrival(target.number()))
                    .min(Comparator.comparingDouble(
                            flight -> afterMiss.chance(flight.getKey().number())))
                    .map(flight -> shot(flight.getKey(), flight.getValue(), target))
                    .filter(plan -> plan.finalOrder().line().length() <= Order.LONGEST)
                    .ifPresent(shots::add);
        }
        return shots;
    }

    private Plan shot(Room safeRoom, Routes flight, Room target) {
        List<Clue.NotFound> stops = new ArrayList<>();
        List<Integer> path = flight.to(target.number());
        double hit = 0;
        for (int flown = 1; flown <= path.size(); flown++) {
            int room = path.get(flown - 1);
            double stopsHere = flight.arrival(room) - (flown < path.size() ? flight.arrival(path.get(flown)) : 0);
            stops.add(new Clue.NotFound(room, stopsHere));
            hit += stopsHere * odds.chance(room);
        }
        List<PlanResult> outcomes = chart.arrows() > 1 ? afterMiss(safeRoom, stops) : List.of();
        String reason = "a shot into room " + target.number() + " has " + Order.percent(confidence * hit) + " to hit"
                + (chart.hasRoughOdds() ? " (only an estimate, because the shape of this cave is unknown)" : "");
        return new Plan(walks.to(safeRoom.number()), Order.shoot(path, reason), hit, outcomes);
    }

    private List<PlanResult> afterMiss(Room safeRoom, List<Clue.NotFound> stops) {
        double moveChance = chart.moveChanceOnNextMiss();
        if (moveChance == 0) {
            Distribution rest = odds.distribution();
            for (Clue.NotFound stop : stops) {
                rest = rest.without(stop.room(), stop.tried());
            }
            return List.of(
                    outcome(safeRoom, 1, rest, chart.arrows() - 1).with(Feature.STENCH, safeRoom.stench() ? 1 : 0));
        }
        List<Clue> clues = new ArrayList<>(stops);
        clues.add(new Clue.WumpusMove(moveChance));
        WumpusOdds after = odds.after(clues);
        List<PlanResult> outcomes = splitByStench(safeRoom, 1, after, chart.arrows() - 1);
        outcomes.forEach(outcome -> outcome.with(Feature.WUMPUS_MOVED, moveChance));
        return outcomes;
    }

    private Plan step(Room room) {
        double carried = (1 - room.pitChance()) * room.batsChance();
        double stands = 1 - room.pitChance() * Banner.PIT_KILLS - carried;
        List<PlanResult> outcomes = splitByStench(room, stands, odds, chart.arrows());
        if (room.visits() == 0) {
            double leftBehind = StrictMath.log1p(region(chart.here()).roomsNotIn(region(room))) / 2;
            outcomes.forEach(outcome -> outcome.with(Feature.NEW_ROOM, 1).with(Feature.LEFT_BEHIND, leftBehind));
        }
        if (carried > 0) {
            double lands = carried * (1 - chart.banner().flightRisk());
            outcomes.add(outcome(room, lands, odds.distribution().without(room.number(), 1), chart.arrows())
                    .with(Feature.CARRIED_BY_BATS, 1));
        }
        String reason = room.risk() == 0
                ? "room " + room.number() + " is safe, though there may be no way back"
                : "the information in room " + room.number() + " is worth its " + Order.percent(room.risk()) + " risk"
                        + warnings(walks.before(room));
        return stepPlan(room, reason, outcomes);
    }

    private static String warnings(Room room) {
        return room.senses().isEmpty()
                ? ""
                : ", despite the " + String.join(" and ", room.senses()) + " in room " + room.number();
    }

    private Plan stepPlan(Room room, String reason, List<PlanResult> outcomes) {
        List<Integer> way = walks.to(room.number());
        return new Plan(way.subList(0, way.size() - 1), Order.move(room.number(), reason), 0, outcomes);
    }

    private Plan lure(Room safeRoom) {
        int wall = 1;
        while (wall == safeRoom.number() || safeRoom.tunnels().contains(wall)) {
            wall++;
        }
        List<PlanResult> outcomes = splitByStench(safeRoom, 1, afterMove(), chart.arrows());
        outcomes.forEach(outcome -> outcome.with(Feature.WUMPUS_MOVED, 1));
        String reason = "bumping the wall of room " + safeRoom.number() + " until the Wumpus moves has a "
                + Order.percent(afterMove().chance(safeRoom.number())) + " risk, and may show where it is";
        return new Plan(walks.to(safeRoom.number()), Order.move(wall, reason), 0, outcomes);
    }

    /** Returns up to two outcomes for a hunter who is alive in a room: one with a stench and one without. */
    private List<PlanResult> splitByStench(Room room, double chance, WumpusOdds before, int arrows) {
        Distribution near = before.smelledFrom(room.number());
        Distribution far = before.distribution().without(near).without(room.number(), 1);
        List<PlanResult> outcomes = new ArrayList<>();
        if (near.total() > 0) {
            outcomes.add(outcome(room, chance, near, arrows).with(Feature.STENCH, 1));
        }
        if (far.total() > ROUNDING * near.total()) {
            outcomes.add(outcome(room, chance, far, arrows));
        }
        return outcomes;
    }

    /** Returns the outcome of standing in a room. Its chance is that of the distribution times {@code otherChance}. */
    private PlanResult outcome(Room room, double otherChance, Distribution distribution, int arrows) {
        return region(room)
                .outcome(
                        otherChance * distribution.total() / odds.distribution().total(), distribution, arrows);
    }

    private SafeRegion region(Room room) {
        return regions.computeIfAbsent(room.number(), number -> new SafeRegion(chart, cave, room));
    }
}
