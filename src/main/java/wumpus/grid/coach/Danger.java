package wumpus.grid.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.coach.proof.Prover;
import wumpus.grid.coach.proof.Rule;
import wumpus.grid.odds.Belief;
import wumpus.grid.odds.Odds;
import wumpus.grid.player.Action;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;

/**
 * What the player could have known before taking a risk.
 *
 * @param proof that the room that was entered held a danger. For a shot, it proves where the Wumpus was.
 * @param doubts if there is no such proof, the clues that left the doubt
 */
public record Danger(Optional<Proof> proof, List<Doubt> doubts) {
    /**
     * The player sensed a percept in {@code sensedIn}, and its source could have been in any room of {@code sources}.
     * For a shot, both lists may be empty.
     */
    public record Doubt(Percept percept, List<Position> sensedIn, List<Position> sources) {}

    static Danger of(Action risk, Belief belief, Prover prover, Rule hardest) {
        Journal journal = belief.journal();
        Position here = journal.room();
        Position entered = here.step(risk.direction());
        if (risk.isShot() && !journal.now().wumpusAlive()) {
            return new Danger(Optional.empty(), List.of());
        }
        List<Doubt> doubts = new ArrayList<>();
        for (Percept percept :
                risk.isShot() ? List.of(Percept.STENCH) : List.of(Percept.BREEZE, Percept.WINGS, Percept.STENCH)) {
            List<Position> sources = risk.isShot() ? belief.suspects(percept) : here.neighbours(journal.size());
            sources.removeIf(room -> belief.at(room).of(percept) == 0);
            List<Position> asked = risk.isShot() ? sources : List.of(entered);
            if (asked.size() == 1 && Odds.isCertain(belief.at(asked.get(0)).of(percept))) {
                Optional<Proof> proof = prover.holds(journal, asked.get(0), percept)
                        .filter(found -> found.rule().compareTo(hardest) <= 0);
                if (proof.isPresent()) {
                    return new Danger(proof, List.of());
                }
            }
            if (risk.isShot() || sources.contains(entered)) {
                doubts.add(new Doubt(percept, checkedAround(asked, percept, belief), sources));
            }
        }
        return new Danger(Optional.empty(), doubts);
    }

    /**
     * These rooms may hold the source of a percept, so every neighbour that the player has checked has that percept.
     */
    private static List<Position> checkedAround(List<Position> rooms, Percept percept, Belief belief) {
        return rooms.stream()
                .flatMap(room -> room.neighbours(belief.journal().size()).stream())
                .filter(room -> belief.hasChecked(room, percept))
                .distinct()
                .toList();
    }
}
