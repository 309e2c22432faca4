/** The folder of a player's games, its list of results, and the figures that come from that list. */
@NullMarked
package wumpus.grid.history;

import org.jspecify.annotations.NullMarked;
