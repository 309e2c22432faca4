package wumpus.grid;

import java.util.List;
import java.util.Optional;
import wumpus.chance.Dice;
import wumpus.chance.ScriptedDice;
import wumpus.chance.SplitMix;
import wumpus.grid.cave.Layout;
import wumpus.grid.cavefile.CaveFile;
import wumpus.grid.game.Game;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Player;
import wumpus.grid.player.Position;
import wumpus.grid.session.CurrentGame;
import wumpus.grid.session.Games;
import wumpus.text.BadFileException;

/** Draws caves for tests, and plays short scripts in them. */
public final class Caves {
    /** The options of {@code wumpus 6}. */
    public static final GameOptions CLASSIC = new GameOptions(false, true);

    private Caves() {}

    public static Layout layout(String map) {
        try {
            return CaveFile.parse("test map", map);
        } catch (BadFileException e) {
            throw new AssertionError(e);
        }
    }

    /** Starts a game in a drawn cave, with every roll of the dice given. */
    public static Game game(String map, int... rolls) {
        return new Game(layout(map), new ScriptedDice(rolls));
    }

    /** Plays a script in which n, e, s and w are moves, and N, E, S and W are shots. */
    public static Journal play(Game game, String script) {
        script.replace(" ", "").chars().forEach(letter -> {
            Direction direction = Direction.ALL.get("nesw".indexOf(Character.toLowerCase(letter)));
            game.apply(Character.isUpperCase(letter) ? Action.shoot(direction) : Action.move(direction));
        });
        return game.journal();
    }

    /** Names a room as people do, from 1. */
    public static Position room(int row, int column) {
        return new Position(row - 1, column - 1);
    }

    /** Returns the true cave, a line for each row. */
    public static String map(Game game) {
        int size = game.journal().size();
        StringBuilder map = new StringBuilder();
        for (int index = 0; index < size * size; index++) {
            char symbol = game.symbolAt(Position.numbered(index, size));
            map.append(symbol == ' ' ? '.' : symbol).append(index % size == size - 1 ? '\n' : ' ');
        }
        return map.toString();
    }

    /** Returns a player who mostly walks, and sometimes shoots, at random. */
    public static Player wanderer(long seed) {
        Dice dice = new SplitMix(seed);
        return journal -> {
            Direction direction = dice.pick(Direction.ALL);
            return Optional.of(dice.chance(1, 6) ? Action.shoot(direction) : Action.move(direction));
        };
    }

    /** Returns everything that a journal tells, for comparing two of them. */
    public static List<Observation> observations(Journal journal) {
        return journal.from(0).stream().map(Journal::now).toList();
    }

    /** Returns a game that stays at a journal, for a screen that looks at nothing hidden. */
    public static CurrentGame open(Journal journal) {
        return Games.stoppedAt(journal);
    }
}
