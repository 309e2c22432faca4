/** The grid game's files. */
@NullMarked
package wumpus.grid.store;

import org.jspecify.annotations.NullMarked;
