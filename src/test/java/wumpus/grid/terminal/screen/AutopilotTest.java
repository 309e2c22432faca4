package wumpus.grid.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import wumpus.grid.Caves;
import wumpus.grid.coach.Pilot;
import wumpus.grid.game.Deal;
import wumpus.grid.session.Saver;
import wumpus.grid.store.SavedGame;

class AutopilotTest {
    private static final SavedGame GAME = SavedGame.fresh(Deal.first(Caves.layout("""
            * . G .
            . . . .
            W . . B
            . P P B
            """), 1), Caves.CLASSIC);

    private final ScriptedScreen screen = new ScriptedScreen();

    @Test
    void theAiPlaysATurnEachTimeItsTimeRunsOut() {
        assertThat(watch("~~", Pilot.ai())).startsWith("Left after 2 turns.");
        assertThat(screen.frames()).allMatch(frame -> frame.contains("AI: "));
    }

    @Test
    void aStepPlaysOneTurnAndPauses() {
        assertThat(watch("s", Pilot.ai())).startsWith("Left after 1 turn.");
        assertThat(screen.last()).contains("PAUSED");
    }

    @Test
    void afterThePlayerTakesOverTheKeysPlayAndTheWinIsNotClean() {
        assertThat(watch("t sddaa", Pilot.ai())).startsWith("Won in 5 turns.");
        assertThat(screen.frames().get(1)).contains("The game is yours.");
        assertThat(screen.last()).contains("playing.").doesNotContain("CLEAN");
    }

    @Test
    void aProgramThatFailsPausesTheGameAndShowsItsRemarks() {
        watch("", journal -> new Pilot.Choice(Optional.empty(), Optional.empty(), List.of("Traceback")));
        assertThat(screen.last()).contains("or take over.", "Traceback", "PAUSED");
    }

    private String watch(String keys, Pilot pilot) {
        return screen.type(keys).play(GAME, Optional.of(pilot), Saver.in(Optional.empty()));
    }

    @Test
    void onlyAStepThatIsNotObviouslySafeGetsAProof() {
        watch("~".repeat(30), Pilot.ai());
        assertThat(screen.frames().get(0)).contains("AI: ").doesNotContain("is safe");
        assertThat(screen.frames()).anyMatch(frame -> frame.contains("must hit"));
    }
}
