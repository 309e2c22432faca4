package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wumpus.grid.coach.Danger;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.lesson.Exercise;
import wumpus.grid.player.Action;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.words.LessonText;
import wumpus.grid.terminal.words.ProofText;

/** Draws the parts of a lesson: its task, an action that is taken back, and the proof of a right one. */
final class LessonOverlay {
    private LessonOverlay() {}

    static List<Message> task(Exercise exercise) {
        List<Message> words = Message.plain(new LessonText(exercise).explanation());
        exercise.text("task").forEach(task -> words.add(new Message(task, Ink.STRONG)));
        words.addAll(Message.plain(exercise.text("keys")));
        return words;
    }

    static View unproved(View view, Action action, Danger danger) {
        Letters letters = new Letters(danger);
        List<Message> words = Message.plain(LessonText.unproved(view.journal(), action, danger, letters));
        words.set(0, new Message(words.get(0).text(), Ink.DANGER));
        return view.with(letters.on(view.map())).saying(words);
    }

    static View solved(View view, Exercise exercise, Proof proof) {
        Letters letters = new Letters(Optional.of(proof));
        List<Message> words = new ArrayList<>(List.of(new Message("Right! Here is the proof.", Ink.GOLD)));
        words.addAll(Message.ofProof(new ProofText(proof, letters).lines()));
        words.addAll(Message.plain(exercise.text("after")));
        words.add(new Message(new LessonText(exercise).offer("Press Enter"), Ink.STRONG));
        return view.with(letters.on(view.map())).saying(words).with(KeyLine.SOLVED);
    }
}
