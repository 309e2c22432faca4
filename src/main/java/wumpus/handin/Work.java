package wumpus.handin;

import java.nio.file.Path;
import java.util.Optional;
import wumpus.link.Program;

/**
 * One student's work, ready to be graded.
 *
 * @param launch how to run her program, unless there is a fault
 * @param fault why she has no program to run, or ""
 * @param buildLog a file with all that building said. It does not exist if no program was found.
 */
public record Work(Student student, Optional<Program.Launch> launch, String fault, Path buildLog) {}
