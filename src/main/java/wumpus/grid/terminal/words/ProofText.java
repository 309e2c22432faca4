package wumpus.grid.terminal.words;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import wumpus.grid.coach.proof.Clue;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.coach.proof.Step;
import wumpus.grid.coach.proof.Thing;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Position;
import wumpus.text.Text;

/**
 * Puts a proof into sentences.
 *
 * @param names gives the name of each room
 * @param mostNamed the most visited rooms that a step lists; if there are more, it describes them in one phrase
 */
public record ProofText(Proof proof, Function<Position, String> names, int mostNamed) {
    private static final int MOST_NAMED_IN_FULL = 60;

    /** Returns the text that calls each room by its row and column. */
    public static ProofText inFull(Proof proof) {
        return new ProofText(proof, Position::toString, MOST_NAMED_IN_FULL);
    }

    /** Returns a sentence or two for each step. */
    public List<String> steps() {
        return proof.steps().stream()
                .map(step -> Text.capitalize(describe(step)))
                .toList();
    }

    public List<String> numberedSteps() {
        List<String> steps = steps();
        return IntStream.range(0, steps.size())
                .mapToObj(i -> (i + 1) + ". " + steps.get(i))
                .toList();
    }

    /** Returns the last line. Scripts rely on its two forms. */
    public String conclusion() {
        return "So " + claim() + ".";
    }

    /** Says which kind of reasoning to use, without giving the answer. */
    public String nudge() {
        Step key = proof.steps().stream()
                .filter(step -> step.rule() == proof.rule())
                .findFirst()
                .orElseThrow();
        return switch (proof.rule()) {
            case SILENCE ->
                proof.shot().isPresent()
                        ? "Track the Wumpus. Where is there a stench, and where is there none?"
                        : proof.steps().stream().anyMatch(step -> step.kind() == Step.Kind.APART)
                                ? "There is only one Wumpus, and it is next to every stench."
                                : "Use silence. A room with no warning of a danger has none next to it.";
            case COUNTING ->
                key.things().contains(Thing.PIT)
                        ? "Count the pits. There are only two."
                        : "Count the bats. They are in only two rooms.";
            case ONE_THING_A_ROOM -> "A room holds one thing. Which clue has only one room left?";
            case CASES -> "Try the cases. A clue has few rooms left: what follows from each?";
        };
    }

    private String claim() {
        String room = names.apply(proof.room());
        return proof.shot()
                .map(way -> "an arrow " + way.word() + " from " + room + " must hit")
                .orElse(room + " is safe");
    }

    private String describe(Step step) {
        String lacks = Text.list(
                step.things().stream()
                        .map(thing -> Chances.source(thing.percept()))
                        .distinct()
                        .toList(),
                "or");
        String rooms = list(step.rooms(), "and");
        return switch (step.kind()) {
            case VISITED ->
                "you have been in " + rooms
                        + (lacks.contains("Wumpus") && proof.wumpus() != Thing.FIRST_WUMPUS
                                ? " since the last miss"
                                : "")
                        + ", and it has no " + lacks + ".";
            case SILENT ->
                list(step.grounds().silent(), "and") + " has no "
                        + Text.list(
                                step.things().stream()
                                        .map(thing -> thing.percept().word())
                                        .toList(),
                                "or") + ", so " + rooms + " next to it has no " + lacks + ".";
            case APART -> whereabouts(step.things().get(0), step.clues()) + ", so not in " + rooms + ".";
            case LOCATED -> located(step);
            case COUNTED -> counted(step);
            case OCCUPIED -> "a room holds one thing, so " + rooms + " has no " + lacks + ".";
            case SUPPOSE -> "suppose that " + subject(step.things().get(0)) + " in " + rooms + ".";
            case SETTLED -> "in that case, " + claim() + ".";
        };
    }

    private String located(Step step) {
        Thing thing = step.things().get(0);
        String grounds = grounds(thing, step.grounds());
        String start = whereabouts(thing, step.clues()) + (grounds.isEmpty() ? "" : ", but not " + grounds) + ".";
        if (step.rooms().isEmpty()) {
            return start + " That leaves " + (thing.isPair() && step.clues().isEmpty() ? "too few rooms" : "no room")
                    + ", so this case is impossible.";
        }
        boolean obvious = step.clues().size() == 1 && step.clues().get(0).kind() == Clue.Kind.MET;
        boolean both = thing.isPair() && step.clues().isEmpty();
        return obvious ? start : start + " That leaves " + list(step.rooms(), both ? "and" : "or") + ".";
    }

