package wumpus.tooling.gridbench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.apache.commons.io.function.IOFunction;
import wumpus.console.Shell;
import wumpus.grid.cave.Layout;
import wumpus.grid.coach.Dealer;
import wumpus.grid.game.Deal;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Rules;
import wumpus.grid.store.Annotation;
import wumpus.grid.store.RecordWriter;
import wumpus.grid.store.SavedGame;
import wumpus.text.Text;
import wumpus.tooling.bench.NumberedGames;
import wumpus.tooling.bench.Outcome;
import wumpus.tooling.bench.Report;
import wumpus.tooling.bench.Series;
import wumpus.tooling.gridprogram.ProgramPlayer;
import wumpus.tooling.link.Launch;
import wumpus.tooling.link.Program;
import wumpus.transport.Failure;

/**
 * Games on the grid. Game i uses seed {@code firstSeed + i} for its random events and, by default, for its cave.
 * @param drawn a cave from a file, which all the games use instead
 * @param arguments the command-line arguments that select these caves, without the seed
 */
public record GridSeries(
        int size, long firstSeed, boolean fair, Optional<Layout> drawn, String arguments, Set<GridAgent> agents)
        implements Series {
    /** Returns games in caves generated from the seeds. If {@code fair}, each can be won without a guess. */
    public static GridSeries dealt(int size, long firstSeed, boolean fair, Set<GridAgent> agents) {
        return new GridSeries(size, firstSeed, fair, Optional.empty(), String.valueOf(size), agents);
    }

    /** Returns games that all use one cave from a file. Only the random events differ between seeds. */
    public static GridSeries drawn(Path file, Layout cave, long firstSeed, boolean fair, Set<GridAgent> agents) {
        return new GridSeries(cave.size(), firstSeed, fair, Optional.of(cave), "--cave " + Shell.quote(file), agents);
    }

    @Override
    public String heading(int games) {
        String what = drawn.isPresent()
                ? Text.count(games, "game") + " in the drawn cave"
                : Text.count(games, fair ? "guess-free cave" : "cave");
        return "Size " + size + ", " + what + " from seed " + firstSeed;
    }

    @Override
    public Report.Subject subject() {
        return new Report.Subject(OptionalInt.of(size), "", firstSeed);
    }

    @Override
    public String simpleAgent() {
        return Text.word(GridAgent.NAIVE);
    }

    @Override
    public Map<String, NumberedGames> builtIn() {
        Map<String, NumberedGames> byName = new LinkedHashMap<>();
        for (GridAgent agent : agents) {
            byName.put(Text.word(agent), game -> {
                Deal deal = deal(game);
                return outcome(deal.start().play(agent.player(deal), Rules.actionCap(size)));
            });
        }
        return byName;
    }

    @Override
    public void start(Program program) throws IOException {
        ProgramPlayer.greet(program);
    }

    @Override
    public Series from(long otherSeed) {
        return new GridSeries(size, otherSeed, fair, drawn, arguments, agents);
    }

    @Override
    public Played play(int game, Program program, Listener transcript) throws IOException {
        ProgramPlayer player = new ProgramPlayer(program, transcript::sent);
        Deal deal = deal(game);
        Journal journal = deal.start().play(player, Long.MAX_VALUE);
        Optional<Failure> failure = player.finish(journal);
        Outcome outcome = failure.map(how -> Text.word(how.cause()))
                .or(player::resignation)
                .map(cause -> Outcome.lost(cause, journal.turn()))
                .orElseGet(() -> outcome(journal));
        IOFunction<Path, String> recording = folder -> {
            SavedGame saved = new SavedGame(deal, new GameOptions(fair, true), journal);
            String name = "size-" + size + "-seed-" + deal.seed()
                    + player.habit().map(habit -> "-capped-" + Text.word(habit)).orElse("");
            try (RecordWriter writer = RecordWriter.in(folder, () -> name)) {
                writer.write(player.habit()
                        .map(habit -> saved.with(new Annotation.Capped(journal.turn(), habit)))
                        .orElse(saved));
                return Shell.self() + " review " + Shell.quote(writer.path());
            }
        };
        return new Played(outcome, failure, player.warning(), Optional.of(recording));
    }

    @Override
    public String replay(int game, Optional<Launch> program) {
        return Shell.self() + " " + arguments + " --seed " + seed(game) + (fair ? " --fair" : "")
                + " --auto"
                + program.map(Launch::arguments).orElse("");
    }

    @Override
    public boolean isGuessFree(int game) {
        return Dealer.isGuessFree(deal(game).layout());
    }

    private Deal deal(int game) {
        return drawn.isPresent()
                ? Deal.first(drawn.get(), seed(game))
                : Dealer.deal(size, seed(game), new GameOptions(fair, true));
    }

    /** Returns how a game ended. If bats dropped the player into a deadly room, the cause of the loss is "bats". */
    private static Outcome outcome(Journal journal) {
        if (!journal.isOver()) {
            return Outcome.lost(Text.word(Failure.Cause.ACTION_CAP), journal.turn());
        }
        boolean dropped = !journal.now().liftedFrom().isEmpty();
        return switch (journal.now().ending().orElseThrow()) {
            case WON -> Outcome.won(journal.turn());
            case FELL -> Outcome.lost(dropped ? "bats" : "pit", journal.turn());
            case EATEN -> Outcome.lost(dropped ? "bats" : "wumpus", journal.turn());
            case OUT_OF_ARROWS -> Outcome.lost("arrows", journal.turn());
        };
    }
}
