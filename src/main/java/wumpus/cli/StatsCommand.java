package wumpus.cli;

import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import wumpus.grid.history.History;
import wumpus.grid.history.StateFolder;
import wumpus.grid.history.Stats;
import wumpus.grid.terminal.words.StatsJson;
import wumpus.grid.terminal.words.StatsText;
import wumpus.text.BadFileException;

/** {@code stats}: prints the player's statistics. */
@Command(
        name = "stats",
        description = "Show your days in a row, your streak and your times.",
        footer = "%n" + BaseCommand.EXAMPLE + "stats")
final class StatsCommand extends BaseCommand {
    @Option(names = "--json", description = "Print them as one JSON object.")
    private boolean json;

    @Override
    public Integer call() throws BadFileException {
        StateFolder folder = stateFolder();
        Stats stats = Stats.of(
                new History(folder.list(Optional.empty(), stdio()::printMessage).results()),
                folder.now().toLocalDate());
        (json ? List.of(StatsJson.of(stats)) : StatsText.lines(stats)).forEach(stdio().out()::println);
        return ExitCode.OK;
    }
}
