package wumpus.cli;

import java.io.IOException;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import wumpus.grid.lesson.Lessons;
import wumpus.grid.session.Next;
import wumpus.grid.session.Saver;
import wumpus.grid.session.Session;

/** {@code learn}: plays the lessons. */
@Command(
        name = "learn",
        description = "Learn the game in a few short lessons.",
        footer = "%n" + BaseCommand.EXAMPLE + "learn")
final class LearnCommand extends BaseCommand {
    @Parameters(arity = "0..1", paramLabel = "N", description = "The lesson to start at. Default: 1.")
    private String lesson = "1";

    @Mixin
    private DisplayOptions display;

    @Override
    public Integer call() throws IOException {
        int first = number("the lesson", lesson, 1, Lessons.COUNT);
        try (Session session =
                display.open(stdio(), Saver.in(NewGameOptions.autosaveFolder(stdio())), Optional.empty())) {
            session.goOn(new Next.Lessons(first));
        }
        return ExitCode.OK;
    }
}
