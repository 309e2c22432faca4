/** Exact odds from the journal alone, and the agents that play the grid. See docs/grid-ai.md. */
@NullMarked
package wumpus.grid.agent;

import org.jspecify.annotations.NullMarked;
