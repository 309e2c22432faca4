/** The commands: options and wiring, and nothing else. */
@NullMarked
package wumpus.cli;

import org.jspecify.annotations.NullMarked;
