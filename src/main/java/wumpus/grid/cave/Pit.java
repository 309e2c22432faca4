package wumpus.grid.cave;

import wumpus.grid.player.Ending;
import wumpus.grid.player.Percept;

/** Kills whoever walks in. */
final class Pit extends Event {
    @Override
    public Percept percept() {
        return Percept.BREEZE;
    }

    @Override
    public char symbol() {
        return 'P';
    }

    @Override
    public void encounter(Scene scene) {
        scene.killPlayer(Ending.FELL);
    }
}
