/** The BSD game's opponents and contestants. */
@NullMarked
package wumpus.bsd.bench;

import org.jspecify.annotations.NullMarked;
