/** Judges caves and games by what a player can know. */
@NullMarked
package wumpus.grid.coach;

import org.jspecify.annotations.NullMarked;
