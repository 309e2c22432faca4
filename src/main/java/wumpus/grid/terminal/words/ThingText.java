package wumpus.grid.terminal.words;

import java.util.ArrayList;
import java.util.List;
import wumpus.grid.coach.proof.Clue;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.coach.proof.Step;
import wumpus.grid.coach.proof.Thing;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;
import wumpus.text.Text;

/** The phrases of a proof that say where a thing is, where it is not, and when. */
record ThingText(Proof proof, RoomNames names) {
    /** If a step rests on more visited rooms than this, it describes them as a group. */
    private static final int MOST_NAMED_ON_A_MAP = 8;

    private static final int MOST_NAMED_IN_FULL = 60;

    String mayHaveMoved() {
        return (missedTwice() ? "Each miss" : "Your miss") + " may have moved the Wumpus. Nothing else moves.";
    }

    /**
     * Returns the words to start a step with, such as "before your miss, ". They are empty if no miss matters to it.
     */
    String when(List<Thing> things) {
        return things.stream()
                .map(this::time)
                .filter(time -> !time.isEmpty())
                .findFirst()
                .map(time -> time + ", ")
                .orElse("");
    }

    String subject(Thing thing) {
        return Chances.oneSource(thing.percept())
                + (thing == Thing.BATS ? " are" : proof.gone().contains(thing) ? " was" : " is");
    }

    /** Says what a room does not hold, as in "has no bats or pit". */
    String lacking(List<Thing> things) {
        List<String> now = new ArrayList<>();
        List<String> parts = new ArrayList<>();
        for (Thing thing : things) {
            String name = Chances.source(thing.percept());
            if (proof.gone().contains(thing) || !time(thing).isEmpty()) {
                parts.add(("had no " + name + " " + time(thing)).strip());
            } else {
                now.add(name);
            }
        }
        if (!now.isEmpty()) {
            parts.add(0, "has no " + Text.list(now, "or"));
        }
        return String.join(", and ", parts);
    }

    /** Says where the clues show that a thing is. */
    String whereabouts(Thing thing, List<Clue> clues) {
        List<String> places = new ArrayList<>();
        for (Clue clue : clues) {
            switch (clue.kind()) {
                case HIT ->
                    places.add(
                            "in the line of your shot " + shotDirection(clue).word() + " from " + names.of(clue.at()));
                case MET ->
                    places.add("in " + names.of(clue.at())
                            + (thing == Thing.GOLD ? " (you took it)" : " (they seized you)"));
                case SUPPOSED -> places.add("supposed to be in " + names.of(clue.at()));
                case SENSED -> {}
            }
        }
        List<Position> sensed = Clue.placesOf(clues, true);
        if (!sensed.isEmpty()) {
            boolean isOld = proof.isOldStench(thing);
            places.add("next to " + names.list(sensed, "and") + " (" + (isOld ? "old " : "")
                    + thing.percept().word() + ")");
        }
        if (places.isEmpty()) {
            return (thing == Thing.PIT
                            ? "the two pits are"
                            : thing == Thing.BATS ? "two rooms of bats are" : subject(thing))
                    + " somewhere";
        }
        return subject(thing) + " " + Text.list(places, "and");
    }

    /** Lists where a thing is not, to follow the word "not". It is empty if there are no grounds. */
    String grounds(Thing thing, Step.Grounds grounds, boolean wholeCave) {
        String then = proof.gone().contains(thing) ? " then" : "";
        String none = "no " + thing.percept().word() + then;
        int rooms = grounds.silent().size() + grounds.visited().size();
        List<String> parts = new ArrayList<>();
        if (names == RoomNames.SHORT ? wholeCave || rooms > MOST_NAMED_ON_A_MAP : rooms > MOST_NAMED_IN_FULL) {
            parts.add("in a room that you visited" + then + ", nor next to one with " + none);
        } else {
            addPlaces(parts, "in or next to ", grounds.silent(), none);
            addPlaces(parts, "in ", grounds.visited(), "visited" + then);
        }
        addPlaces(parts, "in ", grounds.shotThrough(), "your arrow missed");
        addPlaces(parts, "in ", grounds.earlier(), "shown above");
        return String.join(", nor ", parts);
    }

    /** Says when the Wumpus was this one. It is empty for other things, and if the player has not missed. */
    private String time(Thing thing) {
        if (thing.percept() != Percept.STENCH || proof.wumpus() == Thing.FIRST_WUMPUS) {
            return "";
        }
        if (thing == proof.wumpus()) {
            return missedTwice() ? "after your second miss" : "after your miss";
        }
        if (thing == Thing.FIRST_WUMPUS) {
            return missedTwice() ? "before your first miss" : "before your miss";
        }
        return "after your first miss and before your second";
    }

    private boolean missedTwice() {
        return proof.wumpus() == Thing.WUMPUS_AFTER_TWO_MISSES;
    }

    private void addPlaces(List<String> parts, String preposition, List<Position> rooms, String reason) {
        if (!rooms.isEmpty()) {
            parts.add(preposition + names.list(rooms, "or") + " (" + reason + ")");
        }
    }

    private static Direction shotDirection(Clue hit) {
        return Direction.ALL.stream()
                .filter(way -> hit.sources().contains(hit.at().step(way)))
                .findFirst()
                .orElseThrow();
    }
}
