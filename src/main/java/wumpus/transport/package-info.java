/** A text connection to another program, with limits of time. Both games and the tooling use it. */
@NullMarked
package wumpus.transport;

import org.jspecify.annotations.NullMarked;
