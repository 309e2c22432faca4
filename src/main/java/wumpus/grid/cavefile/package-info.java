/** Reads a cave that someone has drawn, in an editor or a spreadsheet. */
@NullMarked
package wumpus.grid.cavefile;

import org.jspecify.annotations.NullMarked;
