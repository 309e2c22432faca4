package wumpus.grid.cave;

import wumpus.grid.player.Percept;

/** The gold, which the player picks up on entering its room. */
final class Gold extends Event {
    @Override
    public Percept percept() {
        return Percept.GLIMMER;
    }

    @Override
    public char symbol() {
        return 'G';
    }

    @Override
    public void encounter(Scene scene) {
        scene.cave().remove(this);
        scene.giveGold();
    }
}
