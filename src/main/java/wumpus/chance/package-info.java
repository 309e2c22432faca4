/** Seeded dice. Everything random in both games comes from a seed through these classes. */
@NullMarked
package wumpus.chance;

import org.jspecify.annotations.NullMarked;
