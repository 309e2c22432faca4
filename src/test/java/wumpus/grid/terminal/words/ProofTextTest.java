package wumpus.grid.terminal.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import wumpus.grid.Caves;
import wumpus.grid.coach.proof.Clue;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.coach.proof.Step;
import wumpus.grid.coach.proof.Thing;
import wumpus.grid.player.Position;

class ProofTextTest {
    @Test
    void countingFromThreeWarningsGivesEachAStepWithItsRooms() {
        List<Position> at = List.of(Caves.room(1, 1), Caves.room(2, 2), Caves.room(3, 1));
        List<Clue> clues = at.stream()
                .map(room -> new Clue(Clue.Kind.SENSED, Thing.PIT, room, room.neighbours(4)))
                .toList();
        List<List<Position>> groups = List.of(
                List.of(Caves.room(1, 2)), List.of(Caves.room(1, 2), Caves.room(3, 2)), List.of(Caves.room(3, 2)));
        Step.Grounds none = new Step.Grounds(List.of(), List.of(), List.of(), List.of());
        Step step = new Step(Step.Kind.COUNTED, List.of(Thing.PIT), clues, none, List.of(Caves.room(4, 4)), groups);
        Proof proof = new Proof(
                Caves.room(4, 4), Optional.empty(), Optional.empty(), Thing.FIRST_WUMPUS, List.of(), List.of(step));

        List<ProofText.Told> steps = new ProofText(proof, RoomNames.SHORT).steps();

        assertThat(steps).hasSize(3);
        assertThat(steps.get(1).rooms()).containsExactly(Caves.room(1, 2), Caves.room(3, 2), Caves.room(2, 2));
        assertThat(steps.get(2).text())
                .isEqualTo(
                        "The breeze at a3 needs a pit in b3. No one room explains all of these, so they need both pits. So d4 has none.");
    }
}
