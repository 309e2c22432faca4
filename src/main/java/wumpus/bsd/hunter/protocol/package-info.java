/** Turns what {@code wump} says into facts, and orders into what it reads. */
@NullMarked
package wumpus.bsd.hunter.protocol;

import org.jspecify.annotations.NullMarked;
