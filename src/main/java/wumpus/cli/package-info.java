/** The commands: options and wiring, and no rules. */
@NullMarked
package wumpus.cli;

import org.jspecify.annotations.NullMarked;
