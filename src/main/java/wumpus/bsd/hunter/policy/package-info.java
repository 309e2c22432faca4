/** The hunters: each chooses an order from the map and its odds. */
@NullMarked
package wumpus.bsd.hunter.policy;

import org.jspecify.annotations.NullMarked;
