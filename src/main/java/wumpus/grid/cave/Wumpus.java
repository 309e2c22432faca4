package wumpus.grid.cave;

import java.util.List;
import wumpus.grid.player.Ending;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;
import wumpus.grid.player.Rules;

/** The Wumpus eats a player who walks in. An arrow kills it, and a miss usually makes it flee to another room. */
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
        scene.killPlayer(Ending.EATEN);
    }

    @Override
    public boolean meetArrow(Scene scene) {
        scene.cave().remove(this);
        scene.reportKill();
        return true;
    }

    @Override
    public void hearMiss(Scene scene) {
        if (scene.dice().chance(Rules.FLEES_TIMES, Rules.FLEES_OUT_OF)) {
            List<Position> freeRooms = scene.cave().emptyRooms();
            freeRooms.remove(scene.playerRoom());
            if (!freeRooms.isEmpty()) {
                scene.cave().place(this, scene.dice().pick(freeRooms));
                scene.noteFlight();
            }
        }
    }
}
