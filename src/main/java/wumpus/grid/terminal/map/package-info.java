/** Draws the map of the cave: rooms, notes and walls. */
@NullMarked
package wumpus.grid.terminal.map;

import org.jspecify.annotations.NullMarked;
