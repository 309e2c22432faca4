package wumpus.cli;

import picocli.CommandLine.Command;

/** {@code bsd}: groups the commands for the BSD game. */
@Command(
        name = "bsd",
        description = "Hunt in, play or serve the BSD game wump.",
        subcommands = {HuntCommand.class, BsdPlayCommand.class, ServeCommand.class},
        footer = "%nExample: java -jar wumpus.jar bsd hunt --built-in")
final class BsdCommand extends BaseCommand {
    @Override
    public Integer call() {
        throw refusal("bsd needs a command: hunt, play or serve");
    }
}
