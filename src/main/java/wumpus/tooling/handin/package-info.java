/** Turns a download of handed-in work into programs that are ready to run, one for each student. */
@NullMarked
package wumpus.tooling.handin;

import org.jspecify.annotations.NullMarked;
