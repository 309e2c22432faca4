package wumpus.bsd.hunter.policy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import wumpus.bsd.hunter.belief.Chart;
import wumpus.bsd.hunter.belief.Distribution;
import wumpus.bsd.hunter.belief.Room;
import wumpus.bsd.hunter.belief.Routes;

/** The rooms free of pits and bats that the hunter could walk to from one room, and the features of being there. */
final class SafeRegion {
    private static final List<Feature> ARROW_COUNTS =
            List.of(Feature.ONE_ARROW, Feature.TWO_ARROWS, Feature.THREE_ARROWS, Feature.FOUR_ARROWS);
    private static final List<Feature> SHOTS = List.of(
            Feature.BEST_SHOT, Feature.SECOND_SHOT, Feature.THIRD_SHOT, Feature.FOURTH_SHOT, Feature.FIFTH_SHOT);
    private static final List<List<Feature>> NEW_ROOM_FEATURES = List.of(
            List.of(Feature.FIRST_PIT, Feature.FIRST_BATS, Feature.FIRST_WUMPUS, Feature.FIRST_INFORMATION),
            List.of(Feature.SECOND_PIT, Feature.SECOND_BATS, Feature.SECOND_WUMPUS, Feature.SECOND_INFORMATION),
            List.of(Feature.THIRD_PIT, Feature.THIRD_BATS, Feature.THIRD_WUMPUS, Feature.THIRD_INFORMATION));
    /** The network was trained on caves of up to this many rooms. A larger cave is treated as having this many. */
    private static final int LARGEST_FITTED = 100;

    private final KnownCave cave;
    private final Room from;
    private final List<Room> rooms = new ArrayList<>();
    /** The unvisited rooms next to the region. */
    private final List<Room> newRooms = new ArrayList<>();

    private final List<Room> roomsAndBorder;
    private final Routes fromHere;
    /** For each room, the chance that an arrow from somewhere in the region gets there. */
    private final double[] reach;

    private final double logRooms;
    /** The features that do not depend on where the Wumpus is. */
    private final PlanResult fixed;

    /** Finds the region as if the hunter stood in {@code from}. */
    SafeRegion(Chart chart, KnownCave cave, Room from) {
        this.cave = cave;
        this.from = from;
        Predicate<Room> isSafe = room -> room.is(from) || (room.visits() > 0 && room.hazard() == 0);
        roomsAndBorder = new Routes(chart, List.of(from), isSafe).reached();
        for (Room room : roomsAndBorder) {
            if (isSafe.test(room)) {
                rooms.add(room);
            } else if (room.visits() == 0) {
                newRooms.add(room);
            }
        }
        fromHere = Routes.ofArrows(chart, List.of(from));
        Routes arrows = Routes.ofArrows(chart, rooms);
        reach = new double[chart.rooms().size() + 1];
        Arrays.setAll(reach, room -> arrows.distance(room) == 0 ? 1 : arrows.arrival(room));
        logRooms = StrictMath.log(rooms.size()) / 3;
        fixed = fixedFeatures(chart);
    }

    /** Returns the features of the position with the hunter here, and the given odds and arrows. */
    PlanResult outcome(double chance, Distribution odds, int arrows) {
        double[] chances = new double[reach.length];
        Arrays.setAll(chances, odds::chance);
        PlanResult outcome = new PlanResult(chance, fixed);
        int arrowCount = Math.min(arrows, SHOTS.size());
        if (arrowCount < SHOTS.size()) {
            outcome.with(ARROW_COUNTS.get(arrowCount - 1), 1);
        }
        double salvoFails = 1 - addShots(outcome, chances, arrowCount);
        addWumpusLocation(outcome, chances, arrowCount);
        addSteps(outcome, chances, salvoFails);
        addLures(outcome, chances);
        return outcome.with(Feature.NEEDED_REGION, salvoFails * logRooms);
    }

    /** Counts the rooms of this region that are not part of another. */
    int roomsNotIn(SafeRegion other) {
        return (int) rooms.stream()
                .filter(room -> other.rooms.stream().noneMatch(room::is))
                .count();
    }

    private PlanResult fixedFeatures(Chart chart) {
        double noDraft = 1;
        double noRustle = 1;
        int unseenExits = chart.banner().tunnels();
        for (int exit : from.tunnels()) {
            noDraft *= 1 - chart.room(exit).pitChance();
            noRustle *= 1 - chart.room(exit).batsChance();
            unseenExits -= chart.room(exit).visits() > 0 ? 1 : 0;
        }
        double all = chart.rooms().size();
        double visited = 0;
        double cleared = 0;
        double reachable = 0;
        for (Room room : chart.rooms()) {
            visited += room.visits() > 0 ? 1 : 0;
            cleared += room.hazard() == 0 ? 1 : 0;
            reachable += reach[room.number()];
        }
        double leastHazard = 0.5;
        int clearRooms = 0;
        for (Room newRoom : newRooms) {
            leastHazard = Math.min(leastHazard, newRoom.hazard());
            clearRooms += newRoom.hazard() == 0 ? 1 : 0;
        }
        return new PlanResult(1)
                .with(Feature.BASE, 1)
                .with(Feature.LOG_REGION, logRooms)
                .with(Feature.LEAST_HAZARD, 2 * leastHazard)
                .with(Feature.LOG_CLEAR_NEW_ROOMS, StrictMath.log1p(clearRooms) / 2)
                .with(Feature.OPENING, from.visits() > 0 ? 0 : noDraft * noRustle * Math.min(2, unseenExits) / 2)
                .with(Feature.NO_DRAFT, noDraft)
                .with(Feature.NO_RUSTLE, noRustle)
                .with(Feature.HAZARD_HERE, from.visits() > 0 ? 2 * from.hazard() : 0)
                .with(Feature.VISITED, visited / all)
                .with(Feature.CLEARED, cleared / all)
                .with(Feature.REACHABLE, reachable / all)
                .with(Feature.LOG_ROOMS, StrictMath.log(Math.min(LARGEST_FITTED, all) / 20))
                .with(
                        Feature.LOG_TUNNELS,
                        2 * StrictMath.log(Math.min(6, chart.banner().tunnels()) / 3.0))
                .with(Feature.HAZARDS, 2 * chart.banner().flightRisk())
                .with(Feature.RESTLESS, chart.mayBeRestless() ? 1 : 0)
                .with(Feature.NO_WHOLE_RING, chart.mayHaveWholeRing() ? 0 : 1);
    }

