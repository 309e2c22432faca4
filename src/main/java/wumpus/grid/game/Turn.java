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

/** Carries out one action. Events act through it, and it collects what the player will be told. */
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
    private boolean wumpusFled;

    /** Starts from the state in the last observation. */
    Turn(Cave cave, Dice dice, Position rope, Observation before) {
        this.cave = cave;
        this.dice = dice;
        this.rope = rope;
        this.room = before.room();
        this.arrows = before.arrows();
        this.hasGold = before.hasGold();
        this.wumpusAlive = before.wumpusAlive();
    }

    /**
     * Plays an action that the rules allow, and returns what the player is told. It changes the cave, so call it once.
     */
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

    /** Tells whether the action made the Wumpus flee. */
    boolean wumpusFled() {
        return wumpusFled;
    }

    /** Puts the player in a room, to meet the event there if it has one. */
    private void enter(Position destination) {
        room = destination;
        cave.room(room).event().ifPresent(event -> event.encounter(this));
    }

    /** Fires an arrow. The shot counts as a miss unless it kills the Wumpus. */
    private void shoot(Direction direction) {
        arrows--;
        news = News.MISSED;
        for (Position crossed : room.lineOfFire(direction, cave.size())) {
            Optional<Event> event = cave.room(crossed).event();
            if (event.isPresent() && event.get().meetArrow(this)) {
                break;
            }
        }
        if (news == News.MISSED) {
            miss();
        }
    }

    /** Ends the game if the Wumpus is alive and no arrows are left. Otherwise every event hears the miss. */
    private void miss() {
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
    public Position playerRoom() {
        return room;
    }

    @Override
    public void carryPlayer(Position destination) {
        liftedFrom.add(room);
        enter(destination);
    }

    @Override
    public void giveGold() {
        hasGold = true;
        news = News.TOOK_GOLD;
    }

    @Override
    public void killPlayer(Ending death) {
        ending = death;
    }

    @Override
    public void reportKill() {
        wumpusAlive = false;
        news = News.HIT;
    }

    @Override
    public void noteFlight() {
        wumpusFled = true;
    }
}
