package wumpus.bsd.engine;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wumpus.chance.Dice;

/** The rules of one game of {@code wump}. Each command returns what the game says of it. */
final class Expedition {
    private static final int LONGEST_PATH = 5;

    private final Settings settings;
    private final Tunnels tunnels;
    private final Dice dice;
    private final Set<Integer> bats = new HashSet<>();
    private final Set<Integer> pits = new HashSet<>();
    private int wumpus;
    private int player;
    private int arrows;
    /** Grows by 2 with each miss. Above 9, the Wumpus moves. */
    private int unrest = 2;

    private @Nullable Result result;

    /** Scatters the hazards, the Wumpus and the player. */
    Expedition(Settings settings, Tunnels tunnels, Dice dice) {
        this.settings = settings;
        this.tunnels = tunnels;
        this.dice = dice;
        arrows = settings.arrows();
        while (bats.size() < settings.bats()) {
            bats.add(anyRoom());
        }
        // As in wump, two draws may dig the same pit, unless that room has bats.
        for (int drawn = 0; drawn < settings.pits(); ) {
            int room = anyRoom();
            if (pits.add(room) || !bats.contains(room)) {
                drawn++;
            }
        }
        wumpus = anyRoom();
        List<Integer> others = IntStream.rangeClosed(1, settings.rooms())
                .filter(room -> room != wumpus)
                .boxed()
                .toList();
        List<Integer> starts = settings.hard()
                ? others.stream()
                        .filter(room -> !tunnels.withinTwo(room, wumpus))
                        .toList()
                : others;
        player = dice.pick(starts.isEmpty() ? others : starts);
    }

    /** Returns how the game ended, if it has. */
    Optional<Result> result() {
        return Optional.ofNullable(result);
    }

    /** Describes the player's room. */
    String look() {
        List<Integer> exits = tunnels.from(player);
        return Script.room(
                player,
                arrows,
                !Collections.disjoint(bats, exits),
                !Collections.disjoint(pits, exits),
                tunnels.withinTwo(player, wumpus),
                exits);
    }

    /** Walks to a room, or into the wall if no tunnel leads there. */
    String move(int room) {
        if (tunnels.from(player).contains(room)) {
            return enter(room, Script.BATS);
        }
        return Script.BUMP + (dice.chance(1, 6) ? Script.WAKE + moveWumpus() : "");
    }

    /** Shoots along a path of at least one room. */
    String shoot(List<Integer> path) {
        int arrow = player;
        for (int flown = 0; flown < path.size(); flown++) {
            int next = path.get(flown);
            if (!tunnels.from(arrow).contains(next)) {
                int landed = dice.pick(tunnels.from(arrow));
                return Script.astray(arrow, next, landed) + strike(landed);
            }
            arrow = next;
            if (flown + 1 == 3 && dice.chance(2, 10)) {
                return Script.BOWSTRING + strike(arrow);
            }
            if ((flown + 1 == 4 && dice.chance(6, 10)) || (flown + 1 == LONGEST_PATH && path.size() > LONGEST_PATH)) {
                return Script.WAVERS + strike(arrow);
            }
        }
        return strike(arrow);
    }

    private String enter(int room, String flight) {
        player = room;
        if (room == wumpus) {
            return end(Result.EATEN);
        }
        if (pits.contains(room)) {
            return dice.chance(1, 6) ? Script.OUTCROP : end(Result.FELL);
        }
        return bats.contains(room) ? flight + enter(anyRoom(), Script.BATS_AGAIN) : "";
    }

    private String strike(int room) {
        if (room == wumpus) {
            return end(Result.WON);
        }
        if (room == player) {
            return end(Result.SHOT_SELF);
        }
        if (--arrows == 0) {
            return end(Result.OUT_OF_ARROWS);
        }
        unrest += 2;
        if (unrest > 9 || (settings.hard() && dice.chance(1, 2))) {
            unrest = dice.below(3);
            return moveWumpus();
        }
        return "";
    }

    private String moveWumpus() {
        wumpus = dice.pick(tunnels.from(wumpus));
        return wumpus == player ? end(Result.EATEN) : "";
    }

    private String end(Result how) {
        result = how;
        return Script.ending(how);
    }

    private int anyRoom() {
        return 1 + dice.below(settings.rooms());
    }
}
