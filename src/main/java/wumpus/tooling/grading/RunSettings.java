package wumpus.tooling.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import wumpus.console.Stdio;
import wumpus.tooling.bench.Benchmark;
import wumpus.tooling.bench.ProgramGames.Entrant;
import wumpus.tooling.handin.BadFolderException;
import wumpus.tooling.link.Launch;
import wumpus.tooling.link.MachineException;
import wumpus.tooling.link.Relay;
import wumpus.tooling.link.Sandbox;
import wumpus.tooling.link.Tools;
import wumpus.tooling.link.Workspace;

/** How to run outside programs, and where to keep their logs and the records of their lost games. */
public record RunSettings(
        Launch launch, boolean sandboxed, boolean startsWump, Optional<Path> logs, Optional<Path> records) {
    private static final String OWN_NAME = "command";

    /** Plays the command of the launch beside the built-in agents. */
    public void measure(Benchmark benchmark) throws IOException, InterruptedException {
        Stdio stdio = benchmark.runner().stdio();
        try (Workspace workspace = sandboxed || startsWump ? new Workspace(stdio.environment()) : null) {
            Launch ready = workspace == null ? launch : launchWith(workspace);
            if (workspace != null && sandboxed) {
                Tools tools = new Tools(stdio.environment());
                Sandbox box = new Sandbox(
                        tools,
                        tools.forCommand(launch.command()),
                        launch.command(),
                        workspace,
                        "Leave out --sandbox to run without it.");
                ready = ready.inside(
                        Optional.of(new Sandbox.View(box, Path.of("").toAbsolutePath(), Sandbox.Access.READ)));
            }
            Optional<Path> log =
                    logs.map(folder -> unused(folder, List.of(OWN_NAME), stdio).resolve(OWN_NAME));
            benchmark.play(new Entrant(OWN_NAME, "", ready, log, records));
        }
    }

    /** Returns the launch, with a relay in the workspace if the programs start {@code wump} themselves. */
    Launch launchWith(Workspace workspace) {
        if (!startsWump) {
            return launch;
        }
        try {
            new Relay(workspace).close();
        } catch (MachineException e) {
            throw new BadFolderException(String.valueOf(e.getMessage()));
        }
        return launch.startingWump(workspace);
    }

    /** Returns a folder in which none of the names is taken: the given one, or else a new one inside it. */
    static Path unused(Path folder, Collection<String> names, Stdio stdio) {
        if (names.stream().map(folder::resolve).noneMatch(Files::exists)) {
            return folder;
        }
        int run = 2;
        while (Files.exists(folder.resolve("run-" + run))) {
            run++;
        }
        stdio.printMessage(folder + " holds an earlier run, so this one is saved in " + folder.resolve("run-" + run));
        return folder.resolve("run-" + run);
    }
}
