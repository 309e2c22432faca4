/** The small neural network that each AI uses to compare its options. It does not depend on either game. */
@NullMarked
package wumpus.neural;

import org.jspecify.annotations.NullMarked;
