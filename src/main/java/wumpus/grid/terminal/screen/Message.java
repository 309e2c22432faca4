package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import wumpus.grid.terminal.map.Ink;
import wumpus.text.Text;

/** A sentence or a line of art, with its ink. */
record Message(String text, Ink ink) {

    static List<Message> wrap(List<Message> messages, int width) {
        List<Message> lines = new ArrayList<>();
        for (Message message : messages) {
            for (String line : Text.wrap(message.text(), width)) {
                lines.add(new Message(line, message.ink()));
            }
        }
        return lines;
    }

    static List<Message> plain(List<String> texts) {
        List<Message> messages = new ArrayList<>();
        for (String text : texts) {
            messages.add(new Message(text, Ink.PLAIN));
        }
        return messages;
    }

    /** Returns the lines of a proof, with its conclusion in bold. */
    static List<Message> ofProof(List<String> lines) {
        List<Message> messages = plain(lines.subList(0, lines.size() - 1));
        messages.add(new Message(lines.get(lines.size() - 1), Ink.STRONG));
        return messages;
    }
}
