package wumpus.handin;

import java.nio.file.Path;
import java.util.List;

/**
 * A program that has been built, and may be the one to grade.
 *
 * @param file the source in which it starts, or what make has made
 * @param folder where it runs
 */
record Candidate(Path file, Path folder, List<String> command) {}
