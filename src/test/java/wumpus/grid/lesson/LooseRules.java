package wumpus.grid.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wumpus.grid.Caves;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Journal;
import wumpus.grid.player.News;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;

/**
 * Finds what a player can be sure of who lacks some ideas. It tries every cave that fits the journal, under rules from
 * which those ideas are left out. It shares no code with the prover. The game must have had no miss and no flight.
 */
record LooseRules(Journal journal, Set<Idea> known) {
    enum Idea {
        /** Without it, a cave may have any number of pits and bats. */
        COUNTING,
        /** Without it, the gold may share its room. */
        GOLDS_ROOM,
        /** Without it, the Wumpus may share its room with a pit or bats. */
        WUMPUS_ROOM
    }

    /** Returns the new rooms at the edge that are safe in every cave, and the rooms from which a shot must hit. */
    List<Position> progress() {
        int unsafe = 0;
        int wumpusRooms = 0;
        List<Integer> allPits = places(Percept.BREEZE);
        List<Integer> allBats = places(Percept.WINGS);
        List<Integer> allGold = places(Percept.GLIMMER);
        for (int wumpus : places(Percept.STENCH)) {
            for (int gold : allGold) {
                int taken =
                        (known.contains(Idea.GOLDS_ROOM) ? gold : 0) | (known.contains(Idea.WUMPUS_ROOM) ? wumpus : 0);
                for (int pits : allPits) {
                    for (int bats : allBats) {
                        if ((pits & bats) == 0
                                && ((pits | bats) & taken) == 0
                                && (gold != wumpus || !known.contains(Idea.GOLDS_ROOM))) {
                            unsafe |= pits | bats | (journal.now().wumpusAlive() ? wumpus : 0);
                            wumpusRooms |= wumpus;
                        }
                    }
                }
            }
        }
        List<Position> progress = new ArrayList<>();
        for (Position room : Position.all(journal.size())) {
            boolean sureShot = false;
            for (Direction way : Direction.ALL) {
                sureShot |=
                        journal.now().wumpusAlive() && (wumpusRooms & ~bits(room.lineOfFire(way, journal.size()))) == 0;
            }
            if ((bits(List.of(room)) & ((edge() & ~unsafe) | (sureShot ? visited() : 0))) != 0) {
                progress.add(room);
            }
        }
        return progress;
    }

    /** Returns each set of rooms, as bits, that could be the sources of a percept. */
    private List<Integer> places(Percept percept) {
        boolean pair = percept == Percept.BREEZE || percept == Percept.WINGS;
        int edge = edge();
        List<Integer> sets = IntStream.range(0, 1 << (journal.size() * journal.size()))
                .filter(set -> (pair && !known.contains(Idea.COUNTING))
                        ? (set & ~edge) == 0
                        : Integer.bitCount(set) == (pair ? 2 : 1))
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        for (Journal page : journal.from(0)) {
            Observation now = page.now();
            int here = bits(List.of(now.room()));
            int around = bits(now.room().neighbours(page.size()));
            if (percept == Percept.STENCH && now.news() == News.HIT) {
                int line = bits(now.room().lineOfFire(page.lastAction().direction(), page.size()));
                sets.removeIf(set -> (set & line) == 0);
                break;
            } else if (percept == Percept.GLIMMER && now.news() == News.TOOK_GOLD) {
                return List.of(here);
            }
            sets.removeIf(set -> (set & here) != 0
                    || (((set & around) != 0) != now.percepts().has(percept)));
        }
        return sets;
    }

    private int visited() {
        return bits(Caves.observations(journal).stream().map(Observation::room).toList());
    }

    private int edge() {
        return bits(Caves.observations(journal).stream()
                        .flatMap(now -> now.room().neighbours(journal.size()).stream())
                        .toList())
                & ~visited();
    }

    private int bits(List<Position> rooms) {
        return rooms.stream().mapToInt(room -> 1 << room.index(journal.size())).reduce(0, (a, b) -> a | b);
    }
}
