package wumpus.grid.terminal.map;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wumpus.grid.coach.proof.Clue;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.coach.proof.Step;
import wumpus.grid.odds.Belief;
import wumpus.grid.odds.Odds;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;
import wumpus.grid.session.Truth;
import wumpus.grid.terminal.words.Chances;

/** The facts that one room shows in one frame. {@link RoomText} decides where each goes. */
public final class RoomView {
    final boolean visited;
    boolean hasPlayer;

    /** What was sensed here. */
    final Set<Sign> notes = EnumSet.noneOf(Sign.class);

    /** Whether the dead Wumpus lies here, or may. */
    @Nullable
    Sign deadWumpus;

    /** What the player knows to be here. */
    @Nullable
    Sign contents;

    @Nullable
    Sign mark;

    /** What is really here, if that is revealed. */
    @Nullable
    Sign truth;

    /** The dangers that may be here, or else the sign for a safe room. */
    private final List<Label> candidates = new ArrayList<>();

    @Nullable
    Odds odds;

    /** The numbers of the steps of a proof that speak of it. */
    final SortedSet<Integer> steps = new TreeSet<>();

    Paper paper;

    public RoomView(boolean hasPlayer, boolean visited) {
        this.hasPlayer = hasPlayer;
        this.visited = visited;
        paper = visited ? Paper.LIT : Paper.DARK;
    }

    /** Lists its signs, except the candidates and the true contents. */
    public Set<Sign> signs() {
        Set<Sign> signs = EnumSet.copyOf(notes);
        Stream.of(hasPlayer ? Sign.PLAYER : null, contents, mark, deadWumpus)
                .filter(Objects::nonNull)
                .forEach(signs::add);
        return signs;
    }

    List<Label> warningLabels() {
        List<Label> labels = new ArrayList<>();
        for (Sign note : notes) {
            labels.add(new Label(note));
        }
        return labels;
    }

    /** Says what is in it. Only the most reliable source is used, so no two labels repeat or contradict each other. */
    List<Label> contentLabels() {
        boolean mayHoldTheWumpus = visited && odds != null;
        if (truth != null) {
            return List.of(new Label(truth));
        } else if (contents != null && !mayHoldTheWumpus) {
            return List.of(new Label(contents));
        } else if (odds != null) {
            return labelsOf(odds);
        } else if (mark != null) {
            return List.of(new Label(mark, Ink.MARK, 0));
        } else if (deadWumpus == Sign.DEAD_WUMPUS) {
            return List.of(new Label(deadWumpus));
        }
        List<Label> labels = new ArrayList<>(candidates);
        if (deadWumpus != null && (labels.isEmpty() || labels.get(0).sign() != Sign.SAFE)) {
            labels.add(new Label(deadWumpus));
        }
        return labels;
    }

    /** Lists the chances, the worst first. A thing that is certain stands alone. */
    private static List<Label> labelsOf(Odds odds) {
        List<Label> labels = new ArrayList<>(odds.isSafe() ? List.of(new Label(Sign.SAFE)) : List.of());
        for (Percept kind : Chances.worstFirst(odds)) {
            Sign sign = Sign.of(Sign.Kind.THING, kind);
            if (Odds.isCertain(odds.of(kind))) {
                return List.of(new Label(sign));
            }
            labels.add(new Label(sign, sign.ink(), Chances.percent(odds.of(kind))));
        }
        return labels;
    }

    public void hidePlayer() {
        hasPlayer = false;
    }

    public void reveal(Truth cave, Position room) {
        truth = cave.at(room)
                .map(percept -> Sign.of(Sign.Kind.THING, percept))
                .orElse(cave.rope().equals(room) ? Sign.ROPE : null);
    }

    /** Shows that something is here. */
    public void hold(Sign sign) {
        contents = sign;
    }

    /** Shows that a numbered step of a proof speaks of it. */
    public void addStep(int number) {
        steps.add(number);
        colour(Paper.DARK_CLUE);
    }

    /** Gives it a colour, such as that of an answer or a danger. A visited room stays lit. */
    public void colour(Paper dark) {
        paper = visited ? dark.lit() : dark;
    }

    /** Adds the clues that a proof cites from it. The notes may lack them, after a miss or with {@code --no-notes}. */
    public void cite(Proof proof, Position room) {
        for (Step step : proof.steps()) {
            for (Clue clue : step.clues()) {
                Percept percept = clue.thing().percept();
                if (clue.at().equals(room) && clue.kind() == Clue.Kind.MET) {
                    contents = percept == Percept.GLIMMER ? Sign.TAKEN_GOLD : Sign.BATS;
                } else if (clue.at().equals(room) && clue.kind() == Clue.Kind.SENSED) {
                    notes.add(proof.isOldStench(clue.thing()) ? Sign.OLD_STENCH : Sign.of(Sign.Kind.WARNING, percept));
                }
            }
        }
    }

    /** Adds the odds to an unvisited room next to a visited one, or to a visited room that is no longer safe. */
    public void addOdds(Belief belief, Position room) {
        if (belief.visited(room) ? !belief.isSafe(room) : belief.bordersVisited(room)) {
            odds = belief.at(room);
        }
    }

    /** Adds the dangers that may be in it, except the kinds of which the player has found all. */
    public void addCandidates(List<Percept> dangers, Set<Percept> allFound) {
        for (Percept danger : dangers) {
            if (!allFound.contains(danger)) {
                candidates.add(new Label(Sign.of(Sign.Kind.MAYBE, danger)));
            }
        }
        if (candidates.isEmpty()) {
            // A room that is safe only if the marks are right looks like a mark.
            candidates.add(new Label(Sign.SAFE, dangers.isEmpty() ? Ink.SAFE : Ink.MARK, 0));
        }
    }
}
