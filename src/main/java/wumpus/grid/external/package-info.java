/** Someone else's program as a player of the grid game, over JSON lines. See docs/your-agent.md. */
@NullMarked
package wumpus.grid.external;

import org.jspecify.annotations.NullMarked;
