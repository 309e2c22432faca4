package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import wumpus.grid.agent.Advice;
import wumpus.grid.coach.Danger;
import wumpus.grid.coach.Hint;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.odds.Belief;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Position;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.Paper;
import wumpus.grid.terminal.map.Sign;
import wumpus.grid.terminal.words.Chances;
import wumpus.grid.terminal.words.Critic;
import wumpus.grid.terminal.words.HintText;
import wumpus.grid.terminal.words.ProofText;
import wumpus.grid.terminal.words.RoomNames;

/** Adds reasoning to a view: its rooms on the map, and its words beside it. */
final class Overlays {
    private static final RoomNames NAMES = RoomNames.SHORT;

    private Overlays() {}

    /** Adds a proof. Its answer comes first, and the rooms of each step carry that step's number. */
    static View proof(View view, Proof proof) {
        ProofText text = new ProofText(proof, NAMES);
        List<ProofText.Told> steps = text.steps();
        Position answer = proof.room();
        List<Position> focus = new ArrayList<>(List.of(answer));
        List<Paragraph> words = new ArrayList<>(
                List.of(Paragraph.banner(text.answer(), paperOf(proof)).about(List.of(answer))));
        MapView map = view.map().changing((room, shown) -> shown.cite(proof, room));
        for (ProofText.Told step : steps) {
            int number = words.size();
            Paper paper = step.rooms().isEmpty() ? Paper.NONE : Paper.DARK_CLUE;
            words.add(Paragraph.plain(step.text())
                    .labelled(String.valueOf(number), Ink.STRONG, paper)
                    .about(step.rooms()));
            focus.addAll(step.rooms());
            map = map.changing(cluesAmong(step.rooms(), proof), shown -> shown.addStep(number));
        }
        Sign wumpus = proof.targets().size() == 1 ? Sign.WUMPUS : Sign.MAYBE_WUMPUS;
        map = map.changing(proof.targets(), shown -> shown.hold(wumpus));
        return view.with(answer(map, proof, view.journal().size()).following(focus))
                .adding(words);
    }

    /** Draws only the answer of a proof: its room, and the line of any shot. */
    static MapView answer(MapView map, Proof proof, int size) {
        List<Position> line =
                proof.shot().map(way -> proof.room().lineOfFire(way, size)).orElse(List.of());
        return map.colouring(line, Paper.DANGER).changing(List.of(proof.room()), shown -> {
            shown.colour(paperOf(proof));
            if (proof.shot().isEmpty()) {
                shown.hold(proof.danger()
                        .map(danger -> Sign.of(Sign.Kind.THING, danger.percept()))
                        .orElse(Sign.SAFE));
            }
        });
    }

    /** Leaves out the room that the proof is about. The room to shoot from stays, because it may hold a clue. */
    private static List<Position> cluesAmong(Collection<Position> rooms, Proof proof) {
        return rooms.stream()
                .filter(room -> proof.shot().isPresent() || !room.equals(proof.room()))
                .toList();
    }

    private static Paper paperOf(Proof proof) {
        return proof.danger().isPresent() ? Paper.DANGER : Paper.ANSWER;
    }

    /** Adds the idea of a hint, and points at the rooms to look at. */
    static View nudge(View view, Hint hint) {
        HintText text = new HintText(hint, NAMES);
        List<Position> clues = new ArrayList<>();
        MapView map = view.map();
        if (text.hasCluesToShow()) {
            Proof proof = hint.proof().orElseThrow();
            clues.addAll(cluesAmong(proof.restsOn(), proof));
            map = map.changing((room, shown) -> shown.cite(proof, room));
        }
        List<Paragraph> words = new ArrayList<>(
                List.of(Paragraph.strong("Hint: " + text.nudge()).about(clues)));
        if (!clues.isEmpty() && clues.size() <= 4) {
            words.add(Paragraph.plain("Look at " + NAMES.list(clues, "and") + "."));
        }
        words.add(Paragraph.plain("Press h again for the answer."));
        return view.with(map.colouring(clues, Paper.DARK_CLUE)).adding(words);
    }

    /** Adds the whole of a hint: a gamble with its reasons, and any proof. */
    static View hint(View view, Hint hint, Map<Position, Mark> marks) {
        HintText text = new HintText(hint, NAMES);
        View shown = view;
        if (hint.isGamble()) {
            shown = shown.adding(List.of(Paragraph.strong(text.instruction())
                            .about(List.of(hint.advice().place()))))
                    .adding(Paragraph.plain(text.gambleReasons()));
        }
        shown = hint.proof().isPresent() ? proof(shown, hint.proof().get()) : shown;
        if (hint.advice().purpose() == Advice.Purpose.GO_HOME) {
            shown = shown.adding(List.of(Paragraph.plain("It is on the way back to the rope.")));
        }
        return shown.adding(
                text.markWarning(marks).map(Paragraph::strong).stream().toList());
    }

    /** Adds what the player could have known of a danger: its proof, or the rooms that left the doubt. */
    static View danger(View view, Danger danger) {
        if (danger.proof().isPresent()) {
            return proof(view, danger.proof().get());
        }
        List<Position> rooms = new ArrayList<>();
        for (Danger.Doubt doubt : danger.doubts()) {
            rooms.addAll(doubt.sensedIn());
            rooms.addAll(doubt.sensedIn().isEmpty() ? List.of() : doubt.sources());
        }
        return view.with(view.map().colouring(rooms, Paper.DARK_CLUE).following(rooms))
                .adding(Paragraph.plain(Critic.explain(danger, NAMES)));
    }

    /** Adds the exact odds: labels on the map, and the player's neighbours in full beside it. */
    static View odds(View view, Belief belief) {
        Position here = view.journal().room();
        List<Paragraph> words = new ArrayList<>();
        for (Position next : here.neighbours(view.journal().size())) {
            if (!belief.at(next).isSafe()) {
                words.add(Paragraph.plain(Chances.dangers(belief.at(next)))
                        .labelled(NAMES.of(next), Ink.STRONG, Paper.NONE));
            }
        }
        return view.with(view.map().changing((room, shown) -> shown.addOdds(belief, room)))
                .adding(words);
    }
}
