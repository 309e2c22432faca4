package wumpus.bench;

import java.io.IOException;
import java.util.Optional;

/**
 * One agent's run.
 *
 * @param seconds this run's own wall time
 * @param failure what ended it early, if something outside did
 */
public record Row(String agent, Tally tally, double seconds, Optional<IOException> failure) {}
