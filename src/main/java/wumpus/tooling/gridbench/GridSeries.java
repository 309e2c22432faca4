package wumpus.tooling.gridbench;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import wumpus.console.Shell;
import wumpus.grid.coach.Dealer;
import wumpus.grid.game.Deal;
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
import wumpus.tooling.link.Failure;
import wumpus.tooling.link.Launch;
import wumpus.tooling.link.Program;

/** Games on the grid for some built-in agents, and for outside programs. */
public record GridSeries(SeedRange seeds, Set<GridAgent> agents) implements Series {
    @Override
    public String heading(int games) {
        String what = seeds.drawn().isPresent()
                ? Text.count(games, "game") + " in the drawn cave"
                : Text.count(games, seeds.fair() ? "guess-free cave" : "cave");
        return "Size " + seeds.size() + ", " + what + " from seed " + seeds.firstSeed();
    }

    @Override
    public Report.Subject subject() {
        return Report.Subject.grid(seeds.size());
    }

    @Override
    public long seed(int game) {
        return seeds.firstSeed() + game;
    }

    @Override
    public Map<String, NumberedGames> builtIn() {
        Map<String, NumberedGames> byName = new LinkedHashMap<>();
        for (GridAgent agent : agents) {
            byName.put(Text.word(agent), game -> {
                Deal deal = seeds.deal(game);
                return outcome(deal.start().play(agent.player(deal), Rules.actionCap(seeds.size())));
            });
        }
        return byName;
    }

    @Override
    public void start(Program program) throws IOException {
        ProgramPlayer.greet(program);
    }

    @Override
    public Series from(long firstSeed) {
        return new GridSeries(
                new SeedRange(seeds.size(), firstSeed, seeds.fair(), seeds.drawn(), seeds.arguments()), agents);
    }

    @Override
    public Played play(int game, Program program, Listener transcript) throws IOException {
        ProgramPlayer player = new ProgramPlayer(program, transcript::sent);
        Deal deal = seeds.deal(game);
        Journal journal = deal.start().play(player, Long.MAX_VALUE);
        Optional<Failure> failure = player.finish(journal);
        Outcome outcome = failure.map(how -> Text.word(how.cause()))
                .or(player::resignation)
                .map(cause -> Outcome.lost(cause, journal.turn()))
                .orElseGet(() -> outcome(journal));
        Recording recording = folder -> {
            SavedGame saved = new SavedGame(deal, seeds.options(), journal);
            String name = "size-" + seeds.size() + "-seed-" + deal.seed()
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
        return Shell.self() + " " + seeds.arguments() + " --seed " + seed(game) + (seeds.fair() ? " --fair" : "")
                + " --auto"
                + program.map(Launch::arguments).orElse("");
    }

    @Override
    public boolean isGuessFree(int game) {
        return Dealer.isGuessFree(seeds.deal(game).layout());
    }

    /** Returns how a game ended. If bats dropped the player into a deadly room, the cause of the loss is "bats". */
    private static Outcome outcome(Journal journal) {
        if (!journal.isOver()) {
            return Outcome.lost(Outcome.ACTION_CAP, journal.turn());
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
