/** Reads lines of limited length, and helps to word messages. It does not depend on either game. */
@NullMarked
package wumpus.text;

import org.jspecify.annotations.NullMarked;
