package wumpus.grid.terminal.words;

import java.util.ArrayList;
import java.util.List;
import wumpus.grid.agent.Planner;
import wumpus.grid.coach.Finding;
import wumpus.grid.coach.Review;
import wumpus.grid.odds.Belief;
import wumpus.grid.odds.Odds;
import wumpus.grid.player.Action;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Position;
import wumpus.text.Text;

/** Puts a review into words. Scripts rely on the phrases "needless risk" and "forced guess". */
public final class Critic {
    private final Planner planner = new Planner();

    /** Returns what she knew before a risk. */
    public Belief belief(Finding finding) {
        return planner.belief(finding.turn().before());
    }

    /** Names a risk and gives its odds. */
    public String charge(Finding finding) {
        Journal turn = finding.turn();
        return "Turn " + turn.turn() + ": " + (finding.needless() ? "needless risk" : "forced guess")
                + ". You chose to " + turn.lastAction() + " from "
                + turn.before().now().room() + " (" + odds(finding) + ").";
    }

    /** Says what was safe and why, or what the best gamble was. */
    public String alternative(Finding finding) {
        Explanation better = better(finding);
        if (finding.needless()) {
            return "Instead: " + better.sentence();
        }
        return isBest(finding, better)
                ? "Nothing safe was left, and that was the best on offer."
                : "Nothing safe was left. The best on offer, for its risk and what it could gain, was to "
                        + better.gamble() + ".";
    }

    /** Returns the verdict on the ending, in one line. {@code fair} tells whether the cave was dealt guess-free. */
    public String verdict(Review review, boolean fair) {
        return "Verdict: "
                + review.fatal().map(finding -> ofLoss(finding, fair)).orElseGet(() -> ofSurvival(review));
    }

    private String ofLoss(Finding fatal, boolean fair) {
        Explanation better = better(fatal);
        String odds = " (" + odds(fatal) + ")";
        if (fatal.needless()) {
            return "a needless risk" + odds + ". It was safe to " + better.safePlan() + ".";
        }
        String advice =
                fair ? " In this --fair cave, an earlier gamble led to it." : " --fair deals caves that need no guess.";
        if (isBest(fatal, better)) {
            return "a forced guess" + odds + ", and the best on offer." + advice;
        }
        return (wasHopeless(fatal) ? "you faced a forced guess, but your choice could not work" : "a forced guess")
                + odds + "; best was to " + better.gamble() + "." + advice;
    }

    private boolean wasHopeless(Finding fatal) {
        Position from = fatal.turn().before().now().room();
        Action hers = fatal.turn().lastAction();
        if (hers.isShot()) {
            return belief(fatal).hitChance(from, hers.direction()) == 0;
        }
        Odds room = belief(fatal).at(from.step(hers.direction()));
        return Odds.isCertain(room.pit() + room.wumpus());
    }

    private static String ofSurvival(Review review) {
        List<String> risks = new ArrayList<>();
        long needless = review.count(true);
        long forced = review.count(false);
        if (needless > 0) {
            risks.add(Text.count(needless, "needless risk"));
        }
        if (forced > 0) {
            risks.add(forced + (forced == 1 ? " forced guess" : " forced guesses"));
        }
        return (review.journal().isWon() ? "a win, with " : "none yet, as the game is not over. So far: ")
                + (risks.isEmpty() ? "no risk taken" : Text.list(risks, "and")) + ".";
    }

    private Explanation better(Finding finding) {
        return Explanation.of(planner, finding.turn().before());
    }

    private static boolean isBest(Finding finding, Explanation better) {
        Journal turn = finding.turn();
        Position from = turn.before().now().room();
        Action hers = turn.lastAction();
        Position place = better.advice().place();
        Action best = better.advice().finale().orElseThrow();
        // A room is the same gamble from whichever side it is entered.
        return (hers.isShot() || best.isShot())
                ? hers.equals(best) && from.equals(place)
                : from.step(hers.direction()).equals(place.step(best.direction()));
    }

    private String odds(Finding finding) {
        return Chances.ofGamble(
                belief(finding),
                finding.turn().before().now().room(),
                finding.turn().lastAction());
    }
}
