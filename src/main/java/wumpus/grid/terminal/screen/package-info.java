/** The full screen: single keys and colour, on JLine. Only {@code Screen} and {@code Keys} touch the terminal. */
@NullMarked
package wumpus.grid.terminal.screen;

import org.jspecify.annotations.NullMarked;
