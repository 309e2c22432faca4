/** The BSD game as a benchmark: its series of games, and the opponents that a hunter can play. */
@NullMarked
package wumpus.tooling.bsdbench;

import org.jspecify.annotations.NullMarked;
