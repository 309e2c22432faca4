package wumpus.grid.terminal.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wumpus.grid.coach.Coach;
import wumpus.grid.coach.Danger;
import wumpus.grid.coach.Judgement;
import wumpus.grid.coach.Review;
import wumpus.grid.coach.Risk;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.player.Habit;
import wumpus.grid.player.Journal;
import wumpus.grid.session.Chooser;
import wumpus.text.Text;

/** Puts a review into words. Scripts rely on the phrases "needless risk", "forced guess" and "poor choice". */
public final class Critic {
    private Critic() {}

    /** Describes a risk, with its odds. */
    public static String describeRisk(Judgement judgement, RoomNames names) {
        Journal turn = judgement.risk().after();
        return "Turn " + turn.turn() + ": " + (judgement.risk().needless() ? "needless risk" : "forced guess")
                + ". " + Text.capitalize(turn.lastAction().toString())
                + (names == RoomNames.SHORT ? "" : " from " + turn.before().room()) + " (" + odds(judgement) + ").";
    }

    /** Describes a turn that had no risk, and says who chose its action if that is known. */
    public static String describeSafeTurn(Journal turn, Optional<Chooser> chooser) {
        String lead = chooser.map(who -> switch (who) {
                    case PERSON -> "You chose to ";
                    case EXPLORE -> "Explore chose to ";
                    case WALK -> "On the way to the room you chose: ";
                    case PILOT -> "The agent chose to ";
                })
                .orElse("The action was: ");
        return "Turn " + turn.turn() + ": safe. " + lead + turn.lastAction() + ".";
    }

    /** Proves the danger that the player could have known, or else says which clues left the doubt. */
    public static List<String> explain(Danger danger, RoomNames names) {
        if (danger.proof().isPresent()) {
            return new ProofText(danger.proof().get(), names).lines();
        }
        List<String> lines = new ArrayList<>();
        for (Danger.Doubt doubt : danger.doubts()) {
            lines.add(
                    doubt.sensedIn().isEmpty()
                            ? "No fresh stench showed where the Wumpus was."
                            : "The " + doubt.percept().word() + " at " + names.list(doubt.sensedIn(), "and")
                                    + " left a doubt: " + Chances.oneSource(doubt.percept()) + " could be in "
                                    + names.list(doubt.sources(), "or") + ".");
        }
        return lines;
    }

    /** Compares a forced guess with the AI's. A difference that may be only sampling error is left out. */
    public static String comparison(Judgement guess, RoomNames names) {
        return switch (guess.grade()) {
            case POOR ->
                "You had to guess, but it was a poor choice, with " + Chances.toWin(guess.winChance())
                        + ": a better guess was to " + new HintText(guess.better(), names).gamble() + ", with "
                        + Chances.toWin(guess.better().winChance()) + ".";
            case SOUND -> "It was as good as any, with about " + Chances.toWin(guess.winChance()) + ".";
            case UNWEIGHED, NEEDLESS -> "Nothing safe was left.";
        };
    }

    /** Returns the verdict on the ending, in one line. {@code fair} tells whether the cave was dealt guess-free. */
    public static String verdict(Review review, Coach coach, boolean fair, RoomNames names) {
        return "Verdict: "
                + review.fatal()
                        .map(risk -> ofLoss(review, coach.judge(review, risk), fair, names))
                        .orElseGet(() -> ofSurvival(review));
    }

    /** Returns the verdict on a death in one plain sentence, for a reader who has the map. */
    public static String briefVerdict(Judgement fatal) {
        return switch (fatal.grade()) {
            case NEEDLESS -> {
                Proof safe = fatal.better().proof().orElseThrow();
                String room = RoomNames.SHORT.of(safe.room());
                yield "That was a needless risk: "
                        + safe.shot()
                                .map(way -> "an arrow " + way.word() + " from " + room + " was sure to hit.")
                                .orElse(room + " was safe.");
            }
            case POOR ->
                "That was a forced guess, but it was better to "
                        + new HintText(fatal.better(), RoomNames.SHORT).gamble() + ".";
            case SOUND -> "That was a forced guess, and as good as any.";
            case UNWEIGHED -> "That was a forced guess: nothing safe was left.";
        };
    }

    /** Returns the verdict on a program's game that the cap on actions ended. */
    public static String verdict(Habit habit) {
        return "Verdict: the program reached the cap on actions, still " + habit.phrase() + ".";
    }

    private static String ofLoss(Review review, Judgement fatal, boolean fair, RoomNames names) {
        String odds = " (" + odds(fatal) + "). ";
        if (fatal.grade() == Judgement.Grade.NEEDLESS) {
            return "a needless risk" + odds + "There was a safe way: " + new HintText(fatal.better(), names).safePlan()
                    + ".";
        }
        // A verdict may hold only one of the phrases that scripts look for, so this does not say "needless risk".
        String earlier = review.risks().stream()
                .filter(Risk::needless)
                .findFirst()
                .map(first -> " But the risk in turn " + first.turn() + " ("
                        + first.after().lastAction() + ") was needless.")
                .orElse("");
        // Only a guess that came before any needless risk shows that the cave itself needs one.
        boolean needsLuck = !fair && !review.risks().get(0).needless();
        return "a forced guess" + odds + comparison(fatal, names) + earlier
                + (needsLuck ? " --fair deals caves that need no guess." : "");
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

    private static String odds(Judgement judgement) {
        Journal turn = judgement.risk().after();
        return Chances.ofGamble(judgement.better().belief(), turn.before().room(), turn.lastAction());
    }
}
