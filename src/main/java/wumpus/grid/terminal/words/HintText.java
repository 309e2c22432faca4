package wumpus.grid.terminal.words;

import java.util.ArrayList;
import java.util.List;
import wumpus.grid.agent.Advice;
import wumpus.grid.coach.Hint;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.odds.Odds;
import wumpus.grid.player.Action;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Position;
import wumpus.text.Text;

/** Says what the AI would do and why, in the player's terms. It never says where the rope is. */
public record HintText(Hint hint) {
    /** Says which kind of reasoning to use, without giving the answer. */
    public String nudge() {
        if (hint.isGamble()) {
            return "Nothing safe is left in reach, so you must gamble. Which risk could gain the most?";
        }
        return advice().purpose() == Advice.Purpose.GO_HOME
                ? "Head back to the room where you started."
                : ProofText.inFull(proof()).nudge();
    }

    /** Returns the action and its whole reason, on one line. */
    public String line() {
        return instruction() + " "
                + String.join(
                        " ",
                        hint.isGamble()
                                ? gambleReasons()
                                : ProofText.inFull(proof()).steps());
    }

    /** Returns the reason in numbered steps, then the conclusion. Scripts rely on the forms of the last line. */
    public List<String> why() {
        List<String> lines = new ArrayList<>();
        if (hint.isGamble()) {
            lines.add("1. Nothing safe is left in reach: no safe room would tell you more, and no shot is sure.");
            lines.add("2. " + whyThisGamble());
            lines.add("So you must gamble: " + gamble()
                    + (hint.winChance().isPresent() ? ", about " + Chances.toWin(hint.winChance()) : "") + ".");
        } else {
            lines.addAll(ProofText.inFull(proof()).numberedSteps());
            lines.add(ProofText.inFull(proof()).conclusion());
        }
        return lines;
    }

    /** Returns the action and its aim, as a sentence. */
    public String instruction() {
        if (!hint.isGamble()) {
            return Text.capitalize(safePlan()) + ".";
        }
        return "Nothing safe is left in reach, so " + advice().action()
                + (hasArrived() ? " (" + risk() + ")" : ", heading for a gamble: " + gamble()) + ".";
    }

    /** Says why a gamble is worth it, and how often the game is won from there if that is known. */
    public List<String> gambleReasons() {
        return hint.winChance().isEmpty()
                ? List.of(whyThisGamble())
                : List.of(whyThisGamble(), "From here it is about " + Chances.toWin(hint.winChance()) + ".");
    }

    /** Names advice that is not a gamble, without the proof: "move east to explore". */
    String safePlan() {
        return hasArrived() ? advice().action() + ", a sure hit" : advice().action() + " to " + aim();
    }

    /** Names the gamble that the advice leads to, with its odds. */
    String gamble() {
        return finalAction() + " from " + advice().place() + " (" + risk() + ")";
    }

    private String whyThisGamble() {
        Observation now = hint.belief().journal().now();
        if (finalAction().isShot()) {
            return now.arrows() == 1
                    ? "A miss loses, but the steps on offer promise less."
                    : "A hit kills the Wumpus. A miss costs only an arrow, and may move it out of your way.";
        }
        Odds odds = hint.belief().at(advice().place().step(finalAction().direction()));
        String flight =
                "A flight ends in death " + Chances.percent(hint.belief().flightRisk()) + "% of the time";
        if (Odds.isCertain(odds.bats())) {
            return "No safe room is in reach on foot, but bats may carry you to new ones. " + flight + ".";
        }
        String need = !now.hasGold() ? "the gold" : now.wumpusAlive() ? "the Wumpus" : "the rope";
        return (odds.gold() > 0
                        ? "That room holds the gold " + Chances.percent(odds.gold()) + "% of the time."
                        : "If you live, that room may open the way to " + need + ".")
                + (odds.bats() > 0 ? " " + flight + "." : "");
    }

    private String aim() {
        Position next =
                hint.belief().journal().now().room().step(advice().action().direction());
        String far = next.equals(advice().place()) ? "" : " at " + advice().place();
        return switch (advice().purpose()) {
            case GO_HOME -> "get back to the rope";
            case SURE_SHOT -> "line up a sure shot " + finalAction().direction().word() + " from " + advice().place();
            case GET_GOLD ->
                (Odds.isCertain(hint.belief().at(advice().place()).gold()) ? "take the gold" : "look for the gold")
                        + far;
            case FIND_WUMPUS -> "sniff out the Wumpus" + far;
            case EXPLORE, GAMBLE -> "explore" + far;
        };
    }

    private String risk() {
        return Chances.ofGamble(hint.belief(), advice().place(), finalAction());
    }

    private boolean hasArrived() {
        return advice().finalAction().isPresent()
                && advice().place().equals(hint.belief().journal().now().room());
    }

    private Advice advice() {
        return hint.advice();
    }

    private Action finalAction() {
        return advice().finalAction().orElseThrow();
    }

    private Proof proof() {
        return hint.proof().orElseThrow();
    }
}
