package wumpus.grid.bench;

import wumpus.bench.Contestant;
import wumpus.bench.Outcome;
import wumpus.console.Shell;
import wumpus.grid.coach.Dealer;
import wumpus.grid.game.Deal;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Player;
import wumpus.text.Text;

/** The games of one size in a benchmark: game i is the one that seed {@code firstSeed + i} deals. */
public record SeedRange(int size, long firstSeed, boolean fair) {

    /** Returns the heading for so many games. */
    String heading(int games) {
        return "Size " + size + ", " + Text.count(games, fair ? "guess-free cave" : "cave") + " from seed " + firstSeed;
    }

    /** Deals a numbered game. */
    Deal deal(int game) {
        return Dealer.deal(size, firstSeed + game, options());
    }

    /** Returns the options that these games are dealt and saved with. */
    GameOptions options() {
        return new GameOptions(fair, true);
    }

    /** Lets a player play a deal, up to the cap on actions. */
    Journal play(Deal deal, Player player) {
        return deal.start().play(player, 20L * size * size + 200);
    }

    /** Returns a built-in agent's attempt at these games. */
    Contestant contestant(GridAgent agent) {
        return game -> {
            Deal deal = deal(game);
            return outcome(play(deal, agent.player(deal)));
        };
    }

    /** Returns the command that shows the AI playing a numbered game. */
    String replay(int game) {
        return Shell.self() + " " + size + " --seed " + (firstSeed + game) + (fair ? " --fair" : "") + " --auto";
    }

    /** Names how a game went. A death at the end of a flight is put down to the bats. */
    static Outcome outcome(Journal journal) {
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
