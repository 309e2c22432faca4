package wumpus.grid.session;

import java.util.Optional;
import wumpus.grid.coach.Coach;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.history.Preferences;
import wumpus.grid.lesson.Exercise;
import wumpus.grid.lesson.Lessons;
import wumpus.grid.player.Action;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Visits;
import wumpus.grid.store.Annotation;
import wumpus.grid.store.SavedGame;

/** Runs the lessons. It accepts only actions that can be proved, and saves no game. */
final class Tutor {
    private final Frontend frontend;
    private final Preferences preferences;
    private final boolean debug;
    private final Coach coach = new Coach();

    Tutor(Frontend frontend, Preferences preferences, boolean debug) {
        this.preferences = preferences;
        this.frontend = frontend;
        this.debug = debug;
    }

    /** Goes from one lesson to the last, or until the player leaves. Returns what the player wants then. */
    Next teach(int firstLesson) {
        for (Exercise exercise : Lessons.EXERCISES) {
            if (exercise.lesson() < firstLesson) {
                continue;
            }
            Driver driver = new Driver(frontend, Optional.empty());
            if (!isSolved(exercise, driver)) {
                return driver.leftFor();
            }
            if (Lessons.endsItsLesson(exercise)) {
                preferences.setDone(exercise.lesson());
            }
            Optional<Next> instead = frontend.showSolved();
            if (instead.isPresent()) {
                return instead.get();
            }
        }
        return new Next.Today();
    }

    private boolean isSolved(Exercise exercise, Driver driver) {
        Deal deal = Deal.first(exercise.cave(), 0);
        Game game = deal.start();
        exercise.opening().forEach(game::apply);
        Journal start = game.journal();
        CurrentGame open = new CurrentGame(
                new SavedGame(deal, new GameOptions(true, true), start)
                        .with(new Annotation.Marked(0, start.rope(), Optional.of(Mark.ROPE))),
                GameView.Origin.of(Optional.of(exercise), debug),
                Saver.in(Optional.empty()),
                preferences);
        frontend.begin(open, false);
        return hasMadeProgress(
                start,
                open.play(
                        journal -> {
                            if (hasMadeProgress(start, journal)) {
                                return Optional.empty();
                            }
                            Optional<Action> action = driver.choose(journal);
                            while (action.isPresent()
                                    && coach.prove(journal, action.get()).isEmpty()) {
                                action = driver.chooseAgain(journal, action.get());
                            }
                            return action;
                        },
                        driver::chooser));
    }

    private static boolean hasMadeProgress(Journal start, Journal now) {
        return now.now().arrows() < start.now().arrows()
                || Visits.of(start).latest(now.room()).isEmpty();
    }
}
