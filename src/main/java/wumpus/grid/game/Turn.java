package wumpus.grid.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wumpus.chance.Dice;
import wumpus.grid.cave.Cave;
import wumpus.grid.cave.Event;
import wumpus.grid.cave.Scene;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Ending;
import wumpus.grid.player.News;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percepts;
import wumpus.grid.player.Position;

/** Plays out one action. It is the scene on which events act, and it collects what she gets to know. */
final class Turn implements Scene {
    private final Cave cave;
    private final Dice dice;
    private final Position rope;
    private final List<Position> liftedFrom = new ArrayList<>();
    private Position room;
    private int arrows;
    private boolean hasGold;
    private boolean wumpusAlive;
    private News news = News.NONE;
    private @Nullable Ending ending;
    private boolean somethingMoved;

    /** Sets the scene as the last observation left it. */
    Turn(Cave cave, Dice dice, Position rope, Observation before) {
        this.cave = cave;
        this.dice = dice;
        this.rope = rope;
        this.room = before.room();
        this.arrows = before.arrows();
        this.hasGold = before.hasGold();
        this.wumpusAlive = before.wumpusAlive();
    }

    /** Plays an action that the rules do not refuse, changing the cave, and returns what she is told. Call once. */
    Observation play(Action action) {
        if (action.isShot()) {
            shoot(action.direction());
        } else {
            enter(room.step(action.direction()));
        }
        if (hasGold && !wumpusAlive && room.equals(rope)) {
            ending = Ending.WON;
        }
        Percepts percepts = ending == null ? cave.perceptsAt(room) : Percepts.NONE;
        return new Observation(
                room, liftedFrom, news, percepts, arrows, hasGold, wumpusAlive, Optional.ofNullable(ending));
    }

    /** Tells whether an event changed rooms during this turn. */
    boolean somethingMoved() {
        return somethingMoved;
    }

    private void enter(Position destination) {
        room = destination;
        cave.room(room).event().ifPresent(event -> event.encounter(this));
    }

    private void shoot(Direction direction) {
        arrows--;
        for (Position crossed : room.lineOfFire(direction, cave.size())) {
            Optional<Event> event = cave.room(crossed).event();
            if (event.isPresent() && event.get().meetArrow(this)) {
                news = News.HIT;
                wumpusAlive = false;
                return;
            }
        }
        news = News.MISSED;
        if (arrows == 0 && wumpusAlive) {
            ending = Ending.OUT_OF_ARROWS;
            return;
        }
        for (Event event : cave.events()) {
            event.hearMiss(this);
        }
    }

    @Override
    public Cave cave() {
        return cave;
    }

    @Override
    public Dice dice() {
        return dice;
    }

    @Override
    public Position herRoom() {
        return room;
    }

    @Override
    public void carryHer(Position destination) {
        liftedFrom.add(room);
        enter(destination);
    }

    @Override
    public void giveGold() {
        hasGold = true;
        news = News.TOOK_GOLD;
    }

    @Override
    public void killHer(Ending death) {
        ending = death;
    }

    @Override
    public void move(Event event, Position destination) {
        cave.place(event, destination);
        somethingMoved = true;
    }

    @Override
    public void remove(Event event) {
        cave.remove(event);
    }
}
