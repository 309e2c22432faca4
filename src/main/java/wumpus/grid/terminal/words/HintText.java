package wumpus.grid.terminal.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wumpus.grid.agent.Advice;
import wumpus.grid.coach.Hint;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.odds.Odds;
import wumpus.grid.player.Action;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Position;
import wumpus.text.Text;

/** Says what the AI would do and why, in the player's terms. It never says where the rope is. */
public record HintText(Hint hint, RoomNames names) {

    /** Says which kind of reasoning to use, without giving the answer. */
    public String nudge() {
        if (hint.isGamble()) {
            return "Nothing safe is left in reach, so you must gamble. Which risk could gain the most?";
        }
        return isPlainWayHome()
                ? "Head back to the room where you started."
                : proofText().nudge();
    }

    /** Tells whether there is a proof with clues worth looking at before the answer. */
    public boolean hasCluesToShow() {
        return !hint.isGamble() && !isPlainWayHome();
    }

    /** Returns the action and its whole reason, on one line. */
    public String line() {
        List<String> sentences = new ArrayList<>(List.of(instruction()));
        sentences.addAll(hint.isGamble() ? gambleReasons() : proofText().sentences());
        if (hint.isGamble()) {
            sentences.addAll(wayToTheGamble());
        }
        return String.join(" ", sentences);
    }

    /** Returns what the AI says as it plays: the action, and its reason unless the step is obviously safe. */
    public String commentary() {
        return hint.isObvious() ? instruction() : line();
    }

    /** Returns the reason in numbered steps, then the conclusion. Scripts rely on the forms of the last line. */
    public List<String> why() {
        if (!hint.isGamble()) {
            return proofText().lines();
        }
        List<String> steps = new ArrayList<>(List.of(
                "Nothing safe is left in reach: no safe room would tell you more, and no shot is sure.",
                whyThisGamble()));
        steps.addAll(wayToTheGamble());
        List<String> lines = Text.numbered(steps);
        lines.add("So you must gamble: " + gamble()
                + (hint.winChance().isPresent() ? ", about " + Chances.toWin(hint.winChance()) : "") + ".");
        return lines;
    }

    /** Returns the goal, and then the first step towards it. */
    public String instruction() {
        if (!hint.isGamble()) {
            return Text.capitalize(safePlan()) + "." + aboutTheWay();
        }
        if (hint.way().isEmpty()) {
            return "Nothing safe is left in reach, so " + advice().action() + " (" + risk() + ").";
        }
        return "Nothing safe is left in reach. To try a " + (finalAction().isShot() ? "shot " : "step ")
                + finalAction().direction().word() + " from " + names.of(advice().place()) + " (" + risk() + "), first "
                + (namesTheFirstStep(advice().place()) ? advice().action() : "go there") + ".";
    }

    /** Says so if the advice leads into a room that the player has marked deadly. */
    public Optional<String> markWarning(Map<Position, Mark> marks) {
        List<Position> rooms = new ArrayList<>(hint.way());
        advice().finalAction()
                .filter(action -> !action.isShot())
                .ifPresent(step -> rooms.add(advice().place().step(step.direction())));
        for (Position room : rooms) {
            Mark mark = marks.get(room);
            if (mark != null && mark.isDeadly(hint.belief().journal().now())) {
                return Optional.of(
                        "This leads into " + names.of(room) + ", which you have marked: " + Text.word(mark) + ".");
            }
        }
        return Optional.empty();
    }

    /** Says why a gamble is worth it, and how often the game is won from there if that is known. */
    public List<String> gambleReasons() {
        return hint.winChance().isEmpty()
                ? List.of(whyThisGamble())
                : List.of(whyThisGamble(), "From here it is about " + Chances.toWin(hint.winChance()) + ".");
    }

    /** Describes advice that is not a gamble, without the proof: "to explore X, move east". */
    String safePlan() {
        Position room = hint.proof().orElseThrow().room();
        if (advice().purpose() == Advice.Purpose.GO_HOME && !namesTheFirstStep(advice().place())) {
            return "to " + goal() + ", go to " + names.of(room);
        }
        return namesTheFirstStep(room) ? "to " + goal() + ", " + advice().action() : goal();
    }

    /** On the full screen a direction would seem to point at the goal, so only a goal in the next room gets one. */
    private boolean namesTheFirstStep(Position goal) {
        return names == RoomNames.IN_FULL || hint.way().indexOf(goal) <= 0;
    }

    /** Returns the words for the gamble that the advice leads to, with its odds. */
    String gamble() {
        return finalAction() + " from " + names.of(advice().place()) + " (" + risk() + ")";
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

    /**
     * Returns the words for the goal as far as the proof shows it. The AI may have other reasons, from odds that the
     * proof does not give.
     */
    private String goal() {
        Proof proof = hint.proof().orElseThrow();
        if (advice().purpose() == Advice.Purpose.GO_HOME) {
            return "get back to the rope";
        }
        if (proof.shot().isPresent()) {
            return hint.way().isEmpty()
                    ? "kill the Wumpus"
                    : "line up a sure shot " + proof.shot().get().word() + " from " + names.of(proof.room());
        }
        if (proof.findsTheGold()) {
            return "take the gold in " + names.of(proof.room());
        }
        return (hint.belief().visited(proof.room()) ? "go back to " : "explore ") + names.of(proof.room());
    }

    /** Says that the first step does not reach the room of the proof, and why the rooms between need none. */
    private String aboutTheWay() {
        Position goal = hint.proof().orElseThrow().room();
        List<Position> between = hint.way().subList(0, Math.max(0, hint.way().indexOf(goal)));
        if (between.isEmpty()) {
            return "";
        }
        return " " + RoomNames.sentence(names.of(goal)) + " is " + (between.size() + 1) + " steps away"
                + (between.stream().allMatch(hint.belief()::visited)
                        ? "."
                        : ", and each new room before it is next to a quiet one.");
    }

    private List<String> wayToTheGamble() {
        if (hint.proof().isEmpty()) {
            return List.of();
        }
        List<String> steps = new ArrayList<>(proofText().sentences());
        steps.add("On the way, " + proofText().claim() + ".");
        return steps;
    }

    private boolean isPlainWayHome() {
        return advice().purpose() == Advice.Purpose.GO_HOME
                && hint.belief().visited(hint.proof().orElseThrow().room());
    }

    private String risk() {
        return Chances.ofGamble(hint.belief(), advice().place(), finalAction());
    }

    private Advice advice() {
        return hint.advice();
    }

    private Action finalAction() {
        return advice().finalAction().orElseThrow();
    }

    private ProofText proofText() {
        return new ProofText(hint.proof().orElseThrow(), names);
    }
}
