package wumpus.grid.coach.proof;

import java.util.ArrayList;
import java.util.List;
import wumpus.grid.cave.Layout;
import wumpus.grid.player.Action;
import wumpus.grid.player.Journal;
import wumpus.grid.player.JournalCache;
import wumpus.grid.player.Position;

/**
 * Finds the {@link Leaps} that the player has made in a game, and remembers what the proof of each ruled out. It
 * remembers nothing else, so it never gives away the next leap. A guess has no proof, so it is not a leap.
 */
public final class LeapsMade {
    /**
     * An action that can be proved, but not by silence and the earlier leaps.
     *
     * @param after the journal just after it
     */
    public record Leap(Journal after, Proof proof) {}

    /** @param kept the facts of silence, with what the leaps have ruled out */
    private record Progress(Facts kept, List<Leap> leaps) {}

    private final Prover prover = new Prover();
    private final JournalCache<Progress> cache =
            new JournalCache<>(size -> new Progress(new Facts(size), new ArrayList<>()), this::learn);

    /** Returns the leaps so far, oldest first. */
    public List<Leap> in(Journal journal) {
        return List.copyOf(cache.at(journal).leaps());
    }

    /** Returns the dangers that silence and the leaps so far leave in each room. */
    public Candidates candidates(Journal journal) {
        return new Candidates(() -> cache.at(journal).kept());
    }

    /** Counts the leaps that are still needed. The layout says where everything is now. */
    public Leaps left(Journal journal, Layout now) {
        return Leaps.stillIn(now, cache.at(journal).kept());
    }

    private void learn(Progress progress, Journal page) {
        if (page.turn() > 0 && !needsNoProof(page.lastAction(), page.before().room(), progress.kept())) {
            prover.prove(page.before(), page.lastAction()).ifPresent(proof -> {
                progress.leaps().add(new Leap(page, proof));
                keep(proof, progress.kept());
            });
        }
        if (!page.isOver()) {
            progress.kept().learn(page);
        }
    }

    private static boolean needsNoProof(Action action, Position from, Facts kept) {
        Deduction known = new Deduction(kept, Rule.SILENCE, List.of());
        return action.isShot() ? known.mustHit(from, action.direction()) : known.isSafe(from.step(action.direction()));
    }

    private static void keep(Proof proof, Facts kept) {
        for (Step step : proof.steps()) {
            if (step.kind() == Step.Kind.SUPPOSE) {
                // The steps from here on are true in one case only.
                return;
            } else if (step.kind() == Step.Kind.COUNTED) {
                // The count clears every room that is next to none of its clues, and not only the room of the leap.
                List<Position> cleared = Position.all(kept.size());
                step.clues().forEach(clue -> cleared.removeAll(clue.sources()));
                kept.ruleOut(step.things().get(0), cleared);
            } else if (step.kind() == Step.Kind.OCCUPIED) {
                step.things().forEach(thing -> kept.ruleOut(thing, step.rooms()));
            }
        }
    }
}
