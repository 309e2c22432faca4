/** The hunter's map of the cave, and the odds of pits, bats and the Wumpus in each room. */
@NullMarked
package wumpus.bsd.hunter.belief;

import org.jspecify.annotations.NullMarked;