    /** Adds the best few shots, and returns the chance that the salvo hits. */
    private double addShots(PlanResult outcome, double[] chances, int arrowCount) {
        double[] hits = new double[Math.max(chances.length, SHOTS.size())];
        for (int room = 1; room < chances.length; room++) {
            hits[room] = chances[room] * reach[room];
        }
        Arrays.sort(hits);
        double salvo = 0;
        for (int rank = 0; rank < SHOTS.size(); rank++) {
            double hit = hits[hits.length - 1 - rank];
            outcome.with(SHOTS.get(rank), (rank + 1) * hit);
            salvo += rank < arrowCount ? hit : 0;
        }
        outcome.with(Feature.SALVO, salvo)
                .with(Feature.LOG_SALVO_FAILS, -StrictMath.log(1.01 - salvo) / 3)
                .with(
                        Feature.LOG_SHORT_SALVO_FAILS,
                        -StrictMath.log(1.01 - salvo + hits[hits.length - arrowCount]) / 3);
        return salvo;
    }

    private void addWumpusLocation(PlanResult outcome, double[] chances, int arrowCount) {
        double entropy = 0;
        double inReach = 0;
        double[] away = new double[4];
        for (int room = 1; room < chances.length; room++) {
            entropy -= chances[room] > 0 ? chances[room] * StrictMath.log(chances[room]) / 3 : 0;
            inReach += chances[room] * reach[room];
            int distance = fromHere.distance(room);
            away[distance > 0 && distance < away.length ? distance : 0] += chances[room];
        }
        double close = 0;
        for (Room room : roomsAndBorder) {
            close += chances[room.number()];
        }
        outcome.with(Feature.ENTROPY, entropy)
                .with(Feature.ENTROPY_PER_ARROW, 2 * entropy / arrowCount)
                .with(Feature.IN_REACH, inReach)
                .with(Feature.CLOSE, close)
                .with(Feature.ONE_AWAY, away[1])
                .with(Feature.TWO_AWAY, away[2])
                .with(Feature.THREE_AWAY, away[3]);
    }

    private void addSteps(PlanResult outcome, double[] chances, double salvoFails) {
        ToDoubleFunction<Room> risk = room -> chances[room.number()] + room.hazard();
        double bestSniff = 0;
        for (Room room : rooms) {
            bestSniff =
                    Math.max(bestSniff, room.is(from) ? 0 : information(room, chances) - 4 * risk.applyAsDouble(room));
        }
        double bestProbe = 0;
        for (Room newRoom : newRooms) {
            bestProbe = Math.max(bestProbe, information(newRoom, chances) - 4 * risk.applyAsDouble(newRoom));
        }
        List<Room> safest = new ArrayList<>(newRooms);
        safest.sort(Comparator.comparingDouble(risk));
        for (int rank = 0; rank < NEW_ROOM_FEATURES.size(); rank++) {
            List<Feature> slots = NEW_ROOM_FEATURES.get(rank);
            if (rank < safest.size()) {
                Room newRoom = safest.get(rank);
                outcome.with(slots.get(0), newRoom.pitChance())
                        .with(slots.get(1), newRoom.batsChance())
                        .with(slots.get(2), 2 * chances[newRoom.number()])
                        .with(slots.get(3), information(newRoom, chances));
            } else {
                // A missing room counts as a room with a pit.
                outcome.with(slots.get(0), 1);
            }
        }
        double leastRisk = safest.isEmpty() ? 0.5 : Math.min(0.5, risk.applyAsDouble(safest.get(0)));
        outcome.with(Feature.NEEDED_RISK, 3 * salvoFails * leastRisk)
                .with(Feature.BEST_PROBE, bestProbe)
                .with(Feature.BEST_SNIFF, bestSniff)
                .with(Feature.FREE_STEP, leastRisk == 0 ? 1 : 0);
    }

    private void addLures(PlanResult outcome, double[] chances) {
        double[] once = cave.afterMove(chances);
        double[] twice = cave.afterMove(once);
        double first = 1;
        double second = 1;
        for (Room room : rooms) {
            first = Math.min(first, once[room.number()]);
            second = Math.min(second, twice[room.number()]);
        }
        double inReach = 0;
        for (int room = 1; room < once.length; room++) {
            inReach += once[room] * reach[room];
        }
        outcome.with(Feature.LURE_RISK_HERE, 5 * once[from.number()])
                .with(Feature.LURE_RISK, 10 * first)
                .with(Feature.SECOND_LURE_RISK, 10 * second)
                .with(Feature.LURED_IN_REACH, inReach);
    }

    /** Rates how much a visit would tell about the Wumpus, from 0 to 1. It is 1 when a stench has a 50% chance. */
    private double information(Room room, double[] chances) {
        double smelled = cave.smelledFrom(room.number(), chances);
        return 4 * smelled * (1 - smelled);
    }
}
