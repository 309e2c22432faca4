/** Plays numbered games on threads and reports the tally. It knows nothing of either game. */
@NullMarked
package wumpus.tooling.bench;

import org.jspecify.annotations.NullMarked;
