package wumpus.tooling.handin;

import java.nio.file.Path;
import java.util.List;

/**
 * One way to start a program of a submission.
 *
 * @param file the source in which it starts, a script, or a program built by make
 * @param folder where it runs
 * @param isFallback whether to try it only after all other ways to start the file have failed
 */
record EntryPoint(Path file, Path folder, List<String> command, boolean isFallback) {}
