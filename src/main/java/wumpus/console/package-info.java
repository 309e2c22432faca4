/** The process's own console: its standard streams, and commands in the notation of its shell. */
@NullMarked
package wumpus.console;

import org.jspecify.annotations.NullMarked;
