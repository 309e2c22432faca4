/** The commands: options, wiring and the terms of a benchmark. The rules of the games are elsewhere. */
@NullMarked
package wumpus.cli;

import org.jspecify.annotations.NullMarked;
