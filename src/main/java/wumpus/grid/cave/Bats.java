package wumpus.grid.cave;

import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;

/** Bats carry the player to a random other room. The bats stay where they are. */
final class Bats extends Event {
    @Override
    public Percept percept() {
        return Percept.WINGS;
    }

    @Override
    public char symbol() {
        return 'B';
    }

    @Override
    public void encounter(Scene scene) {
        int size = scene.cave().size();
        int here = scene.playerRoom().index(size);
        int other = scene.dice().below(size * size - 1);
        scene.carryPlayer(Position.numbered(other < here ? other : other + 1, size));
    }
}
