package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wumpus.grid.coach.Hint;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Position;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.words.HintText;
import wumpus.grid.terminal.words.ProofText;

/** Draws a hint over a view: the rooms of its proof on the map, and its words beside it. */
final class HintOverlay {
    private HintOverlay() {}

    /** Returns the view with the idea of a hint, and the rooms to look at lit. */
    static View nudge(View view, Hint hint) {
        HintText text = new HintText(hint);
        MapView map = new Letters(text.hasCluesToShow() ? hint.proof() : Optional.empty()).on(view.map());
        List<Message> words = new ArrayList<>(List.of(new Message("Hint: " + text.nudge(), Ink.STRONG)));
        if (!map.tags().isEmpty()) {
            words.add(new Message("Look at the lit " + (map.tags().size() == 1 ? "room." : "rooms."), Ink.PLAIN));
        }
        words.add(new Message("Press h again for the answer.", Ink.FAINT));
        return view.with(map).saying(words);
    }

    /** Returns the view with the whole of a hint after its words. The hint starts with a prefix, such as "Hint: ". */
    static View answer(View view, Hint hint, String prefix, Map<Position, Mark> marks) {
        Letters letters = new Letters(hint.proof());
        // The room that the proof is about gets the first letter.
        hint.proof().ifPresent(proof -> letters.of(proof.room()));
        HintText text = new HintText(hint, letters);
        List<Message> words = new ArrayList<>(view.words());
        words.add(new Message(prefix + text.instruction(), Ink.STRONG));
        text.markWarning(marks).ifPresent(warning -> words.add(new Message(warning, Ink.DANGER)));
        if (hint.isGamble()) {
            words.addAll(Message.plain(text.gambleReasons()));
        }
        hint.proof().ifPresent(proof -> words.addAll(Message.ofProof(new ProofText(proof, letters).lines())));
        return view.with(letters.on(view.map())).saying(words);
    }
}
