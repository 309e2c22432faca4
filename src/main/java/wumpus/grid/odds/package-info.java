/** What a journal says of each room: exact odds, over all the caves that fit it. See docs/grid-ai.md. */
@NullMarked
package wumpus.grid.odds;

import org.jspecify.annotations.NullMarked;
