package wumpus.grid.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wumpus.chance.Seeds;
import wumpus.grid.Caves;
import wumpus.grid.coach.Pilot;
import wumpus.grid.game.Deal;
import wumpus.grid.history.Preferences;
import wumpus.grid.history.StateFolder;
import wumpus.grid.store.Annotation;
import wumpus.grid.store.RecordFile;
import wumpus.grid.store.SavedGame;
import wumpus.grid.terminal.line.LineMode;
import wumpus.text.BadFileException;

class SessionTest {
    private static final Deal DEAL = Deal.first(Caves.layout("""
            * . G .
            . . . .
            W . . B
            . P P B
            """), 1);

    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    @Test
    void theSameCaveIsANewTryAndANewCaveHasTheNextSeed() throws Exception {
        Path file = folder.resolve("games.txt");
        play("s s same s s new n e s w", Optional.empty(), Saver.to(file));
        assertThat(RecordFile.read(file).games())
                .extracting(SavedGame::deal)
                .containsExactly(DEAL, DEAL.again(), Deal.of(4, Seeds.after(1)));
    }

    @Test
    void aResumedGameOffersNoSeedAsItsCaveMayHaveBeenDrawn() throws Exception {
        StringWriter out = new StringWriter();
        Frontend lines = new LineMode(new StringReader(""), new PrintWriter(out), warnings::add, false);
        try (Session session = new Session(
                lines, Optional.empty(), Saver.in(Optional.empty()), new Preferences(Optional.empty()), false)) {
            session.play(
                    SavedGame.fresh(DEAL, Caves.CLASSIC)
                            .with(new Annotation.Marked(0, Caves.room(4, 4), Optional.empty())),
                    Optional.empty());
        }
        assertThat(out.toString()).contains("Left after").doesNotContain("Same cave:");
    }

    @Test
    void nothingIsSavedBeforeThePlayersFirstMove() {
        play("help", Optional.empty(), inFolder(folder));
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aGameThatTheAiPlaysIsNotSavedUnasked() {
        assertThat(play("", Optional.of(Pilot.ai()), inFolder(folder))).contains("You win!");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFailureToSaveIsToldOnceAndTheGameGoesOn() throws Exception {
        Path blocked = Files.createFile(folder.resolve("blocked"));
        assertThat(play("e w e", Optional.empty(), inFolder(blocked)))
                .contains("Left after 3 turns.")
                .doesNotContain("resume");
        assertThat(warnings).singleElement().asString().startsWith("cannot save to");
    }

    @Test
    void theRecordIsFreeByTheTimeThatThePlayerIsToldToResumeIt() throws Exception {
        StateFolder state = new StateFolder(folder, InstantSource.system());
        List<Boolean> resumable = new ArrayList<>();
        PrintWriter out = new PrintWriter(new StringWriter()) {
            @Override
            public void println(String line) {
                if (line.contains("Go on: ")) {
                    try (Saver other = inFolder(folder)) {
                        resumable.add(other.resumeNewest(state, warnings::add).isPresent());
                    } catch (BadFileException e) {
                        throw new AssertionError(e);
                    }
                }
            }
        };
        try (Session session = new Session(
                new LineMode(new StringReader("e"), out, warnings::add, false),
                Optional.empty(),
                inFolder(folder),
                new Preferences(Optional.empty()),
                false)) {
            session.play(SavedGame.fresh(DEAL, Caves.CLASSIC), Optional.empty());
        }
        assertThat(resumable).containsExactly(true);
    }

    private static Saver inFolder(Path path) {
        return Saver.in(Optional.of(new StateFolder(path, InstantSource.system())));
    }

    private String play(String words, Optional<Pilot> pilot, Saver saver) {
        StringWriter out = new StringWriter();
        Frontend lines =
                new LineMode(new StringReader(words.replace(' ', '\n')), new PrintWriter(out), warnings::add, false);
        try (Session session = new Session(lines, pilot, saver, new Preferences(Optional.empty()), false)) {
            session.play(SavedGame.fresh(DEAL, Caves.CLASSIC), Optional.empty());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString();
    }
}
