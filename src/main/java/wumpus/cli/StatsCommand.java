package wumpus.cli;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import wumpus.grid.session.History;
import wumpus.grid.session.Stats;
import wumpus.grid.store.BadFileException;
import wumpus.grid.store.Past;
import wumpus.grid.store.StateFolder;
import wumpus.grid.terminal.words.StatsJson;
import wumpus.grid.terminal.words.StatsText;

/** {@code stats}: prints the player's figures. */
@Command(
        name = "stats",
        description = "Show your days in a row, your streak and your times.",
        footer = "%n" + BaseCommand.EXAMPLE + "stats")
final class StatsCommand extends BaseCommand {
    @Option(names = "--json", description = "Print them as one JSON object.")
    private boolean json;

    @Override
    public Integer call() throws BadFileException {
        StateFolder folder = StateFolder.ofUser(stdio().environment());
        Past past = folder.past();
        past.damaged().forEach(stdio()::complain);
        Stats stats = Stats.of(new History(past.results()), folder.now().toLocalDate());
        (json ? List.of(StatsJson.of(stats)) : StatsText.lines(stats)).forEach(stdio().out()::println);
        return ExitCode.OK;
    }
}
