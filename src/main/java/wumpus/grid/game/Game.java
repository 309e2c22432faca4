package wumpus.grid.game;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import wumpus.chance.Dice;
import wumpus.grid.cave.Cave;
import wumpus.grid.cave.Event;
import wumpus.grid.cave.EventKind;
import wumpus.grid.cave.Layout;
import wumpus.grid.player.Action;
import wumpus.grid.player.Journal;
import wumpus.grid.player.News;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Player;
import wumpus.grid.player.Position;
import wumpus.grid.player.Rules;

/** One game in progress: the true cave, the dice, and the journal of what the player has been told. */
public final class Game {
    private final Cave cave;
    private final Dice dice;
    private final Position rope;
    private Journal journal;
    private boolean wumpusFled;

    /** Starts a game with the player at the rope. */
    public Game(Layout layout, Dice dice) {
        this.cave = new Cave(layout);
        this.dice = dice;
        this.rope = layout.start();
        this.journal = Journal.start(
                layout.size(),
                new Observation(
                        rope,
                        List.of(),
                        News.NONE,
                        cave.perceptsAt(rope),
                        Rules.ARROWS,
                        false,
                        true,
                        Optional.empty()));
    }

    /** Continues the game in a journal. The layout says where everything is now, and must agree with the journal. */
    public Game(Layout layout, Dice dice, Journal journal) {
        this.cave = new Cave(layout);
        this.dice = dice;
        this.rope = journal.rope();
        this.journal = journal;
    }

    /** Returns all that the player has been told so far. */
    public Journal journal() {
        return journal;
    }

    /** Plays one action, unless the rules refuse it, and returns the journal. The game must not be over. */
    public Journal apply(Action action) {
        if (journal.isOver()) {
            throw new IllegalStateException("the game is over");
        }
        if (journal.refusal(action).isEmpty()) {
            Turn turn = new Turn(cave, dice, rope, journal.now());
            journal = journal.then(action, turn.play(action));
            wumpusFled = turn.wumpusFled();
        }
        return journal;
    }

    /** Lets a player act until the game ends, the player leaves, or it has been asked {@code limit} times. */
    public Journal play(Player player, long limit) {
        return play(player, limit, page -> {});
    }

    /** Plays like {@link #play(Player, long)}, and passes the journal to a listener after each action. */
    public Journal play(Player player, long limit, Consumer<Journal> listener) {
        for (long asked = 0; asked < limit && !journal.isOver(); asked++) {
            Optional<Action> action = player.choose(journal);
            if (action.isEmpty()) {
                break;
            }
            listener.accept(apply(action.get()));
        }
        return journal;
    }

    /** Returns the letter of a room's event, or R for the rope, or a space. This is secret from a {@link Player}. */
    public char symbolAt(Position position) {
        Optional<Event> event = cave.room(position).event();
        if (event.isPresent()) {
            return event.get().symbol();
        }
        return position.equals(rope) ? 'R' : ' ';
    }

    /** Returns where everything is now. This is secret from a {@link Player}. */
    public Layout layoutNow() {
        Map<EventKind, List<Position>> events = new EnumMap<>(EventKind.class);
        for (EventKind kind : EventKind.values()) {
            char symbol = kind.create().symbol();
            events.put(
                    kind,
                    cave.eventRooms().stream()
                            .filter(room -> symbolAt(room) == symbol)
                            .toList());
        }
        return new Layout(cave.size(), rope, events);
    }

    /** Tells whether the latest turn made the Wumpus flee. This is secret from a {@link Player}. */
    public boolean wumpusFled() {
        return wumpusFled;
    }
}
