package wumpus.grid.coach.proof;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wumpus.grid.coach.proof.Attempt.Claim;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Journal;
import wumpus.grid.player.JournalCache;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;

/**
 * Proves that a room is safe or deadly, or that a shot must hit, in a game that is not over.
 *
 * <p>It tries the rules from the simplest up, until one gives a proof. Then it shortens the proof: it tries to do
 * without each room that the proof uses, the farthest first. Last, it looks for a proof from even fewer rooms nearby.
 */
public final class Prover {
    /** How deep cases may be nested. */
    private static final int MAX_CASE_DEPTH = 3;
    /** A proof that uses more rooms than this rules out most of a large cave, and is not worth shortening. */
    private static final int MOST_ROOMS_TRIMMED = 64;

    private static final int MOST_NEARBY_ROOMS = 14;
    private static final int NEARBY_DISTANCE = 4;
    private static final int LARGEST_SET_TRIED = 3;

    private final JournalCache<Facts> cache = new JournalCache<>(Facts::new, Facts::learn);

    public Candidates candidates(Journal journal) {
        return new Candidates(() -> cache.at(journal));
    }

    /** Looks for a proof that a step is safe, or that a shot must hit. */
    public Optional<Proof> prove(Journal journal, Action action) {
        Position here = journal.room();
        if (action.isShot()) {
            return journal.now().wumpusAlive() ? mustHit(journal, here, action.direction()) : Optional.empty();
        }
        return safe(journal, here.step(action.direction()));
    }

    public Optional<Proof> safe(Journal journal, Position room) {
        return prove(cache.at(journal), new Claim(room, Optional.empty(), Optional.empty()));
    }

    /** Looks for a proof that a room holds the danger that gives off a percept. */
    public Optional<Proof> holds(Journal journal, Position room, Percept percept) {
        Facts facts = cache.at(journal);
        Thing danger = facts.dangers().stream()
                .filter(thing -> thing.percept() == percept)
                .findFirst()
                .orElseThrow();
        return prove(facts, new Claim(room, Optional.empty(), Optional.of(danger)));
    }

    /** Looks for a proof that an arrow must hit. The Wumpus must be alive. */
    public Optional<Proof> mustHit(Journal journal, Position from, Direction direction) {
        return prove(cache.at(journal), new Claim(from, Optional.of(direction), Optional.empty()));
    }

    private static Optional<Proof> prove(Facts facts, Claim claim) {
        for (Rule rule : Rule.values()) {
            for (int depth = rule == Rule.CASES ? 1 : 0; depth <= (rule == Rule.CASES ? MAX_CASE_DEPTH : 0); depth++) {
                Attempt attempt = new Attempt(claim, rule, depth);
                Optional<Proof> proof = attempt.on(facts);
                if (proof.isPresent()) {
                    return Optional.of(trimmed(proof.get(), attempt, facts));
                }
            }
        }
        return Optional.empty();
    }

    private static Proof trimmed(Proof found, Attempt attempt, Facts facts) {
        List<Position> rooms = found.restsOn();
        if (rooms.size() <= 1 || rooms.size() > MOST_ROOMS_TRIMMED) {
            return found;
        }
        Proof best = found;
        for (Position room : rooms.stream()
                .sorted(Comparator.comparingInt(found.room()::distance).reversed())
                .toList()) {
            List<Position> fewer = new ArrayList<>(best.restsOn());
            if (fewer.remove(room)) {
                best = simpler(best, attempt.on(facts.only(fewer)));
            }
        }
        List<Position> nearby = Stream.concat(best.restsOn().stream(), visitedNear(found.room(), facts))
                .distinct()
                .limit(MOST_NEARBY_ROOMS)
                .toList();
        // Proofs by cases are rare and slow, so they skip this last search.
        int largest = attempt.rule() == Rule.CASES ? 0 : LARGEST_SET_TRIED;
        for (int count = 1; count <= largest && count < best.restsOn().size(); count++) {
            best = simpler(best, proveFromSubset(count, nearby, List.of(), attempt, facts));
        }
        return best;
    }

    /** Prefers the proof that uses fewer rooms, unless it mentions more rooms, or as many in more steps. */
    private static Proof simpler(Proof proof, Optional<Proof> other) {
        return other.filter(shorter -> shorter.restsOn().size()
                                < proof.restsOn().size()
                        && shorter.mentioned().size() <= proof.mentioned().size()
                        && (shorter.mentioned().size() < proof.mentioned().size()
                                || shorter.steps().size() <= proof.steps().size()))
                .orElse(proof);
    }

    /** Tries every way to add {@code count} of the rooms to those already chosen, and returns the first proof. */
    private static Optional<Proof> proveFromSubset(
            int count, List<Position> rooms, List<Position> chosen, Attempt attempt, Facts facts) {
        if (count == 0) {
            return attempt.on(facts.only(chosen));
        }
        for (int i = 0; i < rooms.size(); i++) {
            List<Position> more = new ArrayList<>(chosen);
            more.add(rooms.get(i));
            Optional<Proof> proof =
                    proveFromSubset(count - 1, rooms.subList(i + 1, rooms.size()), more, attempt, facts);
            if (proof.isPresent()) {
                return proof;
            }
        }
        return Optional.empty();
    }

    private static Stream<Position> visitedNear(Position centre, Facts facts) {
        return Position.all(2 * NEARBY_DISTANCE + 1).stream()
                .map(offset -> new Position(
                        centre.row() + offset.row() - NEARBY_DISTANCE,
                        centre.column() + offset.column() - NEARBY_DISTANCE))
                .filter(room -> room.isInside(facts.size()) && facts.visited(room))
                .sorted(Comparator.comparingInt(centre::distance));
    }
}
