/** Seeded dice: all chance in either game comes from a seed through these. */
@NullMarked
package wumpus.chance;

import org.jspecify.annotations.NullMarked;
