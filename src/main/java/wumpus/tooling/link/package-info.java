/** Exchanges text with a process or a socket. Every wait has a time limit, and every reply a size limit. */
@NullMarked
package wumpus.tooling.link;

import org.jspecify.annotations.NullMarked;
