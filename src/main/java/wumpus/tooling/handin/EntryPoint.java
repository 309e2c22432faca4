package wumpus.tooling.handin;

import java.nio.file.Path;
import java.util.List;

/**
 * One way to start a program of a submission.
 *
 * @param file the source in which it starts, a script, or what make has made
 * @param folder where it runs
 * @param isFallback whether to try it only if its file plays in no other way
 */
record EntryPoint(Path file, Path folder, List<String> command, boolean isFallback) {}
