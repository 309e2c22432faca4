package wumpus.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code bsd}: groups the commands for the BSD game. */
@Command(
        name = "bsd",
        description = "Hunt in, play or serve the BSD game wump.",
        subcommands = {HuntCommand.class, BsdPlayCommand.class, ServeCommand.class},
        footer = {"", "Example: java -jar wumpus.jar bsd hunt --built-in"})
final class BsdCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Override
    public void run() {
        throw new Arguments(command).refusal("bsd needs a command: hunt, play or serve");
    }
}
