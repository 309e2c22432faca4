package wumpus.tooling.bench;

import java.nio.file.Path;
import java.util.Optional;
import wumpus.tooling.link.Launch;

/**
 * An outside program in a benchmark.
 *
 * @param warningPrefix what goes before each warning, to say whose program it is about
 * @param log its own folder for logs, if they are kept
 * @param records where to save its lost games, if anywhere
 */
public record Entrant(String name, String warningPrefix, Launch launch, Optional<Path> log, Optional<Path> records) {}
