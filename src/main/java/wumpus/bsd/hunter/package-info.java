/** Plays BSD {@code wump} from its text alone: the parser, the map, the odds and the agents. See docs/bsd.md. */
@NullMarked
package wumpus.bsd.hunter;

import org.jspecify.annotations.NullMarked;
