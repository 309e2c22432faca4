/** Text exchange with a process or a socket, in which nothing waits or grows without limit. */
@NullMarked
package wumpus.link;

import org.jspecify.annotations.NullMarked;
