package wumpus.tooling.gridbench;

import java.nio.file.Path;
import java.util.Optional;
import wumpus.console.Shell;
import wumpus.grid.cave.Layout;
import wumpus.grid.coach.Dealer;
import wumpus.grid.game.Deal;
import wumpus.grid.player.GameOptions;

/**
 * The caves of a benchmark. Game i uses seed {@code firstSeed + i}, for its luck and, unless the cave is drawn in a
 * file, for its cave.
 *
 * @param arguments the command-line arguments that select these caves, without the seed
 */
public record SeedRange(int size, long firstSeed, boolean fair, Optional<Layout> drawn, String arguments) {
    /** Returns the caves that seeds deal, guess-free if {@code fair}. */
    public static SeedRange dealt(int size, long firstSeed, boolean fair) {
        return new SeedRange(size, firstSeed, fair, Optional.empty(), String.valueOf(size));
    }

    /** Returns one cave from a file, with the luck of each seed. */
    public static SeedRange drawn(Path file, Layout layout, long firstSeed, boolean fair) {
        return new SeedRange(layout.size(), firstSeed, fair, Optional.of(layout), "--cave " + Shell.quote(file));
    }

    Deal deal(int game) {
        return drawn.isPresent()
                ? Deal.first(drawn.get(), firstSeed + game)
                : Dealer.deal(size, firstSeed + game, options());
    }

    /** Returns the options that these games are dealt and saved with. */
    GameOptions options() {
        return new GameOptions(fair, true);
    }
}
