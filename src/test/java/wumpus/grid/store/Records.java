package wumpus.grid.store;

import java.io.IOException;
import java.nio.file.Path;
import wumpus.grid.Caves;
import wumpus.grid.agent.Planner;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Journal;

/** Writes records for tests. */
public final class Records {
    private Records() {}

    /** Returns a game in which a wanderer takes a few turns and the AI then finishes. */
    public static SavedGame played(int size, long seed) {
        Deal deal = Deal.of(size, seed);
        Game game = deal.start();
        game.play(Caves.wanderer(seed), 6);
        return new SavedGame(deal, new GameOptions(false, seed % 2 == 0), game.play(new Planner(), 1_000));
    }

    /** Writes games to a new file, turn by turn. */
    public static Path write(Path file, SavedGame... games) throws IOException {
        try (RecordWriter writer = RecordWriter.to(file)) {
            for (SavedGame game : games) {
                for (Journal page : game.journal().from(1)) {
                    writer.write(game.at(page));
                }
            }
        }
        return file;
    }
}
