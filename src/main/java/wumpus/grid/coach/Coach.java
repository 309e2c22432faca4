package wumpus.grid.coach;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import wumpus.grid.agent.Advice;
import wumpus.grid.agent.Planner;
import wumpus.grid.coach.proof.Candidates;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.coach.proof.Prover;
import wumpus.grid.coach.proof.Rule;
import wumpus.grid.odds.Belief;
import wumpus.grid.odds.NoOddsException;
import wumpus.grid.player.Action;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Position;
import wumpus.grid.player.Visits;

/** Gives hints and judges risks, from the journal alone. Both may throw {@link NoOddsException}. */
public final class Coach {
    private final Planner planner = new Planner();
    private final Prover prover = new Prover();
    private @Nullable Visits visits;

    public Belief belief(Journal journal) {
        return planner.belief(journal);
    }

    public Candidates candidates(Journal journal) {
        return prover.candidates(journal);
    }

    /** Says what to do in a game that is not over, and why. */
    public Hint hint(Journal journal) {
        Hint hint = quickHint(journal);
        if (!hint.isGamble() || journal.size() > WinChances.LARGEST_SIZE) {
            return hint;
        }
        return withWinChance(hint, play(new WinChances(journal), hint.advice()));
    }

    /** Judges one of a review's risks by what the player knew before it. */
    public Judgement judge(Review review, Risk risk) {
        Journal before = risk.after().before();
        Hint hint = quickHint(before);
        if (risk.needless() || before.size() > WinChances.LARGEST_SIZE || !review.isRecent(risk)) {
            return new Judgement(
                    risk,
                    risk.needless() ? Judgement.Grade.NEEDLESS : Judgement.Grade.UNWEIGHED,
                    hint,
                    OptionalDouble.empty());
        }
        WinChances chances = new WinChances(before);
        WinChances.Wins best = play(chances, hint.advice());
        Action action = risk.after().lastAction();
        // If the AI scores both gambles the same, give them the same result, so that sampling noise has no effect.
        WinChances.Wins chosen = planner.ratesAsBest(before, action) ? best : chances.play(before.room(), action);
        return new Judgement(
                risk,
                chosen.areClearlyFewerThan(best) ? Judgement.Grade.POOR : Judgement.Grade.SOUND,
                withWinChance(hint, best),
                OptionalDouble.of(chosen.chance()));
    }

    /** Returns a hint without the chance of winning, which takes a moment to work out. */
    public Hint quickHint(Journal journal) {
        Advice advice = planner.advise(journal);
        List<Position> way = planner.routeTo(journal, advice.place()).rooms();
        visits = visits == null ? Visits.of(journal) : visits.about(journal);
        boolean isObvious = !way.isEmpty() && visits.isObviouslySafe(way.get(0));
        return new Hint(
                belief(journal), advice, way, prove(advice, way, journal, visits), isObvious, OptionalDouble.empty());
    }

    public Optional<Proof> prove(Journal journal, Action action) {
        return prover.prove(journal, action);
    }

    /** Tells whether a journal's latest action was a risk. */
    public boolean wasARisk(Journal turn) {
        return Risk.in(turn, planner).isPresent();
    }

    /** Explains the danger of a risk to a learner. It gives a proof only if {@link Rule#SILENCE} is enough. */
    public Danger danger(Journal journal, Action risk) {
        return Danger.of(risk, belief(journal), prover, Rule.SILENCE);
    }

    /** Says what the player could have known of the danger in a risk that was taken. */
    public Danger danger(Risk risk) {
        return Danger.of(risk.after().lastAction(), belief(risk.after().before()), prover, Rule.CASES);
    }

    private Optional<Proof> prove(Advice advice, List<Position> way, Journal journal, Visits visits) {
        for (Position room : way) {
            if (!visits.isObviouslySafe(room)) {
                return prover.safe(journal, room);
            }
        }
        return switch (advice.purpose()) {
            case GAMBLE -> Optional.empty();
            case SURE_SHOT ->
                prover.mustHit(
                        journal,
                        advice.place(),
                        advice.finalAction().orElseThrow().direction());
            // A proof about the last room would give away where the rope is.
            case GO_HOME -> prover.safe(journal, way.get(0));
            case GET_GOLD, FIND_WUMPUS, EXPLORE -> prover.safe(journal, advice.place());
        };
    }

    private static WinChances.Wins play(WinChances chances, Advice gamble) {
        return chances.play(gamble.place(), gamble.finalAction().orElseThrow());
    }

    private static Hint withWinChance(Hint gamble, WinChances.Wins wins) {
        return new Hint(
                gamble.belief(),
                gamble.advice(),
                gamble.way(),
                gamble.proof(),
                gamble.isObvious(),
                OptionalDouble.of(wins.chance()));
    }
}
