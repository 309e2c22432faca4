package wumpus.grid.session;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wumpus.grid.Caves;
import wumpus.grid.agent.Planner;
import wumpus.grid.coach.Dealer;
import wumpus.grid.history.History;
import wumpus.grid.history.Preferences;
import wumpus.grid.history.StateFolder;
import wumpus.grid.history.Stats;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Level;
import wumpus.grid.player.Puzzle;
import wumpus.grid.store.RecordFile;
import wumpus.grid.store.SavedGame;
import wumpus.grid.terminal.line.LineMode;

/** A state folder and a clock, at which a test plays in line mode as a person at a terminal would. */
final class Desk implements InstantSource {
    final List<String> warnings = new ArrayList<>();
    private final Path path;
    private LocalDateTime now = LocalDateTime.of(2027, 1, 4, 12, 0);

    Desk(Path path) {
        this.path = path;
    }

    @Override
    public Instant instant() {
        return now.atZone(ZoneId.systemDefault()).toInstant();
    }

    StateFolder folder() {
        return new StateFolder(path, this);
    }

    void skipDays(int days) {
        now = now.plusDays(days);
    }

    Puzzle warmUp() {
        return Puzzle.daily(now.toLocalDate());
    }

    Stats stats() {
        return Stats.of(
                new History(folder().list(Optional.empty(), warnings::add).results()), now.toLocalDate());
    }

    /** Runs {@code daily}. See {@link #open} for the script. */
    String daily(Puzzle puzzle, String script) throws IOException {
        StringWriter out = new StringWriter();
        try (Session session = open(script, out, saver())) {
            session.playDaily(Caves.CLASSIC.with(puzzle));
        }
        return out.toString();
    }

    String play(SavedGame game, String script) {
        return play(game, script, saver());
    }

    String resume(Path file, String script) throws Exception {
        Saver saver = saver();
        return play(saver.resume(RecordFile.read(file), true).orElseThrow(), script, saver);
    }

    private Saver saver() {
        return Saver.in(Optional.of(folder()));
    }

    /** Returns the records, in the order of their names. */
    List<Path> records() throws IOException {
        try (Stream<Path> files = Files.list(path)) {
            return files.filter(file -> !file.endsWith("results.txt")).sorted().toList();
        }
    }

    static SavedGame easy(long seed) {
        GameOptions options = Caves.CLASSIC.with(Puzzle.of(Level.EASY));
        return SavedGame.fresh(Dealer.deal(6, seed, options), options);
    }

    static SavedGame fresh(Puzzle daily) {
        GameOptions options = Caves.CLASSIC.with(daily);
        return SavedGame.fresh(Dealer.deal(6, Dealer.seedOf(daily.day().orElseThrow()), options), options);
    }

    static SavedGame won(SavedGame game) {
        return game.at(game.deal().start().play(new Planner(), 1_000));
    }

    /** Returns the script that wins a game with no risk, from one turn up to another or the end. */
    static String moves(SavedGame game, int first, int last) {
        return won(game).journal().from(first).stream()
                .filter(page -> page.turn() <= last)
                .map(page -> page.lastAction() + ",")
                .collect(Collectors.joining());
    }

    static String win(SavedGame game) {
        return moves(game, 1, 1_000);
    }

    private String play(SavedGame game, String script, Saver saver) {
        StringWriter out = new StringWriter();
        try (Session session = open(script, out, saver)) {
            session.play(game, Optional.empty());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString();
    }

    /** Commas part the lines of a script. A line such as +90 lets that many seconds pass. */
    private Session open(String script, StringWriter out, Saver saver) {
        Deque<String> lines = new ArrayDeque<>(List.of(script.split(",", 0)));
        now = now.plusSeconds(1);
        Reader in = new Reader() {
            @Override
            public int read(char[] buffer, int offset, int length) {
                while (!lines.isEmpty() && lines.element().startsWith("+")) {
                    now = now.plusSeconds(Long.parseLong(lines.remove()));
                }
                if (lines.isEmpty()) {
                    return -1;
                }
                String line = lines.remove() + "\n";
                line.getChars(0, line.length(), buffer, offset);
                return line.length();
            }

            @Override
            public void close() {}
        };
        return new Session(
                new LineMode(in, new PrintWriter(out), warnings::add, false),
                Optional.empty(),
                saver,
                new Preferences(Optional.empty()),
                false);
    }
}
