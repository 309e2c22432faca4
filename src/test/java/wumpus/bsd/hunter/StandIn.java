package wumpus.bsd.hunter;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wumpus.chance.Dice;
import wumpus.chance.SplitMix;
import wumpus.transport.Link;

/** A game by the rules and in the wording of another system's {@code wump}, with 20 rooms. */
public final class StandIn implements Link {
    private static final int ROOMS = 20;

    public enum Version {
        /** Any miss may move the Wumpus. Pits are distinct, and the start is safe. */
        NETBSD,
        /** An arrow hits anywhere on its path. Pits are distinct, the start is safe, and no tunnel loops. */
        OPENBSD_FORK,
        /** That fork with -o: a dodecahedron, which has no ring, with two pits and two rooms of bats. */
        DODECAHEDRON,
        /** NetBSD's Wumpus, unsorted exits, and any hop from 2 to 20. The last is a hop of zero. */
        DRAGONFLY
    }

    private final boolean openBsd;
    private final Dice dice;
    private final List<List<Integer>> exits = new ArrayList<>();
    private final Set<Integer> bats = new HashSet<>();
    private final Set<Integer> pits = new HashSet<>();
    private final StringBuilder said = new StringBuilder();
    private int wumpus;
    private int player;
    private int arrows = 5;
    private int unrest = 2;
    private boolean over;

    public StandIn(Version version, long seed) {
        openBsd = version == Version.OPENBSD_FORK || version == Version.DODECAHEDRON;
        int hazards = version == Version.DODECAHEDRON ? 2 : 3;
        boolean safeStart = version != Version.DRAGONFLY;
        said.append(Talk.BANNER
                .substring(Talk.BANNER.indexOf('\n'))
                .replace("3 bats and 3", hazards + " bats and " + hazards));
        dice = new SplitMix(seed);
        IntStream.rangeClosed(0, ROOMS).forEach(room -> exits.add(new ArrayList<>()));
        if (version == Version.DODECAHEDRON) {
            digDodecahedron();
        } else {
            digRing(version == Version.DRAGONFLY ? 2 + dice.below(ROOMS - 1) : dice.pick(List.of(1, 3, 7, 9)));
        }
        if (version != Version.DRAGONFLY) {
            exits.forEach(Collections::sort);
        }
        while (bats.size() < hazards) {
            bats.add(anyRoom());
        }
        for (int draws = 0; safeStart ? pits.size() < hazards : draws < hazards; draws++) {
            int room = anyRoom();
            if (!openBsd || !bats.contains(room)) {
                pits.add(room);
            }
        }
        wumpus = anyRoom();
        do {
            player = anyRoom();
        } while (player == wumpus || (safeStart && (pits.contains(player) || bats.contains(player))));
    }

    @Override
    public void send(String line, Duration patience) {
        List<Integer> rooms =
                Stream.of(line.split(" ", -1)).skip(1).map(Integer::valueOf).toList();
        if (line.startsWith("s")) {
            shoot(rooms);
        } else if (exits.get(player).contains(rooms.get(0))) {
            enter(rooms.get(0));
        } else {
            said.append("*Oof!*\n");
            if (dice.chance(1, 6)) {
                said.append("Your colorful comments awaken the wumpus!\n");
                moveWumpus();
            }
        }
    }

    @Override
    public String receive(List<String> endings, Duration patience) {
        List<Integer> here = exits.get(player);
        boolean stench =
                here.stream().anyMatch(next -> next == wumpus || exits.get(next).contains(wumpus));
        String senses = (Collections.disjoint(here, bats) ? "" : "*rustle*")
                + (Collections.disjoint(here, pits) ? "" : "*whoosh*")
                + (stench ? "*sniff*" : "");
        String reply = said
                + (over
                        ? Talk.AGAIN
                        : Talk.room(player, senses, here.get(0), here.get(1), here.get(2))
                                .replace("1 arrow", arrows + " arrows"));
        said.setLength(0);
        return reply;
    }

    @Override
    public void close() {}

    private void enter(int room) {
        player = room;
        if (room == wumpus) {
            die("*ROAR* *chomp*");
        } else if (pits.contains(room) && dice.chance(1, 6)) {
            said.append("a rocky outcrop\n");
        } else if (pits.contains(room)) {
            die("*AAAUUUU");
        } else if (bats.contains(room)) {
            said.append("*flap*\n");
            int landing = anyRoom();
            if (openBsd && landing == wumpus) {
                die("The bats drop you on the Wumpus, with no marker.");
            } else {
                enter(landing);
            }
        }
    }

    private void shoot(List<Integer> path) {
        int arrow = player;
        for (int flown = 1; flown <= path.size() && (!openBsd || arrow != wumpus); flown++) {
            if (!exits.get(arrow).contains(path.get(flown - 1))) {
                said.append("*thunk* and it flies randomly\n");
                arrow = dice.pick(exits.get(arrow));
                break;
            }
            arrow = path.get(flown - 1);
            if (flown >= 3 && flown < 5 && dice.chance(flown == 3 ? 2 : 6, 10)) {
                said.append(flown == 3 ? "Your finger slips on the bowstring! *twaaaaaang*\n" : "The arrow wavers\n");
                break;
            }
        }
        if (arrow == wumpus) {
            said.append("*thwock!*");
            over = true;
        } else if (arrow == player || --arrows == 0) {
            die(arrow == player ? "*Thwack!*" : "your last arrow, and it rampages");
        } else {
            said.append(openBsd ? "The arrow hit nothing.\n" : "");
            unrest += 2;
            if (openBsd ? unrest > 9 : dice.chance(unrest, 12)) {
                unrest = dice.below(3);
                moveWumpus();
            }
        }
    }

    private void moveWumpus() {
        wumpus = dice.pick(exits.get(wumpus));
        if (wumpus == player) {
            die("*ROAR* *chomp*");
        }
    }

    private void die(String marker) {
        said.append(marker);
        over = true;
    }

    private void digRing(int hop) {
        for (int room = 1; room <= ROOMS; room++) {
            join(room, (room - 1 + hop) % ROOMS + 1);
        }
        for (int room = 1; room <= ROOMS; room++) {
            while (exits.get(room).size() < 3) {
                int other = anyRoom();
                if (!exits.get(room).contains(other) && !(openBsd && other == room)) {
                    exits.get(room).add(other);
                    if (dice.chance(1, 2)
                            && exits.get(other).size() < 3
                            && !exits.get(other).contains(room)) {
                        exits.get(other).add(room);
                    }
                }
            }
        }
    }

    /** A ring of ten, each joined to one of ten more that make two pentagons. The rooms are numbered at random. */
    private void digDodecahedron() {
        List<Integer> names =
                Stream.generate(this::anyRoom).distinct().limit(ROOMS).toList();
        for (int i = 0; i < 10; i++) {
            join(names.get(i), names.get((i + 1) % 10));
            join(names.get(i), names.get(10 + i));
            join(names.get(10 + i), names.get(10 + (i + 2) % 10));
        }
    }

    private void join(int one, int other) {
        exits.get(one).add(other);
        exits.get(other).add(one);
    }

    private int anyRoom() {
        return 1 + dice.below(ROOMS);
    }
}
