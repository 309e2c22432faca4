/** Sentences: what the rules and the coach have found, in the player's terms. */
@NullMarked
package wumpus.grid.terminal.words;

import org.jspecify.annotations.NullMarked;
