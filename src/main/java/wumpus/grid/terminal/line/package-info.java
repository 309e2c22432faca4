/** Line mode: the game as plain lines, for pipes, scripts and IDE consoles. */
@NullMarked
package wumpus.grid.terminal.line;

import org.jspecify.annotations.NullMarked;
