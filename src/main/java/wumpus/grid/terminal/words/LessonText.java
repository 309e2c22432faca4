package wumpus.grid.terminal.words;

import java.util.ArrayList;
import java.util.List;
import wumpus.grid.lesson.Exercise;
import wumpus.grid.lesson.Lessons;
import wumpus.grid.player.Action;
import wumpus.grid.player.Journal;

/** What a lesson says, besides the turns and the proofs. */
public record LessonText(Exercise exercise) {
    public String title() {
        return "Lesson " + exercise.lesson() + " of " + Lessons.COUNT + ": " + exercise.title();
    }

    /** Returns the sentences that come before the task. The first lesson also gives the goal of the game. */
    public List<String> explanation() {
        List<String> sentences = new ArrayList<>(exercise.lesson() == 1 ? List.of(RulesText.GOAL) : List.of());
        sentences.addAll(exercise.text("idea"));
        return sentences.isEmpty() ? List.of("Now use the same idea by yourself.") : sentences;
    }

    /** Says why an action is not played. */
    public static String unproved(Journal journal, Action action, RoomNames names) {
        if (action.isShot()) {
            return journal.now().wumpusAlive()
                    ? "That shot is not sure to hit, so it is not played. Try again."
                    : "The Wumpus is dead already. Try a step.";
        }
        return "That step, into " + names.of(journal.room().step(action.direction()))
                + ", is not sure to be safe, so it is not played. Try again.";
    }

    public boolean isLast() {
        return Lessons.EXERCISES.indexOf(exercise) == Lessons.EXERCISES.size() - 1;
    }
}
