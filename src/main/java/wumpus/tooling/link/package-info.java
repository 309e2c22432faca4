/** Runs outside programs, perhaps in a sandbox, and talks to them or to a socket. Every wait has a time limit, and every reply a size limit. */
@NullMarked
package wumpus.tooling.link;

import org.jspecify.annotations.NullMarked;
