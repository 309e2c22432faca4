package wumpus.grid.session;

import java.util.Optional;
import wumpus.grid.coach.Coach;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.lesson.Exercise;
import wumpus.grid.lesson.Lessons;
import wumpus.grid.player.Action;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Visits;
import wumpus.grid.store.Annotation;
import wumpus.grid.store.SavedGame;

/** Leads through the lessons. It plays only what can be proved, and saves nothing. */
final class Tutor {
    private final Frontend frontend;
    private final boolean debug;
    private final Coach coach = new Coach();

    Tutor(Frontend frontend, boolean debug) {
        this.frontend = frontend;
        this.debug = debug;
    }

    /** Goes from one lesson to the last. Returns false if the player quits. */
    boolean teach(int firstLesson) {
        for (Exercise exercise : Lessons.EXERCISES) {
            if (exercise.lesson() >= firstLesson && !(isSolved(exercise) && frontend.showSolved())) {
                return false;
            }
        }
        return true;
    }

    private boolean isSolved(Exercise exercise) {
        Deal deal = Deal.first(exercise.cave(), 0);
        Game game = deal.start();
        exercise.opening().forEach(game::apply);
        Journal start = game.journal();
        OpenGame open = new OpenGame(
                new SavedGame(deal, new GameOptions(true, true), start)
                        .with(new Annotation.Marked(0, start.rope(), Optional.of(Mark.ROPE))),
                GameView.Origin.of(Optional.of(exercise), debug),
                Saver.in(Optional.empty()));
        frontend.begin(open, false);
        Driver driver = new Driver(frontend, Optional.empty());
        return hasMadeProgress(start, open.play(journal -> {
            if (hasMadeProgress(start, journal)) {
                return Optional.empty();
            }
            Optional<Action> action = driver.choose(journal);
            while (action.isPresent() && coach.prove(journal, action.get()).isEmpty()) {
                action = driver.chooseAgain(journal, action.get());
            }
            return action;
        }));
    }

    private static boolean hasMadeProgress(Journal start, Journal now) {
        return now.now().arrows() < start.now().arrows()
                || Visits.of(start).latest(now.now().room()).isEmpty();
    }
}
