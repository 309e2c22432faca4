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
    private static final List<Feature> QUIVERS =
            List.of(Feature.ONE_ARROW, Feature.TWO_ARROWS, Feature.THREE_ARROWS, Feature.FOUR_ARROWS);
    private static final List<Feature> SHOTS = List.of(
            Feature.BEST_SHOT, Feature.SECOND_SHOT, Feature.THIRD_SHOT, Feature.FOURTH_SHOT, Feature.FIFTH_SHOT);
    private static final List<List<Feature>> DOORS = List.of(
            List.of(Feature.FIRST_PIT, Feature.FIRST_BATS, Feature.FIRST_WUMPUS, Feature.FIRST_TELLS),
            List.of(Feature.SECOND_PIT, Feature.SECOND_BATS, Feature.SECOND_WUMPUS, Feature.SECOND_TELLS),
            List.of(Feature.THIRD_PIT, Feature.THIRD_BATS, Feature.THIRD_WUMPUS, Feature.THIRD_TELLS));
    /** The weights were fitted on caves up to this size, and larger ones are valued alike. */
    private static final int LARGEST_FITTED = 100;

    private final KnownCave cave;
    private final Room from;
    private final List<Room> rooms = new ArrayList<>();
    /** The rooms one step beyond that have not been seen. */
    private final List<Room> doors = new ArrayList<>();

    private final List<Room> withEdge;
    private final Routes fromHere;
    /** For each room, the chance that an arrow from somewhere in the region gets there. */
    private final double[] reach;

    private final double logRooms;
    /** The features that do not depend on where the Wumpus is. */
    private final Outlook fixed;

    /** Surveys from a room, as if the hunter stood in it. */
    SafeRegion(Chart chart, KnownCave cave, Room from) {
        this.cave = cave;
        this.from = from;
        Predicate<Room> firm = room -> room.is(from) || (room.visits() > 0 && room.hazard() == 0);
        withEdge = new Routes(chart, List.of(from), firm).reached();
        for (Room room : withEdge) {
            if (firm.test(room)) {
                rooms.add(room);
            } else if (room.visits() == 0) {
                doors.add(room);
            }
        }
        fromHere = Routes.ofArrows(chart, List.of(from));
        Routes arrows = Routes.ofArrows(chart, rooms);
        reach = new double[chart.rooms().size() + 1];
        Arrays.setAll(reach, room -> arrows.distance(room) == 0 ? 1 : arrows.arrival(room));
        logRooms = StrictMath.log(rooms.size()) / 3;
        fixed = surroundings(chart);
    }

    /** Returns the features of the position with the hunter here, and the given odds and arrows. */
    Outlook outlook(double chance, Distribution odds, int arrows) {
        double[] chances = new double[reach.length];
        Arrays.setAll(chances, odds::chance);
        Outlook outlook = new Outlook(chance, fixed);
        int quiver = Math.min(arrows, SHOTS.size());
        if (quiver < SHOTS.size()) {
            outlook.with(QUIVERS.get(quiver - 1), 1);
        }
        double salvoFails = 1 - addShots(outlook, chances, quiver);
        addWhereabouts(outlook, chances, quiver);
        addSteps(outlook, chances, salvoFails);
        addLures(outlook, chances);
        return outlook.with(Feature.NEEDED_REGION, salvoFails * logRooms);
    }

    /** Counts the rooms of this region that are not part of another. */
    int roomsNotIn(SafeRegion other) {
        return (int) rooms.stream()
                .filter(room -> other.rooms.stream().noneMatch(room::is))
                .count();
    }

    private Outlook surroundings(Chart chart) {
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
        int openDoors = 0;
        for (Room door : doors) {
            leastHazard = Math.min(leastHazard, door.hazard());
            openDoors += door.hazard() == 0 ? 1 : 0;
        }
        return new Outlook(1)
                .with(Feature.BASE, 1)
                .with(Feature.LOG_REGION, logRooms)
                .with(Feature.LEAST_HAZARD, 2 * leastHazard)
                .with(Feature.LOG_OPEN_DOORS, StrictMath.log1p(openDoors) / 2)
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
                .with(Feature.HAZARDS, 2 * chart.flightRisk())
                .with(Feature.RESTLESS, chart.mayBeRestless() ? 1 : 0)
                .with(Feature.NO_WHOLE_RING, chart.mayHaveWholeRing() ? 0 : 1);
    }

    /** Adds the best few shots, and returns the chance that the salvo hits. */
    private double addShots(Outlook outlook, double[] chances, int quiver) {
        double[] hits = new double[Math.max(chances.length, SHOTS.size())];
        for (int room = 1; room < chances.length; room++) {
            hits[room] = chances[room] * reach[room];
        }
        Arrays.sort(hits);
        double salvo = 0;
        for (int rank = 0; rank < SHOTS.size(); rank++) {
            double hit = hits[hits.length - 1 - rank];
            outlook.with(SHOTS.get(rank), (rank + 1) * hit);
            salvo += rank < quiver ? hit : 0;
        }
        outlook.with(Feature.SALVO, salvo)
                .with(Feature.LOG_SALVO_FAILS, -StrictMath.log(1.01 - salvo) / 3)
                .with(Feature.LOG_SHORT_SALVO_FAILS, -StrictMath.log(1.01 - salvo + hits[hits.length - quiver]) / 3);
        return salvo;
    }

    private void addWhereabouts(Outlook outlook, double[] chances, int quiver) {
        double doubt = 0;
        double inReach = 0;
        double[] away = new double[4];
        for (int room = 1; room < chances.length; room++) {
            doubt -= chances[room] > 0 ? chances[room] * StrictMath.log(chances[room]) / 3 : 0;
            inReach += chances[room] * reach[room];
            int distance = fromHere.distance(room);
            away[distance > 0 && distance < away.length ? distance : 0] += chances[room];
        }
        double close = 0;
        for (Room room : withEdge) {
            close += chances[room.number()];
        }
        outlook.with(Feature.DOUBT, doubt)
                .with(Feature.DOUBT_PER_ARROW, 2 * doubt / quiver)
                .with(Feature.IN_REACH, inReach)
                .with(Feature.CLOSE, close)
                .with(Feature.ONE_AWAY, away[1])
                .with(Feature.TWO_AWAY, away[2])
                .with(Feature.THREE_AWAY, away[3]);
    }

    private void addSteps(Outlook outlook, double[] chances, double salvoFails) {
        ToDoubleFunction<Room> risk = room -> chances[room.number()] + room.hazard();
        double bestSniff = 0;
        for (Room room : rooms) {
            bestSniff = Math.max(bestSniff, room.is(from) ? 0 : tells(room, chances) - 4 * risk.applyAsDouble(room));
        }
        double bestProbe = 0;
        for (Room door : doors) {
            bestProbe = Math.max(bestProbe, tells(door, chances) - 4 * risk.applyAsDouble(door));
        }
        List<Room> safest = new ArrayList<>(doors);
        safest.sort(Comparator.comparingDouble(risk));
        for (int rank = 0; rank < DOORS.size(); rank++) {
            List<Feature> slots = DOORS.get(rank);
            if (rank < safest.size()) {
                Room door = safest.get(rank);
                outlook.with(slots.get(0), door.pitChance())
                        .with(slots.get(1), door.batsChance())
                        .with(slots.get(2), 2 * chances[door.number()])
                        .with(slots.get(3), tells(door, chances));
            } else {
                // No door is as bad as one that holds a pit.
                outlook.with(slots.get(0), 1);
            }
        }
        double leastRisk = safest.isEmpty() ? 0.5 : Math.min(0.5, risk.applyAsDouble(safest.get(0)));
        outlook.with(Feature.NEEDED_RISK, 3 * salvoFails * leastRisk)
                .with(Feature.BEST_PROBE, bestProbe)
                .with(Feature.BEST_SNIFF, bestSniff)
                .with(Feature.FREE_STEP, leastRisk == 0 ? 1 : 0);
    }

    private void addLures(Outlook outlook, double[] chances) {
        double[] once = cave.stirred(chances);
        double[] twice = cave.stirred(once);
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
        outlook.with(Feature.LURE_RISK_HERE, 5 * once[from.number()])
                .with(Feature.LURE_RISK, 10 * first)
                .with(Feature.SECOND_LURE_RISK, 10 * second)
                .with(Feature.LURED_IN_REACH, inReach);
    }

    /** Rates what sniffing in a room would tell: 1 when a stench there is an even bet. */
    private double tells(Room room, double[] chances) {
        double smelled = cave.smelledFrom(room.number(), chances);
        return 4 * smelled * (1 - smelled);
    }
}
