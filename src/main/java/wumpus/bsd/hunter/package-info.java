/** Plays BSD {@code wump} from its text alone. See docs/bsd-hunter.md. */
@NullMarked
package wumpus.bsd.hunter;

import org.jspecify.annotations.NullMarked;
