/** The rules of a turn, and the loop that asks a player for one turn after another. */
@NullMarked
package wumpus.grid.game;

import org.jspecify.annotations.NullMarked;
