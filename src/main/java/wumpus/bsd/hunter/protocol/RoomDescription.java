package wumpus.bsd.hunter.protocol;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What {@code wump} says about the room that the player is in. */
public record RoomDescription(
        int room, int arrows, boolean rustle, boolean draft, boolean stench, List<Integer> exits) {
    private static final Pattern ROOM =
            Pattern.compile("You are in room (\\d{1,9}) of the cave, and have (-?\\d{1,9}) arrow");
    private static final Pattern TUNNELS = Pattern.compile("There are tunnels to rooms ([\\d\\s,and]{1,400})\\.");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

    /** Reads the room that a reply describes, checking it against the game's counts. */
    public static RoomDescription parse(String text, Banner banner) throws UnreadableException {
        Matcher room = ROOM.matcher(text);
        Matcher tunnels = TUNNELS.matcher(text);
        if (!room.find() || !tunnels.find(room.end())) {
            throw new UnreadableException("it asked for a move without describing a room");
        }
        int number = Integer.parseInt(room.group(1));
        List<Integer> exits = NUMBER.matcher(tunnels.group(1))
                .results()
                .map(exit -> Integer.valueOf(exit.group()))
                .toList();
        IntPredicate exists = other -> other >= 1 && other <= banner.rooms();
        if (!exists.test(number)
                || exits.size() != banner.tunnels()
                || !exits.stream().allMatch(exists::test)) {
            throw new UnreadableException("room " + number + " with tunnels to " + exits + " does not fit its counts");
        }
        String senses = text.substring(room.end(), tunnels.start());
        return new RoomDescription(
                number,
                Integer.parseInt(room.group(2)),
                senses.contains("*rustle*"),
                senses.contains("*whoosh*"),
                senses.contains("*sniff*"),
                exits);
    }
}
