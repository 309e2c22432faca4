/** The agents that play the grid, from the journal alone. See docs/grid-ai.md. */
@NullMarked
package wumpus.grid.agent;

import org.jspecify.annotations.NullMarked;
