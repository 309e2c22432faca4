package wumpus.grid.agent;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wumpus.chance.Dice;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Percepts;
import wumpus.grid.player.Player;
import wumpus.grid.player.Position;

/**
 * The simple agent that students usually write first. The neighbours of a room with no warning are safe. It visits the
 * nearest new safe room, or else a random room next to the safe ones. On a stench, it shoots at a random neighbour that
 * is not known to be safe.
 *
 * <p>One instance plays one game, and must be asked at every turn.
 */
public final class NaivePlayer implements Player {
    private final int size;
    private final Dice dice;
    private final Pathfinder paths;
    private final boolean[] safe;
    private final boolean[] visited;
    private @Nullable Position guess;

    public NaivePlayer(int size, Dice dice) {
        this.size = size;
        this.dice = dice;
        paths = new Pathfinder(size);
        safe = new boolean[size * size];
        visited = new boolean[size * size];
    }

    @Override
    public Optional<Action> choose(Journal journal) {
        Observation now = journal.now();
        learn(now);
        if (now.percepts().has(Percept.STENCH)) {
            return Optional.of(shootAtRandom(now.room()));
        }
        Optional<Route> route = Optional.empty();
        if (now.hasGold() && !now.wumpusAlive()) {
            route = paths.nearest(now.room(), this::isSafe, journal.rope()::equals);
        }
        if (route.isEmpty()) {
            route = paths.nearest(now.room(), this::isSafe, room -> !visited[room.index(size)]);
        }
        return Optional.of(route.orElseGet(() -> routeToGuess(now.room())).firstMove());
    }

    private void learn(Observation now) {
        Position room = now.room();

        if (room.equals(guess) || !now.liftedFrom().isEmpty()) {
            guess = null;
        }
        visited[room.index(size)] = true;
        safe[room.index(size)] = true;
        Percepts percepts = now.percepts();
        if (!percepts.has(Percept.STENCH) && !percepts.has(Percept.WINGS) && !percepts.has(Percept.BREEZE)) {
            for (Position next : room.neighbours(size)) {
                safe[next.index(size)] = true;
            }
        }
    }

    private Action shootAtRandom(Position room) {
        List<Direction> inside = new ArrayList<>(Direction.ALL);
        inside.removeIf(direction -> !room.step(direction).isInside(size));
        List<Direction> notKnownSafe = new ArrayList<>(inside);
        notKnownSafe.removeIf(direction -> isSafe(room.step(direction)));
        return Action.shoot(dice.pick(notKnownSafe.isEmpty() ? inside : notKnownSafe));
    }

    private Route routeToGuess(Position from) {
        if (guess == null) {
            Set<Position> frontier = new LinkedHashSet<>();
            for (Position room : paths.region(from, this::isSafe)) {
                frontier.addAll(room.neighbours(size));
            }
            frontier.removeIf(this::isSafe);
            guess = dice.pick(List.copyOf(frontier));
        }
        Position target = guess;
        return paths.nearest(from, room -> isSafe(room) || room.equals(target), target::equals)
                .orElseThrow();
    }

    private boolean isSafe(Position room) {
        return safe[room.index(size)];
    }
}
