package wumpus.grid.terminal.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import wumpus.grid.coach.proof.Clue;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.coach.proof.Step;
import wumpus.grid.coach.proof.Thing;
import wumpus.grid.player.Position;
import wumpus.text.Text;

/** Puts a proof into sentences. */
public record ProofText(Proof proof, RoomNames names) {
    /** Returns a sentence or two for each step. If a miss matters to the proof, a first step says so. */
    public List<String> steps() {
        List<String> steps = new ArrayList<>();
        if (proof.steps().stream()
                .anyMatch(step -> !things().when(step.things()).isEmpty())) {
            steps.add(things().mayHaveMoved());
        }
        proof.steps().forEach(step -> steps.add(Text.capitalize(describe(step))));
        return steps;
    }

    /** Returns the steps with their numbers, and last the conclusion. */
    public List<String> lines() {
        List<String> lines = Text.numbered(steps());
        lines.add(conclusion());
        return lines;
    }

    /** Returns the last line. Scripts rely on its forms. */
    private String conclusion() {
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

    String claim() {
        String room = names.of(proof.room());
        if (proof.danger().isPresent()) {
            return room + " holds " + Chances.oneSource(proof.danger().get().percept());
        }
        return proof.shot()
                .map(way -> "an arrow " + way.word() + " from " + room + " must hit")
                .orElse(room + " is safe");
    }

    private String describe(Step step) {
        String when = things().when(step.things());
        String room = names.list(step.rooms(), "and");
        String lacks = Text.list(
                step.things().stream()
                        .map(thing -> Chances.source(thing.percept()))
                        .distinct()
                        .toList(),
                "or");
        return switch (step.kind()) {
            case VISITED -> when + "you have been in " + room + ", and it has no " + lacks + ".";
            case SILENT ->
                when + room + " is next to " + names.list(step.grounds().silent(), "and") + ", which has no "
                        + Text.list(
                                step.things().stream()
                                        .map(thing -> thing.percept().word())
                                        .toList(),
                                "or") + ". So " + room + " " + has(step) + " no " + lacks + ".";
            case APART ->
                when + things().whereabouts(step.things().get(0), step.clues()) + ", and " + room + " is not. So "
                        + room + " " + has(step) + " no " + lacks + ".";
            case LOCATED -> when + located(step);
            case COUNTED -> drawn(step).orElseGet(() -> counted(step));
            case OCCUPIED -> "a room holds one thing, so " + room + " " + things().lacking(step.things()) + ".";
            case SUPPOSE ->
                "suppose that " + when + things().subject(step.things().get(0)) + " in " + room + ".";
            case SETTLED -> "in that case, " + claim() + ".";
        };
    }

    private String located(Step step) {
        Thing thing = step.things().get(0);
        String grounds = things().grounds(thing, step.grounds(), step.clues().isEmpty());
        boolean both = thing.isPair() && step.clues().isEmpty();
        String start =
                things().whereabouts(thing, step.clues()) + (grounds.isEmpty() ? "" : ", but not " + grounds) + ".";
        if (step.rooms().isEmpty()) {
            return start + " That leaves " + (both ? "too few rooms" : "no room") + ", so this case is impossible.";
        }
        if (step.clues().size() == 1 && step.clues().get(0).kind() == Clue.Kind.MET) {
            return start;
        }
        String rooms = names.list(step.rooms(), both ? "and" : "or");
        return start
                + (step.clues().isEmpty()
                        ? " That leaves " + rooms + ", as every other room is ruled out."
                        : " That leaves " + rooms + ".");
    }

    /** Tells a step of counting by its two groups of rooms, if the map shows them. */
    private Optional<String> drawn(Step step) {
        List<String> groups = step.groups().stream()
                .flatMap(group -> names.ofGroup(group).stream())
                .toList();
        if (groups.size() != 2) {
            return Optional.empty();
        }
        Thing thing = step.things().get(0);
        String first = names.of(step.clues().get(0).at());
        String second = names.of(step.clues().get(1).at());
        // The map shows that a visited room is empty, so that needs no words.
        Step.Grounds all = step.grounds();
        String grounds =
                things().grounds(thing, new Step.Grounds(all.silent(), List.of(), List.of(), all.earlier()), false);
        String needs =
                thing == Thing.PIT ? "breeze at %s needs a pit in a %s room" : "wings at %s need bats in a %s room";
        return Optional.of(String.format(
                        Locale.ROOT, "the " + needs + ". The " + needs, first, groups.get(0), second, groups.get(1))
                + (grounds.isEmpty() ? "" : ". None can be " + grounds)
                + (thing == Thing.PIT ? ". That is both pits, so " : ". That is both rooms of bats, so ")
                + names.list(step.rooms(), "and")
                + (step.rooms().size() == 1 ? " has none." : " have none."));
    }

    private String counted(Step step) {
        Thing thing = step.things().get(0);
        boolean pits = thing == Thing.PIT;
        List<Position> sensed = Clue.placesOf(step.clues(), true);
        List<Position> placed = Clue.placesOf(step.clues(), false);
        List<String> parts = new ArrayList<>();
        if (!placed.isEmpty()) {
            parts.add("the " + Chances.source(thing.percept()) + (pits && placed.size() > 1 ? "s" : "") + " in "
                    + names.list(placed, "and"));
        }
        if (!sensed.isEmpty()) {
            parts.add("the " + thing.percept().word() + (pits && sensed.size() > 1 ? "s" : "") + " at "
                    + names.list(sensed, "and"));
        }
        String grounds = things().grounds(thing, step.grounds(), false);
        String two = pits ? "two pits" : "two rooms of bats";
        String need = grounds.isEmpty() && placed.isEmpty()
                ? "no room is next to " + (sensed.size() == 2 ? "both " : "all of ") + names.list(sensed, "and")
                        + ", so their " + (pits ? "breezes" : "wings") + " come from " + two
                : "it takes " + two + " to explain " + Text.list(parts, "and")
                        + (grounds.isEmpty() ? "" : ", as one could not be " + grounds);
        String rooms = names.list(step.rooms(), "and");
        boolean one = step.rooms().size() == 1;
        String apart = sensed.isEmpty()
                ? ""
                : ", and " + rooms + (one ? " is" : " are") + " not next to " + names.list(sensed, "or");
        return need + ". There are only two" + apart + ". So " + rooms + (one ? " has" : " have") + " no "
                + Chances.source(thing.percept()) + ".";
    }

    private String has(Step step) {
        return proof.gone().containsAll(step.things()) ? "had" : "has";
    }

    private ThingText things() {
        return new ThingText(proof, names);
    }
}
