/** All that a player of the grid game may know or do. Nothing here gives access to the cave, the seed or the dice. */
@NullMarked
package wumpus.grid.player;

import org.jspecify.annotations.NullMarked;
