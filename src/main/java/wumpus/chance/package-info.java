/** Seeded random numbers, and confidence intervals. */
@NullMarked
package wumpus.chance;

import org.jspecify.annotations.NullMarked;
