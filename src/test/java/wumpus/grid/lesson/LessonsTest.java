package wumpus.grid.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import wumpus.chance.ScriptedDice;
import wumpus.grid.coach.Coach;
import wumpus.grid.coach.proof.Candidates;
import wumpus.grid.coach.proof.LeapsMade;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.player.Action;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Position;
import wumpus.grid.player.Visits;

class LessonsTest {
    /** The ideas of lessons 4, 5 and 6. */
    private static final List<LooseRules.Idea> IDEAS = List.of(LooseRules.Idea.values());

    static List<Exercise> exercises() {
        return Lessons.EXERCISES;
    }

    @Test
    void thereAreSixAndTheLastFourHaveASecondPositionWithNoExplanation() {
        assertThat(exercises().stream()
                        .map(exercise ->
                                exercise.lesson() + (exercise.text("idea").isEmpty() ? "b" : "")))
                .containsExactly("1", "2", "2", "3", "3b", "4", "4b", "5", "5b", "6", "6b");
        assertThat(exercises().get(exercises().size() - 1).lesson()).isEqualTo(Lessons.COUNT);
        assertThat(exercises()).allMatch(exercise -> exercise.showsCandidates() == (exercise.lesson() >= 4));
        assertThat(exercises().stream().flatMap(exercise -> exercise.text("idea").stream()))
                .allMatch(idea -> idea.split("\\. ", -1).length <= 2);
    }

    @ParameterizedTest
    @MethodSource("exercises")
    void anExerciseNeedsTheIdeaOfItsLessonAndNoLaterOne(Exercise exercise) {
        Journal journal = position(exercise);
        int taught = Math.max(0, exercise.lesson() - 3);
        assertThat(new LooseRules(journal, Set.copyOf(IDEAS.subList(0, taught))).progress())
                .isNotEmpty();
        if (taught > 0) {
            Set<LooseRules.Idea> allOthers = EnumSet.complementOf(EnumSet.of(IDEAS.get(taught - 1)));
            assertThat(new LooseRules(journal, allOthers).progress()).isEmpty();
        }
    }

    @ParameterizedTest
    @MethodSource("exercises")
    void oneActionSolvesAnExerciseAndTheHintGivesIt(Exercise exercise) {
        Journal journal = position(exercise);
        Coach coach = new Coach();
        Action action = coach.hint(journal).advice().action();
        Position next = journal.room().step(action.direction());
        assertThat(coach.prove(journal, action)).isPresent();
        assertThat(action.isShot()).isEqualTo(exercise.lesson() == 2);
        assertThat(Visits.of(journal).latest(next)).isEmpty();
        assertThat(Visits.of(journal).isObviouslySafe(next)).isEqualTo(exercise.lesson() == 1);
    }

    private static Journal position(Exercise exercise) {
        Game game = new Game(exercise.cave(), new ScriptedDice());
        exercise.opening().forEach(game::apply);
        assertThat(game.journal().turn()).isEqualTo(exercise.opening().size());
        return game.journal();
    }

    @Test
    void noOpeningHasMadeTheLeapOfItsLessonAlready() {
        for (Exercise exercise : Lessons.EXERCISES) {
            Game game = Deal.first(exercise.cave(), 0).start();
            exercise.opening().forEach(game::apply);
            Candidates candidates = new LeapsMade().candidates(game.journal());
            assertThat(Position.all(4).stream()
                            .anyMatch(room -> candidates.isOnTheEdge(room)
                                    && candidates.in(room).isEmpty()))
                    .as(exercise.title())
                    .isEqualTo(exercise.lesson() == 1 || exercise.lesson() == 3);
        }
    }
}
