package wumpus.bsd.engine;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wumpus.text.Text;

/**
 * All the text of the game. Programs read it, so these parts match {@code wump} exactly: the prompts, the banner, the
 * room descriptions, markers such as *thwock!*, and the first words of other messages. The rest is our own.
 */
final class Script {
    static final String ASK_INSTRUCTIONS = "Instructions? (y-n) ";
    static final String ASK_COMMAND = "Move or shoot? (m-s) ";
    static final String ASK_ROOM = "To which room do you wish to move? ";
    static final String ASK_AGAIN = "\nCare to play another game? (y-n) ";
    static final String ASK_SAME_CAVE = "In the same cave? (y-n) ";
    static final String YES_OR_NO = "I don't understand your answer; please enter 'y' or 'n'!\n";
    static final String UNKNOWN_COMMAND = "I don't understand!\n";
    static final String ROOM_TOO_LOW = "Sorry, but we're constrained to rooms that count from 1.\n";
    static final String ROOM_TOO_HIGH = "What?  The cave surely has no room with that number.\n";
    static final String NO_PATH = "The arrow falls to the ground at your feet!\n";
    static final String ONE_GAME = "This server plays one game per connection. Connect again for another.\n";

    static final String INSTRUCTIONS = """

            Welcome to the game of Hunt the Wumpus.
            A Wumpus sleeps in a cave of numbered rooms. Kill it with a crooked arrow.

              m 7        walk through a tunnel to room 7
              s 7 12 3   shoot through rooms 7 and 12 into room 3
              q          quit

            Some tunnels are one-way. A draft means that an exit leads to a pit, and a
            rustle that one leads to bats, who drop you anywhere. You smell the Wumpus
            from one or two tunnels away.

            An arrow hits only in the room where it stops, even if that is yours. It is
            sure to fly three rooms, and may fly five. Misses, and walking into walls,
            can make the Wumpus move. Do not run out of arrows.
            """;

    private Script() {}

    /** Returns the opening text, with the numbers of rooms, tunnels, hazards and arrows. */
    static String banner(Settings settings) {
        return "\nYou're in a cave with " + settings.rooms() + " rooms and " + settings.tunnels()
                + " tunnels leading from each room.\nThere are " + Text.count(settings.bats(), "bat") + " and "
                + Text.count(settings.pits(), "pit") + " scattered throughout the cave, and your\nquiver holds "
                + settings.arrows() + " custom super anti-evil Wumpus arrows.  Good luck.\n";
    }

    /** Lists every room's tunnels, for {@code --debug}. */
    static String map(Settings settings, Tunnels tunnels) {
        return IntStream.rangeClosed(1, settings.rooms())
                .mapToObj(room -> "Debug: room " + room + " leads to " + numbers(tunnels.from(room)) + ".\n")
                .collect(Collectors.joining("", "\n", ""));
    }

    /** Says where everything is, for {@code --debug}. */
    static String secrets(WumpGame.Secrets secrets) {
        return "\nDebug: Wumpus in " + secrets.wumpus() + "; pits in " + numbers(secrets.pits()) + "; bats in "
                + numbers(secrets.bats()) + ".";
    }

    private static String numbers(Collection<Integer> rooms) {
        return rooms.isEmpty() ? "none" : rooms.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }

    static String room(WumpGame.Sight sight) {
        List<Integer> exits = sight.exits();
        int last = exits.size() - 1;
        return "\nYou are in room " + sight.room() + " of the cave, and have " + Text.count(sight.arrows(), "arrow")
                + " left.\n"
                + (sight.rustle() ? "*rustle* *rustle* (must be bats nearby)\n" : "")
                + (sight.draft() ? "*whoosh* (I feel a draft from some pits).\n" : "")
                + (sight.stench() ? "*sniff* (I can smell the evil Wumpus nearby!)\n" : "")
                + "There are tunnels to rooms " + numbers(exits.subList(0, last)) + ", and " + exits.get(last) + ".\n";
    }

    /** Describes what happened after a command, and how the game ended if it did. */
    static String story(List<Happening> happenings, Optional<Result> result) {
        return happenings.stream().map(Script::tell).collect(Collectors.joining())
                + result.map(Script::ending).orElse("");
    }

    private static String tell(Happening happening) {
        if (happening instanceof Happening.Astray arrow) {
            return "*thunk*  The arrow can't find a way from " + arrow.from() + " to " + arrow.wanted()
                    + " and flys randomly\ninto room " + arrow.landed() + "!\n";
        }
        return switch ((Happening.Plain) happening) {
            case BUMPED -> "*Oof!*  (You hit the wall)\n";
            case WOKE_WUMPUS -> "Your colorful comments awaken the wumpus!\n";
            case CARRIED -> "*flap*  *flap*  *flap*  (humongous bats pick you up and move you!)\n";
            case CARRIED_AGAIN -> "*flap*  *flap*  *flap*  (humongous bats pick you up and move you again!)\n";
            case SURVIVED_PIT ->
                "Without conscious thought you throw out a hand.\nThe floor is not there! Your fingers find a rocky outcrop, and it holds.\n";
            case BOWSTRING_BROKE ->
                "Your bowstring breaks!  *twaaaaaang*\nThe arrow is weakly shot, and drops short.\n";
            case ARROW_WAVERED -> "The arrow wavers in its flight, and drops short.\n";
        };
    }

    private static String ending(Result result) {
        return switch (result) {
            case WON -> """
                *thwock!* *groan* *crash*

                A horrible roar fills the cave, and then it is quiet.
                The snoring has stopped. You have slain the evil Wumpus and won the game!
                """;
            case FELL -> """
                *AAAUUUUGGGGGHHHHHhhhhhhhhhh...*
                The whistling sound and updraft grow as you drop.
                That was a pit. Nobody has yet reported on its floor.
                """;
            case EATEN -> """
                *ROAR* *chomp* *snurfle* *chomp*!
                Much to the delight of the Wumpus, supper has arrived.
                You and the Wumpus share a room, briefly.
                """;
            case SHOT_SELF -> """

                *Thwack!*  A sudden piercing feeling ends the hunt.
                The arrow comes home, and finds you in.
                """;
            case OUT_OF_ARROWS -> """

                You turn and look at your quiver. It is empty.
                That was your last arrow, and the Wumpus can count. It takes its time.
                """;
            case LEFT -> "";
        };
    }
}
