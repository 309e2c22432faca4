/** Records: the text of saved games, and the locked file that holds it. */
@NullMarked
package wumpus.grid.store;

import org.jspecify.annotations.NullMarked;
