package wumpus.cli;

import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wumpus.grid.coach.Pilot;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Level;
import wumpus.grid.player.Puzzle;
import wumpus.grid.session.Session;
import wumpus.text.BadFileException;

/** {@code daily}: plays the puzzle of a day. */
@Command(
        name = "daily",
        description = "Play today's puzzles, the same for everyone: a warm-up, then an expert.",
        footer = "%n" + BaseCommand.EXAMPLE + "daily")
final class DailyCommand extends BaseCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "YYYY-MM-DD",
            converter = Converters.Day.class,
            description = "Default: today.")
    private LocalDate day = LocalDate.now(ZoneId.systemDefault());

    @Option(
            names = "--level",
            paramLabel = "expert",
            converter = Converters.DailyLevel.class,
            description = "Go straight to the day's expert puzzle, without the warm-up.")
    private @Nullable Level level;

    @Option(names = "--auto", description = "Watch the AI play, with its reasons.")
    private boolean auto;

    @Mixin
    private DisplayOptions display;

    @Mixin
    private NewGameOptions game;

    @Override
    public Integer call() throws BadFileException, IOException {
        GameOptions options = new GameOptions(
                false, game.notes(), Optional.of(level == null ? Puzzle.daily(day) : Puzzle.expertDaily(day)));

        try (Session session =
                display.open(stdio(), game.saver(stdio()), auto ? Optional.of(Pilot.ai()) : Optional.empty())) {
            session.playDaily(options);
        }
        return ExitCode.OK;
    }
}
