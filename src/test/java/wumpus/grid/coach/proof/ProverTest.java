package wumpus.grid.coach.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static wumpus.grid.Caves.room;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import wumpus.grid.BruteForce;
import wumpus.grid.Caves;
import wumpus.grid.coach.Coach;
import wumpus.grid.coach.Hint;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.odds.Odds;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Position;

class ProverTest {
    @Test
    void silenceInTwoRoomsClearsARoomThatTouchesBoth() {
        Proof proof = safe("""
                * . B .
                . . . .
                P . . W
                P B . G
                """, "ews", room(2, 2));
        assertThat(proof.rule()).isEqualTo(Rule.SILENCE);
        assertThat(proof.restsOn()).containsExactlyInAnyOrder(room(1, 2), room(2, 1));
    }

    @Test
    void twoBreezesThatShareNoRoomUseUpBothPits() {
        Proof counted = safe("""
                . . * . . .
                P . . . . .
                . . . . P .
                . . . . . .
                . . . . . .
                W G . . B B
                """, "w w e s e e s n e n e", room(3, 2));
        assertThat(counted.rule()).isEqualTo(Rule.COUNTING);
        assertThat(counted.steps()).extracting(Step::kind).containsExactly(Step.Kind.SILENT, Step.Kind.COUNTED);
    }

    @Test
    void theGoldsRoomHoldsNothingElse() {
        Proof proof = safe("""
                . P . .
                * . W .
                . B B P
                G . . .
                """, "ns ew s", room(4, 1));
        assertThat(proof.rule()).isEqualTo(Rule.ONE_THING_A_ROOM);
        assertThat(proof.steps()).extracting(Step::kind).containsExactly(Step.Kind.LOCATED, Step.Kind.OCCUPIED);
        assertThat(proof.restsOn()).containsExactly(room(3, 1), room(2, 2));
    }

    @Test
    void anArrowThroughEveryRoomLeftToTheWumpusMustHit() {
        Journal journal = Caves.play(Caves.game("""
                * . W .
                . . . .
                . . . G
                P P B B
                """), "sne");
        assertThat(new Prover()
                        .mustHit(journal, room(1, 2), Direction.EAST)
                        .orElseThrow()
                        .restsOn())
                .hasSize(2);
    }

    @Test
    void everySafeAdviceIsProvedAndWhatTheOddsDenyIsNot() {
        Set<Rule> used = EnumSet.noneOf(Rule.class);
        for (int seed = 0; seed < 1_500; seed++) {
            for (Hint hint : hints(4 + seed % 3, seed)) {
                Journal journal = hint.belief().journal();
                assertThat(hint.proof().isPresent() || hint.isGamble()).isTrue();
                hint.proof().ifPresent(proof -> used.add(proof.rule()));
                if (hint.isGamble() && seed < 100) {
                    assertThat(journal.room().neighbours(journal.size()))
                            .allMatch(room -> hint.belief().isSafe(room)
                                    || new Prover().safe(journal, room).isEmpty());
                }
            }
        }
        assertThat(used).contains(Rule.SILENCE, Rule.COUNTING, Rule.ONE_THING_A_ROOM);
    }

    @Test
    void theRoomsThatAProofNamesAreEnoughForBruteForce() {
        Map<Rule, Integer> checked = new EnumMap<>(Rule.class);
        for (int seed = 0; seed < 3_000; seed++) {
            for (Hint hint : hints(4, seed)) {
                Proof proof = hint.proof().orElse(null);
                if (proof != null && proof.restsOn().size() > 1 && checked.merge(proof.rule(), 1, Integer::sum) <= 12) {
                    BruteForce oracle = new BruteForce(hint.belief().journal(), proof.restsOn()::contains);
                    assertThat(
                                    proof.shot().isEmpty()
                                            ? oracle.at(proof.room()).isSafe()
                                            : Odds.isCertain(proof
                                                    .room()
                                                    .lineOfFire(proof.shot().get(), 4)
                                                    .stream()
                                                    .mapToDouble(room ->
                                                            oracle.at(room).wumpus())
                                                    .sum()))
                            .as("seed %d: %s", seed, proof)
                            .isTrue();
                }
            }
        }
        assertThat(checked).containsKeys(Rule.values());
    }

    /** Returns the hints along a game of the AI's, which a wanderer may have opened. */
    private static List<Hint> hints(int size, int seed) {
        Game game = Deal.of(size, seed).start();
        game.play(Caves.wanderer(seed), seed % 2 == 0 ? 0 : seed % 9);
        Coach coach = new Coach();
        List<Hint> hints = new ArrayList<>();
        while (!game.journal().isOver()) {
            hints.add(coach.quickHint(game.journal()));
            game.apply(hints.get(hints.size() - 1).advice().action());
        }
        return hints;
    }

    private static Proof safe(String map, String script, Position room) {
        return new Prover().safe(Caves.play(Caves.game(map), script), room).orElseThrow();
    }
}
