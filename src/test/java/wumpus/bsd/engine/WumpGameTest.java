package wumpus.bsd.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wumpus.chance.Dice;
import wumpus.chance.ScriptedDice;
import wumpus.chance.SplitMix;

class WumpGameTest {
    /** A plain ring, 1 to 10, in which room r leads to r - 1 and r + 1. */
    private static final Settings RING = new Settings(10, 2, 1, 1, 5, false);

    @Test
    void theStenchCarriesTwoTunnelsAndRustlesAndDraftsOne() {
        assertThat(game(2, 10, 3).look()).isEqualTo("""

                You are in room 1 of the cave, and have 5 arrows left.
                *rustle* *rustle* (must be bats nearby)
                *whoosh* (I feel a draft from some pits).
                *sniff* (I can smell the evil Wumpus nearby!)
                There are tunnels to rooms 2, and 10.
                """);
        assertThat(game(3, 9, 4).look()).doesNotContain("*");
    }

    @Test
    void anArrowCountsOnlyWhereItStops() {
        assertThat(game(7, 8, 2).shoot(List.of(2, 3))).isEmpty();
        assertThat(game(7, 8, 3).shoot(List.of(2, 3))).contains("*thwock!*", "slain the evil Wumpus and won the game");
        assertThat(game(7, 8, 2).shoot(List.of(2, 1))).contains("*Thwack!*");
    }

    @Test
    void aLongArrowMayStopInItsThirdOrFourthRoom() {
        List<Integer> path = List.of(2, 3, 4, 5, 6);
        assertThat(game(7, 8, 4, 1).shoot(path)).contains("bowstring", "*thwock!*");
        assertThat(game(7, 8, 5, 2, 5).shoot(path)).contains("wavers", "*thwock!*");
        assertThat(game(7, 8, 6, 2, 6).shoot(path)).startsWith("*thwock!*");
    }

    @Test
    void aBrokenPathTakesARandomExitAndNamesIt() {
        assertThat(game(7, 8, 10, 1).shoot(List.of(5))).contains("*thunk*", "into room 10!", "*thwock!*");
    }

    @Test
    void theFourthMissMovesTheWumpusAndBeingEatenEndsTheGame() {
        Told game = game(7, 8, 2, 0, 0);
        assertThat(Stream.generate(() -> game.shoot(List.of(10))).limit(3)).containsOnly("");
        assertThat(game.shoot(List.of(10))).contains("*ROAR* *chomp*");
        assertThat(game.result()).contains(Result.EATEN);
    }

    @Test
    void theFifthMissLoses() {
        Told game = game(7, 8, 4, 0, 0);
        assertThat(Stream.generate(() -> game.shoot(List.of(10)))
                        .limit(5)
                        .toList()
                        .get(4))
                .contains("last arrow");
    }

    @Test
    void aPitIsSurvivedOneTimeInSixAndThenItsBatsDoNotAct() {
        assertThat(game(2, 2, 5, 0).move(2)).contains("rocky outcrop").doesNotContain("*flap*");
        assertThat(game(2, 2, 5, 1).move(2)).contains("*AAAUUUU");
    }

    @Test
    void batsDropThePlayerAnywhereEvenAmongThemselves() {
        assertThat(game(2, 8, 5, 1, 4).move(2)).contains("move you!", "move you again!", "*ROAR* *chomp*");
    }

    @Test
    void oneBumpInSixWakesTheWumpus() {
        assertThat(game(7, 8, 2, 1).move(5)).isEqualTo("*Oof!*  (You hit the wall)\n");
        assertThat(game(7, 8, 2, 0, 0).move(5)).contains("awaken the wumpus", "*ROAR* *chomp*");
    }

    @Test
    void noArrowFliesPastItsFifthRoom() {
        assertThat(game(8, 9, 6, 2, 6).shoot(List.of(2, 3, 4, 5, 6, 7))).contains("wavers", "*thwock!*");
    }

    @Test
    void thePlayerNeverStartsWithTheWumpusAndInAHardGameNotWithinItsStench() {
        assertThat(game(7, 8, 1).look()).contains("in room 2 ");
        assertThat(hardGame().look()).contains("in room 4 ");
    }

    @Test
    void inAHardGameAnyMissMayMoveTheWumpus() {
        assertThat(hardGame(1).shoot(List.of(5))).isEmpty();
        Told game = hardGame(0, 0, 0);
        game.shoot(List.of(5));
        assertThat(game.look()).contains("*sniff*");
    }

    @Test
    void aPitMayBeDugTwiceUnlessItsRoomHasBats() {
        Settings twoPits = new Settings(10, 2, 1, 2, 5, false);
        Tunnels ring = new Tunnels(twoPits, new ScriptedDice(0));
        // The rolls are for the bats, the pits, the Wumpus and the start.
        assertThat(told(twoPits, ring, new ScriptedDice(5, 6, 6, 4, 0)).look()).doesNotContain("*whoosh*");
        assertThat(told(twoPits, ring, new ScriptedDice(6, 6, 6, 1, 4, 0)).look())
                .contains("*whoosh*");
    }

    @Test
    void aboutOneTunnelInFiveIsOneWay() {
        int oneWay = 0;
        for (int seed = 0; seed < 1_000; seed++) {
            Tunnels tunnels = new Tunnels(Settings.DEFAULT, new SplitMix(seed));
            for (int room = 1; room <= 20; room++) {
                assertThat(tunnels.from(room)).hasSize(3).isSorted().doesNotHaveDuplicates();
                for (int exit : tunnels.from(room)) {
                    oneWay += tunnels.from(exit).contains(room) ? 0 : 1;
                }
            }
        }
        assertThat(oneWay / 60_000.0).isCloseTo(0.19, within(0.01));
    }

    @Test
    void aHardGameHasTheCountsOfTheRealOne() {
        assertThat(Settings.DEFAULT.hardened()).isEqualTo(new Settings(20, 3, 7, 10, 5, true));
        assertThat(new Settings(100, 3, 3, 3, 5, false).hardened()).isEqualTo(new Settings(100, 3, 37, 40, 5, true));
    }

    /** Starts a hard game with the Wumpus in room 1, in the first room that the rules allow. */
    private static Told hardGame(int... rolls) {
        Settings hard = new Settings(10, 2, 0, 0, 5, true);
        int[] script = IntStream.concat(IntStream.of(0, 0), IntStream.of(rolls)).toArray();
        return told(hard, new Tunnels(hard, new ScriptedDice(0)), new ScriptedDice(script));
    }

    /** Starts in room 1 of the ring, with the later rolls of the dice given. */
    private static Told game(int bats, int pit, int wumpus, int... rolls) {
        int[] script = IntStream.concat(IntStream.of(bats - 1, pit - 1, wumpus - 1, 0), IntStream.of(rolls))
                .toArray();
        return told(RING, new Tunnels(RING, new ScriptedDice(0)), new ScriptedDice(script));
    }

    private static Told told(Settings settings, Tunnels tunnels, Dice dice) {
        return new Told(new WumpGame(settings, tunnels, dice));
    }

    /** A game whose facts are put into the script's words. */
    private record Told(WumpGame game) {
        String look() {
            return Script.room(game.look());
        }

        String move(int room) {
            return Script.story(game.move(room), result());
        }

        String shoot(List<Integer> path) {
            return Script.story(game.shoot(path), result());
        }

        Optional<Result> result() {
            return game.result();
        }
    }
}
