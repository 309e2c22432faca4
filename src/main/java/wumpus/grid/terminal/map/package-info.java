/** Drawing: rooms, notes and walls as inked characters. */
@NullMarked
package wumpus.grid.terminal.map;

import org.jspecify.annotations.NullMarked;
