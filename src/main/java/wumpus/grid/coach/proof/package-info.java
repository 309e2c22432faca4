/** Proofs, by three rules, that a room is safe or that a shot must hit. See docs/proofs.md. */
@NullMarked
package wumpus.grid.coach.proof;

import org.jspecify.annotations.NullMarked;
