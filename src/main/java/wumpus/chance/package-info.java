/** Seeded dice: the only source of chance in either game. */
@NullMarked
package wumpus.chance;

import org.jspecify.annotations.NullMarked;
