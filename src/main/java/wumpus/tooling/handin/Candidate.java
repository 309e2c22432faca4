package wumpus.tooling.handin;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A program that has been built, and may be the one to grade.
 *
 * @param file the source in which it starts, a script, or what make has made
 * @param parts the other files that were built into it, whether its code names them or not
 * @param folder where it runs
 * @param isLastResort whether to try it only if its file answers in no other way
 */
record Candidate(Path file, List<Path> parts, Path folder, List<String> command, boolean isLastResort) {
    Candidate(Path file, Path folder, List<String> command, boolean isLastResort) {
        this(file, List.of(), folder, command, isLastResort);
    }

    List<Path> files() {
        return Stream.concat(Stream.of(file), parts.stream()).toList();
    }
}
