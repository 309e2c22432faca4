package wumpus.grid.coach;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import wumpus.grid.Caves;
import wumpus.grid.agent.Planner;
import wumpus.grid.player.Journal;

class GuessFreeTest {
    @Test
    void aBreezeInTheFirstRoomForcesAGuess() {
        assertThat(GuessFree.test(Caves.layout("""
                * P . .
                . . . W
                . G . .
                B B . P
                """))).isFalse();
    }

    @Test
    void theAiWinsEveryFairCaveWithOneArrowAndNoFlight() {
        for (int seed = 0; seed < 400; seed++) {
            int size = seed == 0 ? 100 : 4 + seed % 7;
            Journal journal = GuessFree.deal(size, seed).start().play(new Planner(), 50_000);
            assertThat(journal.isWon()).isTrue();
            assertThat(journal.now().arrows()).isEqualTo(2);
            assertThat(Caves.observations(journal))
                    .allMatch(seen -> seen.liftedFrom().isEmpty());
        }
    }
}
