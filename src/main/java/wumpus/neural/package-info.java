/** The small neural network with which each AI weighs what it has worked out. It knows nothing of either game. */
@NullMarked
package wumpus.neural;

import org.jspecify.annotations.NullMarked;
