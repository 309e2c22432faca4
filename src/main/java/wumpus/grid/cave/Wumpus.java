package wumpus.grid.cave;

import java.util.List;
import wumpus.grid.player.Ending;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;

/** Eats whoever walks in, dies by an arrow, and usually flees from a miss. */
final class Wumpus extends Event {
    @Override
    public Percept percept() {
        return Percept.STENCH;
    }

    @Override
    public char symbol() {
        return 'W';
    }

    @Override
    public void encounter(Scene scene) {
        scene.killHer(Ending.EATEN);
    }

    @Override
    public boolean meetArrow(Scene scene) {
        scene.remove(this);
        return true;
    }

    @Override
    public void hearMiss(Scene scene) {
        if (scene.dice().chance(3, 4)) {
            List<Position> refuges = scene.cave().emptyRooms();
            refuges.remove(scene.herRoom());
            scene.move(this, scene.dice().pick(refuges));
        }
    }
}
