package wumpus.cli;

import java.nio.file.Path;
import java.util.List;
import wumpus.grid.cave.Layout;
import wumpus.grid.cavefile.CaveFile;
import wumpus.grid.coach.Dealer;
import wumpus.grid.coach.proof.CaveLevels;
import wumpus.grid.player.Level;
import wumpus.text.BadFileException;
import wumpus.text.Text;

/** Reads the file of {@code --cave}, which must agree with the other options. */
final class DrawnCave {
    private DrawnCave() {}

    /** Returns the cave, if it has each of the given sizes, and with {@code fair} needs no guess. */
    static Layout read(Path file, List<Integer> sizes, boolean fair) throws BadFileException {
        Layout layout = CaveFile.read(file);
        for (int size : sizes) {
            if (size != layout.size()) {
                throw new BadFileException(
                        file.toString(), "this cave has size " + layout.size() + ", but SIZE is " + size);
            }
        }
        if (fair && !Dealer.isGuessFree(layout)) {
            throw new BadFileException(file.toString(), "this cave forces a guess, so it cannot be played with --fair");
        }
        return layout;
    }

    /** Rejects a cave of another level. The message gives its real level. */
    static void checkLevel(Path file, Layout layout, Level level) throws BadFileException {
        List<Level> real = CaveLevels.levels(layout);
        if (!real.contains(level)) {
            String truth = !real.isEmpty()
                    ? "is " + Text.list(real.stream().map(Text::word).toList(), "and")
                    : Dealer.isGuessFree(layout) ? "needs more than the three rules" : "forces a guess";
            throw new BadFileException(
                    file.toString(), "this cave " + truth + ", so it cannot be played at that --level");
        }
    }
}
