/** Turns a download of submissions into programs that are ready to run, one for each student. */
@NullMarked
package wumpus.tooling.handin;

import org.jspecify.annotations.NullMarked;
