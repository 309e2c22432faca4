/** One person's games, one after another: the loop of same cave, new cave or quit, with saving. */
@NullMarked
package wumpus.grid.session;

import org.jspecify.annotations.NullMarked;
