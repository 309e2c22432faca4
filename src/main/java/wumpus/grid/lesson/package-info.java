/** The lessons for a newcomer. They are data: see {@code lessons.txt} among the resources. */
@NullMarked
package wumpus.grid.lesson;

import org.jspecify.annotations.NullMarked;
