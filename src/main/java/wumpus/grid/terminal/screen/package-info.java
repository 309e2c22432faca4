/** The full screen: single keys and colour, on JLine. Views only draw on a canvas, which {@code Screen} paints. */
@NullMarked
package wumpus.grid.terminal.screen;

import org.jspecify.annotations.NullMarked;
