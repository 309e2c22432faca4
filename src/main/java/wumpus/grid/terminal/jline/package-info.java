/** Holds the terminal through JLine, and works around its faults. It knows nothing of what the screens show. */
@NullMarked
package wumpus.grid.terminal.jline;

import org.jspecify.annotations.NullMarked;
