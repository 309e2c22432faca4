/**
 * How a person plays the grid game. This package holds what the two front ends share: their interface, the notes, the
 * drawing of the map and the sentences. The front ends are in {@code line} and {@code screen}.
 */
@NullMarked
package wumpus.grid.terminal;

import org.jspecify.annotations.NullMarked;
