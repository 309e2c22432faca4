package wumpus.grid.terminal.map;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import wumpus.grid.Caves;
import wumpus.grid.game.Game;
import wumpus.grid.player.Journal;

class NotesTest {
    private final Game game = Caves.game("""
            . . . B
            G * W .
            . P . .
            P . . B
            """, 3);
    private final Notes notes = Notes.of(game.journal());

    @Test
    void aStenchGoesStaleAfterAMissAndIsFreshAgainOnceSmelled() {
        assertThat(noteAfter("n")).isEqualTo("%~$");
        assertThat(noteAfter("N")).isEqualTo("?~$");
        assertThat(noteAfter("s")).isEqualTo("%~$");
    }

    @Test
    void aStenchAndAGlimmerOutlastTheKillAndTheGoldButNotInLineMode() {
        assertThat(noteAfter("neS")).isEqualTo("%~$");
        assertThat(notes.about(game.journal()).scripted(Caves.room(2, 2))).isEqualTo("~$");
        assertThat(noteAfter("wwse")).isEqualTo("%~$");
        assertThat(notes.about(game.journal()).scripted(Caves.room(2, 2))).isEqualTo("~");
    }

    @Test
    void theShotTheGoldsRoomAndARoomFirstEnteredAfterTheKillAreNoted() {
        Notes known = notes.about(Caves.play(game, "neSwws"));
        assertThat(known.in(Caves.room(2, 3))).isEqualTo("-");
        assertThat(known.in(Caves.room(2, 1))).isEqualTo("/=");
        assertThat(known.in(Caves.room(1, 2))).isEmpty();
    }

    @Test
    void batsThatThePlayerHasMetAreNoted() {
        Journal journal = Caves.play(Caves.game("""
                * B . .
                . . . .
                . . . G
                P P W B
                """, 3), "e");

        assertThat(Notes.of(journal).in(Caves.room(1, 2))).isEqualTo("&");
        assertThat(Notes.of(journal).scripted(Caves.room(1, 2))).isEqualTo("b");
    }

    @Test
    void anEarlierPageGetsItsOwnNotes() {
        Journal start = game.journal();
        noteAfter("neS");
        assertThat(notes.about(start).in(Caves.room(2, 2))).isEqualTo("%~$");
        assertThat(notes.about(start).visited(Caves.room(1, 2))).isFalse();
    }

    private String noteAfter(String script) {
        return notes.about(Caves.play(game, script)).in(Caves.room(2, 2));
    }
}
