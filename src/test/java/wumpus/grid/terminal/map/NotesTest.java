package wumpus.grid.terminal.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import wumpus.grid.Caves;
import wumpus.grid.game.Game;
import wumpus.grid.player.Journal;
import wumpus.grid.player.JournalCache;
import wumpus.grid.player.Position;

class NotesTest {
    private final Game game = Caves.game("""
            . . . B
            G * W .
            . P . .
            P . . B
            """, 3);
    private final JournalCache<Notes> notes = Notes.cache();

    @Test
    void aStenchGoesStaleAfterAMissAndIsFreshAgainOnceSmelled() {
        assertThat(noteAfter("n")).isEqualTo("%~$");
        assertThat(noteAfter("N")).isEqualTo("?~$");
        assertThat(noteAfter("s")).isEqualTo("%~$");
    }

    @Test
    void aStenchAndAGlimmerOutlastTheKillAndTheGold() {
        assertThat(noteAfter("neS")).isEqualTo("%~$");
        assertThat(noteAfter("wwse")).isEqualTo("%~$");
    }

    @Test
    void theGoldsRoomIsNotedAndASmallWStaysWhereverTheDeadWumpusMayLie() {
        Notes known = notes.at(Caves.play(game, "neSwws"));
        assertThat(Position.all(4))
                .filteredOn(room -> known.known(room).signs().contains(Sign.DEAD_WUMPUS))
                .containsExactly(Caves.room(2, 3));
        assertThat(known.known(Caves.room(2, 1)).signs()).containsExactly(Sign.PLAYER, Sign.TAKEN_GOLD);
    }

    @Test
    void batsThatThePlayerHasMetAreNoted() {
        Journal journal = Caves.play(Caves.game("""
                * B . .
                . . . .
                . . . G
                P P W B
                """, 3), "e");

        assertThat(notes.at(journal).known(Caves.room(1, 2)).signs()).containsExactly(Sign.BATS);
    }

    @Test
    void anEarlierPageGetsItsOwnNotes() {
        Journal start = game.journal();
        noteAfter("neS");
        assertThat(glyphs(notes.at(start))).isEqualTo("%~$");
        assertThat(notes.at(start).known(Caves.room(1, 2)).visited).isFalse();
    }

    private String noteAfter(String script) {
        return glyphs(notes.at(Caves.play(game, script)));
    }

    private static String glyphs(Notes known) {
        return known.known(Caves.room(2, 2)).notes.stream().map(Sign::glyph).collect(Collectors.joining());
    }
}
