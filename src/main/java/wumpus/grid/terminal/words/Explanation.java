package wumpus.grid.terminal.words;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wumpus.grid.agent.Advice;
import wumpus.grid.agent.Planner;
import wumpus.grid.odds.Belief;
import wumpus.grid.odds.Odds;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;
import wumpus.text.Text;

/** Says, in one sentence and in the player's terms, what the AI would do and why. It never says where the rope is. */
public record Explanation(Journal journal, Belief belief, Advice advice) {
    /** Asks a planner about a game that is not over. */
    public static Explanation of(Planner planner, Journal journal) {
        return new Explanation(journal, planner.belief(journal), planner.advise(journal));
    }

    /** Returns the sentence. */
    public String sentence() {
        String order = Text.capitalize(advice.action().toString());
        return switch (advice.purpose()) {
            case GAMBLE ->
                "Nothing safe is left, so " + advice.action()
                        + (hasArrived() ? ", the best gamble: " + risk() : ", heading for the best gamble: " + gamble())
                        + ".";
            case SURE_SHOT ->
                order + (hasArrived() ? "" : " to " + aim()) + ": every room that may hold the Wumpus is in that line.";
            case GO_HOME -> order + " to " + aim() + "; it is safe, as " + proof(nextRoom()) + ".";
            case GET_GOLD, FIND_WUMPUS, EXPLORE ->
                order + " to " + aim() + (nextRoom().equals(advice.place()) ? "; it" : "; that room") + " is safe, as "
                        + proof(advice.place()) + ".";
        };
    }

    /** Names advice that is not a gamble, without the proof: "move east to explore". */
    String safePlan() {
        return hasArrived() ? advice.action() + ", a sure hit" : advice.action() + " to " + aim();
    }

    /** Names the gamble that the advice leads to, with its odds. */
    String gamble() {
        return finale() + " from " + advice.place() + " (" + risk() + ")";
    }

    private String risk() {
        return Chances.ofGamble(belief, advice.place(), finale());
    }

    private boolean hasArrived() {
        return advice.finale().isPresent()
                && advice.place().equals(journal.now().room());
    }

    private Action finale() {
        return advice.finale().orElseThrow();
    }

    private Position nextRoom() {
        return journal.now().room().step(advice.action().direction());
    }

    private String aim() {
        String far = nextRoom().equals(advice.place()) ? "" : " at " + advice.place();
        return switch (advice.purpose()) {
            case GO_HOME -> "get back to the rope";
            case SURE_SHOT -> "line up a sure shot " + finale().direction().word() + " from " + advice.place();
            case GET_GOLD ->
                (Odds.isCertain(belief.at(advice.place()).gold()) ? "take the gold" : "look for the gold") + far;
            case FIND_WUMPUS -> "sniff out the Wumpus" + far;
            case EXPLORE, GAMBLE -> "explore" + far;
        };
    }

    /** Says why a room is safe, from as few of the rooms around it as will do. */
    private String proof(Position room) {
        boolean alive = journal.now().wumpusAlive();
        if (belief.visited(room) && (!alive || belief.lacks(room, Percept.STENCH))) {
            return "you have been there";
        }
        List<String> reasons = new ArrayList<>();
        List<Percept> doubts = new ArrayList<>(alive ? List.of(Percept.STENCH) : List.of());
        if (belief.visited(room)) {
            reasons.add("you have been there");
        } else {
            doubts.addAll(List.of(Percept.WINGS, Percept.BREEZE));
        }
        Predicate<Direction> isHere =
                side -> room.step(side).equals(journal.now().room());
        for (Direction side : Stream.concat(Direction.ALL.stream().filter(isHere), Direction.ALL.stream())
                .toList()) {
            Position witness = room.step(side);
            List<Percept> absent = doubts.stream()
                    .filter(doubt -> witness.isInside(journal.size()) && belief.lacks(witness, doubt))
                    .toList();
            if (!absent.isEmpty()) {
                String what = Text.list(absent.stream().map(Explanation::noun).toList(), "or");
                reasons.add(
                        isHere.test(side)
                                ? "there is no " + what + " here"
                                : "there was no " + what + " in the room " + side.word() + " of it");
                doubts.removeAll(absent);
            }
        }
        if (!doubts.isEmpty()) {
            List<String> sources = doubts.stream()
                    .map(doubt -> doubt == Percept.BREEZE ? "pits" : Chances.source(doubt))
                    .toList();
            reasons.add("the clues put the " + Text.list(sources, "and") + " elsewhere");
        }
        return Text.list(reasons, "and");
    }

    private static String noun(Percept percept) {
        return percept == Percept.WINGS ? "flapping" : percept.word();
    }
}
