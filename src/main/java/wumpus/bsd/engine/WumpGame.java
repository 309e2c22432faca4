package wumpus.bsd.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wumpus.chance.Dice;

/** The rules of one game of {@code wump}. Each command returns what happened. */
final class WumpGame {
    /** What the player knows of a room. */
    record Sight(int room, int arrows, boolean rustle, boolean draft, boolean stench, List<Integer> exits) {}

    /** The positions that are hidden from the player. */
    record Secrets(int wumpus, SortedSet<Integer> pits, SortedSet<Integer> bats) {}

    private static final int LONGEST_PATH = 5;

    private final Settings settings;
    private final Tunnels tunnels;
    private final Dice dice;
    private final SortedSet<Integer> bats = new TreeSet<>();
    private final SortedSet<Integer> pits = new TreeSet<>();
    private int wumpus;
    private int player;
    private int arrows;
    /** Grows by 2 with each miss. Above 9, the Wumpus moves. */
    private int unrest = 2;

    private @Nullable Result result;

    /** Places the hazards, the Wumpus and the player in random rooms. */
    WumpGame(Settings settings, Tunnels tunnels, Dice dice) {
        this.settings = settings;
        this.tunnels = tunnels;
        this.dice = dice;
        arrows = settings.arrows();
        while (bats.size() < settings.bats()) {
            bats.add(anyRoom());
        }
        // As in wump, a room may be picked twice, which gives one pit fewer. If it has bats, the pick is repeated.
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
        List<Integer> starts = others.stream()
                .filter(room -> !settings.hard() || !tunnels.withinTwo(room, wumpus))
                .toList();
        player = dice.pick(starts.isEmpty() ? others : starts);
    }

    Optional<Result> result() {
        return Optional.ofNullable(result);
    }

    Sight look() {
        List<Integer> exits = tunnels.from(player);
        return new Sight(
                player,
                arrows,
                !Collections.disjoint(bats, exits),
                !Collections.disjoint(pits, exits),
                tunnels.withinTwo(player, wumpus),
                exits);
    }

    Secrets secrets() {
        return new Secrets(wumpus, pits, bats);
    }

    /** Walks to a room, or into the wall if no tunnel leads there. */
    List<Happening> move(int room) {
        if (tunnels.from(player).contains(room)) {
            return enter(room);
        }
        if (dice.chance(1, 6)) {
            moveWumpus();
            return List.of(Happening.Plain.BUMPED, Happening.Plain.WOKE_WUMPUS);
        }
        return List.of(Happening.Plain.BUMPED);
    }

    /** Shoots along a path of at least one room. */
    List<Happening> shoot(List<Integer> path) {
        int arrow = player;
        for (int flown = 0; flown < path.size(); flown++) {
            int next = path.get(flown);
            if (!tunnels.from(arrow).contains(next)) {
                int landed = dice.pick(tunnels.from(arrow));
                return landArrow(landed, new Happening.Astray(arrow, next, landed));
            }
            arrow = next;
            if (flown + 1 == 3 && dice.chance(2, 10)) {
                return landArrow(arrow, Happening.Plain.BOWSTRING_BROKE);
            }
            if ((flown + 1 == 4 && dice.chance(6, 10)) || (flown + 1 == LONGEST_PATH && path.size() > LONGEST_PATH)) {
                return landArrow(arrow, Happening.Plain.ARROW_WAVERED);
            }
        }
        return landArrow(arrow);
    }

    private List<Happening> enter(int room) {
        List<Happening> story = new ArrayList<>();
        player = room;
        while (player != wumpus && !pits.contains(player) && bats.contains(player)) {
            story.add(story.isEmpty() ? Happening.Plain.CARRIED : Happening.Plain.CARRIED_AGAIN);
            player = anyRoom();
        }
        if (player == wumpus) {
            result = Result.EATEN;
        } else if (pits.contains(player) && dice.chance(1, 6)) {
            story.add(Happening.Plain.SURVIVED_PIT);
        } else if (pits.contains(player)) {
            result = Result.FELL;
        }
        return story;
    }

    /** Applies the effect of an arrow that stops in a room. Returns {@code onTheWay} as a list. */
    private List<Happening> landArrow(int room, Happening... onTheWay) {
        if (room == wumpus) {
            result = Result.WON;
        } else if (room == player) {
            result = Result.SHOT_SELF;
        } else if (--arrows == 0) {
            result = Result.OUT_OF_ARROWS;
        } else {
            unrest += 2;
            if (unrest > 9 || (settings.hard() && dice.chance(1, 2))) {
                unrest = dice.below(3);
                moveWumpus();
            }
        }
        return List.of(onTheWay);
    }

    private void moveWumpus() {
        wumpus = dice.pick(tunnels.from(wumpus));
        if (wumpus == player) {
            result = Result.EATEN;
        }
    }

    private int anyRoom() {
        return 1 + dice.below(settings.rooms());
    }
}
