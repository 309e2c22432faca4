/** The grid game as a benchmark: its built-in agents and its series of caves. */
@NullMarked
package wumpus.tooling.gridbench;

import org.jspecify.annotations.NullMarked;
