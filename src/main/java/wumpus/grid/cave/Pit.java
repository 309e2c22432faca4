package wumpus.grid.cave;

import wumpus.grid.player.Ending;
import wumpus.grid.player.Percept;

/** A pit, which kills the player on entering its room. */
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
