package wumpus.grid.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import wumpus.grid.Caves;
import wumpus.grid.coach.Dealer;
import wumpus.grid.game.Deal;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Level;
import wumpus.grid.player.Puzzle;
import wumpus.grid.session.Saver;
import wumpus.grid.store.SavedGame;

class KeptLeapsTest {
    private final ScriptedScreen screen = new ScriptedScreen();

    @Test
    void aLuckyGuessGetsNoRemarkOfALeap() {
        play(Puzzle.expertDaily(LocalDate.of(2027, 1, 7)), "x", "c3", "");
        assertThat(screen.last()).contains("That was a risk").doesNotContain("Leap ");
    }

    @Test
    void aCountClearsEveryRoomThatItRulesOutAndExploreGoesOn() {
        play(Puzzle.daily(LocalDate.of(2026, 12, 30)), "cx", "f6", "x");
        List<String> frames = screen.frames();
        assertThat(frames.get(frames.size() - 2)).contains("Leap 1: counted the pits", "No leaps left");
        assertThat(screen.last()).doesNotContain("You: f6", "Leap 2");
        assertThat(Frames.room(screen.last(), "f4")).isEmpty();
    }

    @Test
    void aLeapKeepsOnlyItsOwnIdeaSoTheNextLeapIsStillThePlayers() {

        SavedGame game = SavedGame.fresh(Deal.first(Caves.layout("""
                . . . . . .
                . . . B . .
                . . * . W P
                . . . . . .
                . . . P B .
                . . . . . G
                """), 1), Caves.CLASSIC.with(Puzzle.of(Level.EXPERT)));
        screen.type("cxhh\r dxhh\rxx").play(game, Optional.empty(), Saver.in(Optional.empty()));
        assertThat(screen.frames().get(0)).contains("5 leaps left");
        assertThat(screen.last()).contains("4 leaps left", "Leap 1: ", "No new room is obviously safe");
    }

    /** Plays some keys in a daily, then walks to a room with the pointer, and plays more keys. */
    private void play(Puzzle daily, String before, String room, String after) {
        GameOptions options = Caves.CLASSIC.with(daily);
        String point = "gwwwwwaaaaa" + "d".repeat(room.charAt(0) - 'a') + "s".repeat(room.charAt(1) - '1') + "\r";
        screen.type(before + point + after)
                .play(
                        SavedGame.fresh(Dealer.deal(6, Dealer.seedOf(daily.day().orElseThrow()), options), options),
                        Optional.empty(),
                        Saver.in(Optional.empty()));
    }
}
