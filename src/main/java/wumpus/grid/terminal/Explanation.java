package wumpus.grid.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import wumpus.grid.agent.Advice;
import wumpus.grid.agent.Belief;
import wumpus.grid.agent.Odds;
import wumpus.grid.agent.Planner;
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
        Action action = advice.action();
        String order = Text.capitalize(action.toString());
        boolean arrived = advice.finale().isPresent()
                && advice.place().equals(journal.now().room());
        if (advice.purpose() == Advice.Purpose.GAMBLE) {
            return arrived
                    ? "Nothing safe is left, so " + action + ", the best gamble: " + risk() + "."
                    : "Nothing safe is left, so " + action + ", heading for the best gamble: " + finale() + " from "
                            + advice.place() + " (" + risk() + ").";
        }
        if (arrived) {
            return order + ": every room that may hold the Wumpus is in that line.";
        }
        return order + " " + aim() + "; it is safe, as "
                + proof(journal.now().room().step(action.direction())) + ".";
    }

    /** Gives the odds of the gamble that the advice leads to. */
    public String risk() {
        return Chances.ofGamble(belief, advice.place(), finale());
    }

    private Action finale() {
        return advice.finale().orElseThrow();
    }

    private String aim() {
        boolean next = journal.now().room().step(advice.action().direction()).equals(advice.place());
        String far = next ? "" : " at " + advice.place();
        return switch (advice.purpose()) {
            case GO_HOME -> "to get back to the rope";
            case SURE_SHOT -> "to line up a sure shot" + far;
            case GET_GOLD ->
                (Odds.isCertain(belief.at(advice.place()).gold()) ? "to take the gold" : "to look for the gold") + far;
            case FIND_WUMPUS -> "to sniff out the Wumpus" + far;
            case EXPLORE, GAMBLE -> "to explore" + far;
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
        Direction back = advice.action().direction().opposite();
        for (Direction side :
                Stream.concat(Stream.of(back), Direction.ALL.stream()).toList()) {
            Position witness = room.step(side);
            List<Percept> absent = doubts.stream()
                    .filter(doubt -> witness.isInside(journal.size()) && belief.lacks(witness, doubt))
                    .toList();
            if (!absent.isEmpty()) {
                String what = Text.list(absent.stream().map(Explanation::noun).toList(), "or");
                reasons.add(
                        side == back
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
