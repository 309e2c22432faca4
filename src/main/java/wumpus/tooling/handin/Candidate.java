package wumpus.tooling.handin;

import java.nio.file.Path;
import java.util.List;

/**
 * A program that has been built, and may be the one to grade.
 *
 * @param file the source in which it starts, a script, or what make has made
 * @param folder where it runs
 * @param isLastResort whether to try it only if its file answers in no other way
 */
record Candidate(Path file, Path folder, List<String> command, boolean isLastResort) {
    Candidate(Path file, Path folder, List<String> command) {
        this(file, folder, command, false);
    }
}
