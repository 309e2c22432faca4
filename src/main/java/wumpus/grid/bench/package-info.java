/** The grid game's contestants, and the caves that they lost. */
@NullMarked
package wumpus.grid.bench;

import org.jspecify.annotations.NullMarked;
