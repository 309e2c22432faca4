/** Plain text in and out: lines of bounded length, and wording helpers that know nothing of either game. */
@NullMarked
package wumpus.text;

import org.jspecify.annotations.NullMarked;
