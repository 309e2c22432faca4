package wumpus.cli;

import picocli.CommandLine.Command;

/** {@code bsd}: groups the commands for the BSD game. */
@Command(
        name = "bsd",
        description = "The BSD game wump: hunt in it, measure your agent, play or serve it.",
        subcommands = {HuntCommand.class, BsdBenchCommand.class, BsdPlayCommand.class, ServeCommand.class},
        footer = "%n" + BaseCommand.EXAMPLE + "bsd hunt --built-in")
final class BsdCommand extends BaseCommand {
    @Override
    public Integer call() {
        throw refusal("bsd needs a command: hunt, bench, play or serve");
    }
}