    private String counted(Step step) {
        Thing thing = step.things().get(0);
        String percept = thing == Thing.PIT ? "breeze" : "wings";
        List<Position> sensed = step.clues().stream()
                .filter(clue -> clue.kind() == Clue.Kind.SENSED)
                .map(Clue::at)
                .toList();
        List<Position> placed = step.clues().stream()
                .filter(clue -> clue.kind() != Clue.Kind.SENSED)
                .map(Clue::at)
                .toList();
        List<String> parts = new ArrayList<>();
        if (!placed.isEmpty()) {
            parts.add("the " + Chances.source(thing.percept()) + (thing == Thing.PIT && placed.size() > 1 ? "s" : "")
                    + " in " + list(placed, "and"));
        }
        if (!sensed.isEmpty()) {
            parts.add("the " + percept + (thing == Thing.PIT && sensed.size() > 1 ? "s" : "") + " at "
                    + list(sensed, "and"));
        }
        String grounds = grounds(thing, step.grounds());
        String why = grounds.isEmpty() ? "" : ", as it could not be " + grounds;
        return (thing == Thing.PIT ? "one pit" : "one room of bats") + " cannot explain " + Text.list(parts, "and")
                + why + ". They use up both " + (thing == Thing.PIT ? "pits" : "rooms") + ", and leave no "
                + Chances.source(thing.percept()) + " for " + list(step.rooms(), "or") + ".";
    }

    /** Says where the clues show that a thing is. */
    private String whereabouts(Thing thing, List<Clue> clues) {
        List<String> places = new ArrayList<>();
        List<Position> sensed = clues.stream()
                .filter(clue -> clue.kind() == Clue.Kind.SENSED)
                .map(Clue::at)
                .toList();
        for (Clue clue : clues) {
            switch (clue.kind()) {
                case HIT ->
                    places.add("in the line of your shot " + shotDirection(clue).word() + " from "
                            + names.apply(clue.at()));
                case MET ->
                    places.add("in " + names.apply(clue.at())
                            + (thing == Thing.GOLD ? " (you took it)" : " (they seized you)"));
                case SUPPOSED -> places.add("supposed to be in " + names.apply(clue.at()));
                case SENSED -> {}
            }
        }
        if (!sensed.isEmpty()) {
            places.add("next to " + list(sensed, "and") + " (" + thing.percept().word() + ")");
        }
        if (places.isEmpty()) {
            return (thing == Thing.PIT
                            ? "the two pits are"
                            : thing == Thing.BATS ? "two rooms of bats are" : subject(thing))
                    + " somewhere";
        }
        boolean gone = clues.stream()
                .anyMatch(
                        clue -> clue.kind() == Clue.Kind.HIT || (clue.kind() == Clue.Kind.MET && thing == Thing.GOLD));
        return (gone ? subject(thing).replace(" is", " was") : subject(thing)) + " " + Text.list(places, "and");
    }

    private String subject(Thing thing) {
        return switch (thing) {
            case PIT -> "a pit is";
            case BATS -> "bats are";
            case GOLD -> "the gold is";
            case FIRST_WUMPUS, WUMPUS_AFTER_ONE_MISS, WUMPUS_AFTER_TWO_MISSES ->
                thing == proof.wumpus()
                        ? "the Wumpus is"
                        : "before your " + (thing == Thing.FIRST_WUMPUS ? "first" : "second") + " miss the Wumpus was";
        };
    }

    /** Lists where a thing is not, to follow the word "not". It is empty if there are no grounds. */
    private String grounds(Thing thing, Step.Grounds grounds) {
        String none = "no " + thing.percept().word();
        List<String> parts = new ArrayList<>();
        if (grounds.silent().size() + grounds.visited().size() > mostNamed) {
            parts.add("in any room where you looked, nor next to one with " + none);
        } else {
            addPlaces(parts, "in or next to ", grounds.silent(), none);
            addPlaces(parts, "in ", grounds.visited(), "visited");
        }
        addPlaces(parts, "in ", grounds.shotThrough(), "your arrow missed");
        addPlaces(parts, "in ", grounds.earlier(), "shown above");
        return String.join(", nor ", parts);
    }

    private void addPlaces(List<String> parts, String preposition, List<Position> rooms, String reason) {
        if (!rooms.isEmpty()) {
            parts.add(preposition + list(rooms, "or") + " (" + reason + ")");
        }
    }

    /** Lists rooms. If their names contain commas, only the conjunction separates them. */
    private String list(List<Position> rooms, String conjunction) {
        List<String> words = rooms.stream().map(names).sorted().toList();
        return words.stream().anyMatch(word -> word.contains(","))
                ? String.join(" " + conjunction + " ", words)
                : Text.list(words, conjunction);
    }

    private static Direction shotDirection(Clue hit) {
        return Direction.ALL.stream()
                .filter(way -> hit.sources().contains(hit.at().step(way)))
                .findFirst()
                .orElseThrow();
    }
}
