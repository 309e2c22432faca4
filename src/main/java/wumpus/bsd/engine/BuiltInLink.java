package wumpus.bsd.engine;

import java.time.Duration;
import java.util.List;
import wumpus.chance.Dice;
import wumpus.transport.Link;

/** Lets a hunter play the built-in game through text alone, exactly as it plays the real program. */
public final class BuiltInLink implements Link {
    private final Dialogue dialogue;
    private String reply;

    public BuiltInLink(Settings settings, Dice dice) {
        dialogue = new Dialogue(settings, dice);
        reply = dialogue.opening();
    }

    @Override
    public void send(String line, Duration timeout) {
        reply = dialogue.answer(line);
    }

    @Override
    public String receive(List<String> endings, Duration timeout) {
        return reply;
    }

    @Override
    public void close() {}
}
