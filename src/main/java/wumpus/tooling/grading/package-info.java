/** Runs outside programs for {@code bench}: it measures one command, or grades the submissions of a class. */
@NullMarked
package wumpus.tooling.grading;

import org.jspecify.annotations.NullMarked;
