/** Plays the programs of a class, and prints the sheet of grades. */
@NullMarked
package wumpus.tooling.grading;

import org.jspecify.annotations.NullMarked;
