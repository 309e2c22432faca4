/** Someone else's program as a player of the grid game, over JSON lines. See docs/your-agent.md. */
@NullMarked
package wumpus.tooling.gridprogram;

import org.jspecify.annotations.NullMarked;
