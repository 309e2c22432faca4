/** The cave: its rooms, the events in them, and how they are dealt. */
@NullMarked
package wumpus.grid.cave;

import org.jspecify.annotations.NullMarked;
