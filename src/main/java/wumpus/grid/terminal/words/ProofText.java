package wumpus.grid.terminal.words;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import wumpus.grid.coach.proof.Clue;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.coach.proof.Step;
import wumpus.grid.coach.proof.Thing;
import wumpus.grid.player.Position;
import wumpus.text.Text;

/** Puts a proof into sentences. */
public record ProofText(Proof proof, RoomNames names) {
    /** One numbered step, and the rooms that it speaks of. */
    public record Told(String text, List<Position> rooms) {}

    /** Returns a sentence or two for each step. If a miss matters to the proof, a first step says so. */
    public List<Told> steps() {
        List<Told> steps = new ArrayList<>();
        if (proof.steps().stream()
                .anyMatch(step -> !things().when(step.things()).isEmpty())) {
            steps.add(new Told(things().mayHaveMoved(), List.of()));
        }
        for (Step step : proof.steps()) {
            steps.addAll(describe(step));
        }
        return steps;
    }

    List<String> sentences() {
        return steps().stream().map(Told::text).toList();
    }

    /** Returns what it proves, as in "e2 is safe". */
    public String answer() {
        return RoomNames.sentence(claim());
    }

    /** Returns the steps with their numbers, and last the conclusion. Scripts rely on the forms of that line. */
    public List<String> lines() {
        List<String> lines = Text.numbered(sentences());
        lines.add("So " + claim() + ".");
        return lines;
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
                        ? key.clues().isEmpty()
                                ? "The Wumpus is somewhere. Which rooms are left that you have not ruled out?"
                                : "Track the Wumpus. Where is there a stench, and where is there none?"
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

    /** Names its idea in a few words, such as "counted the pits". */
    public String idea() {
        boolean wasTheWumpusRoom = proof.steps().stream()
                .anyMatch(step -> step.kind() == Step.Kind.LOCATED
                        && step.things().contains(proof.wumpus())
                        && step.rooms().equals(List.of(proof.room())));
        return switch (proof.rule()) {
            case SILENCE -> "silence";
            case COUNTING ->
                "counted "
                        + proof.steps().stream()
                                .filter(step -> step.kind() == Step.Kind.COUNTED)
                                .map(step -> step.things().contains(Thing.PIT) ? "the pits" : "the bats")
                                .distinct()
                                .collect(Collectors.joining(" and "));
            case ONE_THING_A_ROOM ->
                proof.findsTheGold()
                        ? "the gold's room"
                        : wasTheWumpusRoom ? "the dead Wumpus's room" : "one thing a room";
            case CASES -> "tried the cases";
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

    private List<Told> describe(Step step) {
        if (step.kind() == Step.Kind.COUNTED) {
            return counted(step);
        }
        List<Position> rooms = new ArrayList<>(step.rooms());
        rooms.addAll(step.restsOn());
        rooms.addAll(step.grounds().shotThrough());
        return List.of(new Told(RoomNames.sentence(sentence(step)), rooms));
    }

    private String sentence(Step step) {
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
            case COUNTED -> bothAreFound(step);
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

    /** Gives each clue a step, with the rooms that may be its source. The last one adds the conclusion. */
    private List<Told> counted(Step step) {
        Thing thing = step.things().get(0);
        List<Told> told = new ArrayList<>();
        for (int i = 0; i < step.clues().size(); i++) {
            Clue clue = step.clues().get(i);
            List<Position> sources = step.groups().get(i);
            List<Position> rooms = new ArrayList<>(sources);
            rooms.add(clue.at());
            String text = clue.kind() == Clue.Kind.SENSED
                    ? "the " + thing.percept().word() + " at " + names.of(clue.at())
                            + (thing == Thing.PIT ? " needs " : " need ") + Chances.oneSource(thing.percept()) + " in "
                            + (sources.isEmpty() ? "a room that is ruled out" : names.list(sources, "or")) + "."
                    : things().whereabouts(thing, List.of(clue)) + ".";
            if (i == step.clues().size() - 1) {
                text += " " + bothAreFound(step);
                rooms.addAll(step.grounds().silent());
            }
            told.add(new Told(Text.capitalize(text), rooms));
        }
        return told;
    }

    private String bothAreFound(Step step) {
        Thing thing = step.things().get(0);
        // On a map, the light shows that a visited room is empty, so that needs no words.
        Step.Grounds all = step.grounds();
        List<Position> visited = names == RoomNames.SHORT ? List.of() : all.visited();
        String grounds =
                things().grounds(thing, new Step.Grounds(all.silent(), visited, List.of(), all.earlier()), false);
        return (grounds.isEmpty() ? "" : "None can be " + grounds + ". ")
                + (step.clues().size() == 2 ? "That is both " : "No one room explains all of these, so they need both ")
                + (thing == Thing.PIT ? "pits" : "rooms of bats") + ". So " + names.list(step.rooms(), "and")
                + (step.rooms().size() == 1 ? " has none." : " have none.");
    }

    private String has(Step step) {
        return proof.gone().containsAll(step.things()) ? "had" : "has";
    }

    private ThingText things() {
        return new ThingText(proof, names);
    }
}
