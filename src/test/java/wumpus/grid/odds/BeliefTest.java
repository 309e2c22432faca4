package wumpus.grid.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wumpus.chance.Dice;
import wumpus.chance.SplitMix;
import wumpus.grid.BruteForce;
import wumpus.grid.Caves;
import wumpus.grid.agent.Planner;
import wumpus.grid.cave.EventKind;
import wumpus.grid.cave.Layout;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.player.Journal;
import wumpus.grid.player.News;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Player;
import wumpus.grid.player.Position;

class BeliefTest {
    @Test
    void theOddsMatchBruteForceAfterMissesFlightsTheKillAndTheGold() {
        Set<String> covered = new TreeSet<>();
        Planner beliefs = new Planner();
        for (int seed = 0; seed < 110; seed++) {
            Player player = seed % 2 == 0 ? new Planner() : Caves.wanderer(seed);
            for (Journal page : Deal.of(4, seed).start().play(player, 40).from(seed < 10 ? 0 : 2)) {
                if (!page.isOver()) {
                    assertMatchesBruteForce(page, beliefs.belief(page));
                    Observation now = page.now();
                    covered.add(now.liftedFrom().isEmpty() ? now.news() + " " + now.arrows() : "flight");
                    covered.add(
                            now.news() == News.MISSED && now.hasGold() && now.wumpusAlive() ? "miss with gold" : "");
                }
            }
        }
        assertThat(covered)
                .contains("flight", "MISSED 2", "MISSED 1", "HIT 2", "HIT 1", "HIT 0", "TOOK_GOLD 1", "miss with gold");
    }

    @Test
    void whatIsThereIsNeverCalledImpossibleAtAnySize() {
        for (int seed = 0; seed < 300; seed++) {
            int size = 4 + seed % 9;
            Game game = Deal.of(size, seed).start();
            Planner planner = new Planner();
            while (!game.journal().isOver()) {
                Belief belief = planner.belief(game.journal());
                for (int index = 0; index < size * size; index++) {
                    Position room = Position.numbered(index, size);
                    int kind = "WBPG".indexOf(game.symbolAt(room));
                    assertThat(kind < 0
                                    || belief.at(room)
                                                    .of(List.of(Percept.values())
                                                            .get(kind))
                                            > 0)
                            .isTrue();
                }
                game.play(planner, 1);
            }
        }
    }

    @Test
    void aBreezeCanBeCertainInARoomThoughNoNeighbourIsACertainPit() {
        Belief belief = Belief.of(Caves.game("""
            * P . .
            . . . .
            . . . W
            B B P G
            """).journal());
        assertThat(belief.mayLack(Caves.room(2, 2), Percept.BREEZE)).isFalse();
        assertThat(belief.mayLack(Caves.room(2, 2), Percept.WINGS)).isTrue();
        assertThat(belief.mayLack(Caves.room(1, 3), Percept.BREEZE)).isTrue();
        assertThat(belief.bordersVisited(Caves.room(1, 2))).isTrue();
        assertThat(belief.bordersVisited(Caves.room(2, 2))).isFalse();
    }

    @Test
    void aMissMakesOldLackOfStenchWorthless() {
        Game game = Caves.game("""
                * . . .
                . . . P
                . . . W
                B B P G
                """, 3);
        Planner beliefs = new Planner();
        Position start = Caves.room(1, 1);
        assertThat(beliefs.belief(Caves.play(game, "ee")).hasChecked(start, Percept.STENCH))
                .isTrue();
        Belief belief = beliefs.belief(Caves.play(game, "N"));
        assertThat(belief.hasChecked(start, Percept.STENCH)).isFalse();
        assertThat(belief.hasChecked(start, Percept.BREEZE)).isTrue();
        assertThat(belief.at(start).wumpus()).isPositive();
    }

    @Test
    void aBeliefStaysTrueOfItsJournalWhenALaterOneIsAsked() {
        Game game = Caves.game("""
                * . P .
                . . . .
                . . . W
                B B P G
                """);
        Belief first = Belief.of(game.journal());
        Odds before = first.at(Caves.room(1, 3));
        assertThat(first.about(Caves.play(game, "e")).at(Caves.room(1, 3))).isNotEqualTo(before);
        assertThat(first.at(Caves.room(1, 3))).isEqualTo(before);
    }

    @Test
    void aJournalThatNoCaveFitsIsRefusedAtOnce() {
        Layout threePits = new Layout(
                6,
                Caves.room(2, 1),
                Map.of(EventKind.PIT, List.of(Caves.room(1, 1), Caves.room(1, 3), Caves.room(1, 6))));
        Journal journal = Caves.play(Deal.first(threePits, 1).start(), "eeeee ww s ww");
        assertThatThrownBy(() -> new Planner().advise(journal))
                .isInstanceOf(NoOddsException.class)
                .hasMessageContaining("no cave fits");
    }

    @Test
    void sampledCavesHoldEachThingAsOftenAsTheOddsSay() {
        int samples = 3_000;
        for (int seed = 0; seed < 60; seed++) {
            Journal journal = Deal.of(4 + seed % 2, seed)
                    .start()
                    .play(seed % 3 == 0 ? Caves.wanderer(seed) : new Planner(), seed % 14 + 1);
            Belief belief = Belief.of(journal.isOver() ? journal.before() : journal);
            CaveSampler sampler = belief.sampler();
            Dice dice = new SplitMix(seed);
            List<Map<Percept, List<Position>>> caves =
                    Stream.generate(() -> sampler.sample(dice)).limit(samples).toList();
            for (Position room : Position.all(journal.size())) {
                for (Percept kind : Percept.values()) {
                    double chance = belief.at(room).of(kind);
                    assertThat(caves.stream()
                                            .filter(cave -> cave.get(kind).contains(room))
                                            .count()
                                    / (double) samples)
                            .isCloseTo(chance, within(chance == 0 ? 0 : 0.04));
                }
            }
        }
    }

    private static void assertMatchesBruteForce(Journal journal, Belief belief) {
        BruteForce oracle = new BruteForce(journal);
        for (int index = 0; index < 16; index++) {
            Position room = Position.numbered(index, 4);
            for (Percept kind : Percept.values()) {
                double expected = oracle.at(room).of(kind);
                assertThat(belief.at(room).of(kind)).isCloseTo(expected, within(expected == 0 ? 0 : 1e-9));
            }
        }
    }
}
