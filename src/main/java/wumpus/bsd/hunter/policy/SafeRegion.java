package wumpus.bsd.hunter.policy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import wumpus.bsd.hunter.belief.Chart;
import wumpus.bsd.hunter.belief.Distribution;
import wumpus.bsd.hunter.belief.Room;
import wumpus.bsd.hunter.belief.Routes;

/** The rooms free of pits and bats that the hunter could walk to from one room, and what they offer. */
final class SafeRegion {
    private final Chart chart;
    private final List<Room> rooms = new ArrayList<>();
    private final List<Room> edge = new ArrayList<>();
    /** The rooms with a known tunnel into the first one. */
    private final List<Room> doors;

    private final Routes arrows;
    private final Room from;

    /** Surveys from a room, as if the hunter stood in it. */
    SafeRegion(Chart chart, Room from) {
        this.chart = chart;
        this.from = from;
        Predicate<Room> firm = room -> room.is(from) || (room.visits() > 0 && room.hazard() == 0);
        for (Room room : new Routes(chart, List.of(from), firm).reached()) {
            (firm.test(room) ? rooms : edge).add(room);
        }
        doors = chart.rooms().stream()
                .filter(room -> room.tunnels().contains(from.number()))
                .toList();
        arrows = Routes.ofArrows(chart, rooms);
    }

    /** Reads the features of the position with the hunter on this region, and the given odds and arrows. */
    Outlook outlook(double chance, Distribution odds, int arrowsLeft) {
        double[] hits = new double[chart.banner().rooms()];
        double doubt = 0;
        double inReach = 0;
        for (int room = 1; room <= hits.length; room++) {
            double there = odds.chance(room);
            hits[room - 1] = there * (arrows.isStart(room) ? 1 : arrows.arrival(room));
            inReach += hits[room - 1];
            doubt -= there > 0 ? there * StrictMath.log(there) : 0;
        }
        Arrays.sort(hits);
        int quiver = Math.min(arrowsLeft, Math.min(5, hits.length));
        double salvo = 0;
        for (int arrow = 1; arrow <= quiver; arrow++) {
            salvo += hits[hits.length - arrow];
        }
        double shortSalvo = salvo - hits[hits.length - quiver];
        Outlook outlook = new Outlook(chance)
                .with(Feature.BASE, 1)
                .with(Feature.SALVO, salvo)
                .with(Feature.LOG_SALVO_FAILS, StrictMath.log(1.01 - salvo))
                .with(Feature.LOG_SHORT_SALVO_FAILS, StrictMath.log(1.01 - shortSalvo))
                .with(Feature.BEST_SHOT, hits[hits.length - 1])
                .with(Feature.SECOND_SHOT, hits[hits.length - 2])
                .with(Feature.DOUBT, doubt)
                .with(Feature.DOUBT_PER_ARROW, doubt / quiver)
                .with(Feature.IN_REACH, inReach)
                .with(Feature.LOG_GROUND, StrictMath.log(rooms.size()))
                .with(Feature.NEEDED_GROUND, (1 - salvo) * StrictMath.log(rooms.size()))
                .with(Feature.LOG_ROOMS, StrictMath.log(hits.length / 20.0))
                .with(Feature.HAZARDS, chart.flightRisk());
        if (quiver < 5) {
            outlook.with(
                    List.of(Feature.ONE_ARROW, Feature.TWO_ARROWS, Feature.THREE_ARROWS, Feature.FOUR_ARROWS)
                            .get(quiver - 1),
                    1);
        }
        return withSteps(outlook, odds, 1 - salvo);
    }

    private Outlook withSteps(Outlook outlook, Distribution odds, double salvoFails) {
        double close = 0;
        double bestSniff = 0;
        for (Room room : rooms) {
            close += odds.chance(room.number());
            bestSniff = Math.max(bestSniff, room.is(from) ? 0 : probe(room, odds));
        }
        double leastRisk = 0.5;
        double leastHazard = 0.5;
        double bestProbe = 0;
        int openDoors = 0;
        for (Room room : edge) {
            close += odds.chance(room.number());
            if (room.visits() == 0) {
                leastRisk = Math.min(leastRisk, odds.chance(room.number()) + room.hazard());
                leastHazard = Math.min(leastHazard, room.hazard());
                bestProbe = Math.max(bestProbe, probe(room, odds));
                openDoors += room.hazard() == 0 ? 1 : 0;
            }
        }
        double atTheDoor = 0;
        for (Room room : doors) {
            atTheDoor += odds.chance(room.number());
        }
        return outlook.with(Feature.CLOSE, close)
                .with(Feature.NEEDED_RISK, salvoFails * leastRisk)
                .with(Feature.BEST_PROBE, bestProbe)
                .with(Feature.BEST_SNIFF, bestSniff)
                .with(Feature.LEAST_HAZARD, leastHazard)
                .with(Feature.LOG_OPEN_DOORS, StrictMath.log1p(openDoors))
                .with(Feature.AT_THE_DOOR, atTheDoor)
                .with(Feature.FREE_STEP, leastRisk == 0 ? 1 : 0);
    }

    /** Rates a visit to a room: highest when a stench there is an even bet, and less its risk. */
    private double probe(Room room, Distribution odds) {
        double smelled = smelledFrom(room, odds);
        return 2 * smelled * (1 - smelled) - 2 * (odds.chance(room.number()) + room.hazard());
    }

    /** Returns the chance that the Wumpus is within two known tunnels of a room. */
    private double smelledFrom(Room room, Distribution odds) {
        BitSet near = new BitSet();
        for (int first : room.tunnels()) {
            near.set(first);
            chart.room(first).tunnels().forEach(near::set);
        }
        double chance = 0;
        for (int next = near.nextSetBit(0); next >= 0; next = near.nextSetBit(next + 1)) {
            chance += odds.chance(next);
        }
        return chance;
    }

    /** Counts the rooms of this region that are not part of another. */
    int roomsNotIn(SafeRegion other) {
        return (int) rooms.stream()
                .filter(room -> other.rooms.stream().noneMatch(room::is))
                .count();
    }

    /** Returns the unseen exits that the first room of this region is expected to prove free of pits and bats. */
    double opening() {
        double quiet = 1;
        int unseen = chart.banner().tunnels();
        for (int exit : from.tunnels()) {
            Room room = chart.room(exit);
            quiet *= (1 - room.pitChance()) * (1 - room.batsChance());
            unseen -= room.visits() > 0 ? 1 : 0;
        }
        return quiet * Math.min(2, unseen);
    }
}
