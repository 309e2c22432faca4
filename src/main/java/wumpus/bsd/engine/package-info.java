/** A built-in {@code wump}: the same game and the same dialogue as the BSD program, and a server for it. */
@NullMarked
package wumpus.bsd.engine;

import org.jspecify.annotations.NullMarked;
