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
    private final List<Room> posts = new ArrayList<>();
    /** The rooms one step beyond them. */
    private final List<Room> frontier = new ArrayList<>();

    private @Nullable WumpusOdds stirred;

    /** Looks around from the hunter's room. */
    Plans(Chart chart) {
        this.chart = chart;
        odds = chart.wumpus();
        confidence = odds.confidence();
        cave = new KnownCave(chart);
        Predicate<Room> known = room -> room.is(chart.here()) || (room.sniffed() && room.hazard() == 0);
        walks = new Routes(chart, List.of(chart.here()), known);
        for (Room room : walks.reached()) {
            (known.test(room) ? posts : frontier).add(room);
        }
    }

    /** Returns the nearest step that tells something at no risk, unless there is none or nothing is left to tell. */
    Optional<Plan> freeStep() {
        Routes arrows = Routes.ofArrows(chart, posts);
        if (chart.rooms().stream().anyMatch(room -> room.wumpusChance() * arrows.arrival(room.number()) > 0.9999)) {
            return Optional.empty();
        }
        return frontier.stream()
                .filter(room -> room.risk() == 0 && hasWayBack(room))
                .findFirst()
                .map(room -> stepPlan(room, "room " + room.number() + " is safe, and will tell more", List.of()));
    }

    /** Returns the shots and the steps worth weighing, which may be none. */
    List<Plan> shotsAndSteps() {
        List<Plan> plans = new ArrayList<>(shots());
        frontier.stream()
                .sorted(Comparator.comparingDouble(Room::risk))
                .limit(MOST_PLACES)
                .forEachOrdered(room -> plans.add(step(room)));
        return plans;
    }

    /** Returns the plans to bump a wall, in the rooms that the Wumpus is least likely to come to. There is at least one. */
    List<Plan> lures() {
        return posts.stream()
                .sorted(Comparator.comparingDouble(post -> stirred().chance(post.number())))
                .limit(MOST_LURES)
                .map(post -> lure(post, stirred()))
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

    private WumpusOdds stirred() {
        if (stirred == null) {
            stirred = odds.after(List.of(new Clue.Stir(1)));
        }
        return stirred;
    }

    /** Tells whether a room has a known tunnel to the one it is entered from. If not, the step may be one-way. */
    private boolean hasWayBack(Room room) {
        Room before = walks.before(room);
        return room.tunnels().contains(before.number()) && before.hazard() == 0;
    }

    private List<Plan> shots() {
        List<Map.Entry<Room, Routes>> flights = posts.stream()
                .map(post -> Map.entry(post, Routes.ofArrows(chart, List.of(post))))
                .toList();
        Routes fromAnyPost = Routes.ofArrows(chart, posts);
        ToDoubleFunction<Room> hit = room -> room.wumpusChance() * fromAnyPost.arrival(room.number());
        // A miss that moves the Wumpus is best heard from where it is least likely to arrive.
        WumpusOdds afterMiss = chart.stirOnNextMiss() > 0 ? stirred() : odds;
        List<Plan> shots = new ArrayList<>();
        for (Room target : chart.rooms().stream()
                .filter(room -> hit.applyAsDouble(room) > 0)
                .sorted(Comparator.comparingDouble(hit).reversed())
                .limit(MOST_TARGETS)
                .toList()) {
            flights.stream()
                    .filter(flight ->
                            flight.getValue().arrival(target.number()) == fromAnyPost.arrival(target.number()))
                    .min(Comparator.comparingDouble(
                            flight -> afterMiss.chance(flight.getKey().number())))
                    .map(flight -> shot(flight.getKey(), flight.getValue(), target))
                    .filter(plan -> plan.deed().line().length() <= Order.LONGEST)
                    .ifPresent(shots::add);
        }
        return shots;
    }

    private Plan shot(Room post, Routes flight, Room target) {
        List<Clue.Vacant> stops = new ArrayList<>();
        List<Integer> path = flight.to(target.number());
        double hit = 0;
        for (int flown = 1; flown <= path.size(); flown++) {
            int room = path.get(flown - 1);
            double stopsHere = flight.arrival(room) - (flown < path.size() ? flight.arrival(path.get(flown)) : 0);
            stops.add(new Clue.Vacant(room, stopsHere));
            hit += stopsHere * odds.chance(room);
        }
        List<Outlook> outlooks = chart.arrows() > 1 ? afterMiss(post, stops) : List.of();
        String reason = "a shot into room " + target.number() + " has " + Order.percent(confidence * hit) + " to hit"
                + (chart.hasRoughOdds() ? " (a rough figure: with no ring, the shape of the cave is a guess)" : "");
        return new Plan(walks.to(post.number()), Order.shoot(path, reason), hit, outlooks);
    }

    private List<Outlook> afterMiss(Room post, List<Clue.Vacant> stops) {
        double stir = chart.stirOnNextMiss();
        if (stir == 0) {
            Distribution rest = odds.distribution();
            for (Clue.Vacant stop : stops) {
                rest = rest.without(stop.room(), stop.tried());
            }
            return List.of(outlook(post, 1, rest, chart.arrows() - 1).with(Feature.STENCH, post.stench() ? 1 : 0));
        }
        List<Clue> clues = new ArrayList<>(stops);
        clues.add(new Clue.Stir(stir));
        WumpusOdds after = odds.after(clues);
        List<Outlook> outlooks = sniffing(post, 1, after, chart.arrows() - 1);
        outlooks.forEach(outlook -> outlook.with(Feature.STIRRED, stir));
        return outlooks;
    }

    private Plan step(Room room) {
        double carried = (1 - room.pitChance()) * room.batsChance();
        double stands = 1 - room.pitChance() * Banner.PIT_KILLS - carried;
        List<Outlook> outlooks = sniffing(room, stands, odds, chart.arrows());
        if (room.visits() == 0) {
            double leftBehind = StrictMath.log1p(region(chart.here()).roomsNotIn(region(room))) / 2;
            outlooks.forEach(outlook -> outlook.with(Feature.NEW_ROOM, 1).with(Feature.LEFT_BEHIND, leftBehind));
        }
        if (carried > 0) {
            double lands = carried * (1 - chart.flightRisk());
            outlooks.add(outlook(room, lands, odds.distribution().without(room.number(), 1), chart.arrows())
                    .with(Feature.FLOWN, 1));
        }
        String reason = room.risk() == 0
                ? "room " + room.number() + " is safe, though there may be no way back"
                : "what room " + room.number() + " will tell is worth its " + Order.percent(room.risk()) + " risk"
                        + warnings(walks.before(room));
        return stepPlan(room, reason, outlooks);
    }

    private static String warnings(Room room) {
        return room.senses().isEmpty()
                ? ""
                : ", despite the " + String.join(" and ", room.senses()) + " in room " + room.number();
    }

    private Plan stepPlan(Room room, String reason, List<Outlook> outlooks) {
        List<Integer> way = walks.to(room.number());
        return new Plan(way.subList(0, way.size() - 1), Order.move(room.number(), reason), 0, outlooks);
    }

    private Plan lure(Room post, WumpusOdds stirred) {
        int wall = 1;
        while (wall == post.number() || post.tunnels().contains(wall)) {
            wall++;
        }
        List<Outlook> outlooks = sniffing(post, 1, stirred, chart.arrows());
        outlooks.forEach(outlook -> outlook.with(Feature.STIRRED, 1));
        String reason = "bumping the wall of room " + post.number() + " until the Wumpus stirs risks "
                + Order.percent(stirred.chance(post.number())) + ", and may give it away";
        return new Plan(walks.to(post.number()), Order.move(wall, reason), 0, outlooks);
    }

    /** Splits a turn of events by whether the hunter, alive in a room, then smells the Wumpus. */
    private List<Outlook> sniffing(Room room, double chance, WumpusOdds before, int arrows) {
        Distribution near = before.smelledFrom(room.number());
        Distribution far = before.distribution().without(near).without(room.number(), 1);
        List<Outlook> outlooks = new ArrayList<>();
        if (near.total() > 0) {
            outlooks.add(outlook(room, chance, near, arrows).with(Feature.STENCH, 1));
        }
        if (far.total() > ROUNDING * near.total()) {
            outlooks.add(outlook(room, chance, far, arrows));
        }
        return outlooks;
    }

    /** Returns the outlook of standing in a room, with the Wumpus so distributed, if something else also comes about. */
    private Outlook outlook(Room room, double otherChance, Distribution distribution, int arrows) {
        return region(room)
                .outlook(
                        otherChance * distribution.total() / odds.distribution().total(), distribution, arrows);
    }

    private SafeRegion region(Room room) {
        return regions.computeIfAbsent(room.number(), number -> new SafeRegion(chart, cave, room));
    }
}
