package wumpus.grid.terminal.words;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import wumpus.grid.coach.AutoWalk;
import wumpus.grid.odds.NoOddsException;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Mark;
import wumpus.grid.player.News;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Percepts;
import wumpus.grid.player.Position;
import wumpus.grid.player.Refusal;
import wumpus.grid.player.Visits;
import wumpus.grid.session.GameView;
import wumpus.text.Text;

/** Puts the facts of a turn into sentences. */
public final class Narrator {
    public static final String DEALING = "Dealing the cave...";

    private static final String YOUR_TURN = "No new room is obviously safe now. Your turn to reason.";

    private Narrator() {}

    /**
     * Tells the walk that has just stopped, or else the latest turn, with what the Wumpus did if the cave is shown.
     * Short names are for the full screen, where the map is in view, so only what is new is told.
     */
    public static List<String> story(GameView game, Optional<AutoWalk> walk, RoomNames names) {
        Journal journal = game.journal();
        if (walk.isPresent()) {
            return story(walk.get(), journal, names);
        }
        if (game.exercise().isPresent() && game.exercise().get().opening().size() == journal.turn()) {
            // The player has not seen the opening of a lesson, and a proof may cite its shot.
            return journal.from(1).stream()
                    .filter(page -> page.now().news() == News.HIT)
                    .map(page ->
                            "Earlier, you shot " + page.lastAction().direction().word() + " from "
                                    + names.of(page.room()) + ", and killed the Wumpus.")
                    .toList();
        }
        if (game.daily().isPresent() && game.daily().get().solvedEarlier()) {
            return List.of("You have solved this daily already.");
        }
        if (journal.turn() > 0 && game.chooserOf(journal.turn()).isEmpty()) {
            // The game has just been resumed or taken back.
            String back = "You are back in " + names.of(journal.room()) + ".";
            List<String> story = names == RoomNames.SHORT ? new ArrayList<>() : story(journal, names);
            story.add(0, story.isEmpty() ? back : back + " The turn before this was:");
            return story;
        }
        if (journal.turn() == 0) {
            String rope = "You climb down the rope. "
                    + (game.isPuzzle()
                            ? "It hangs in " + names.of(journal.rope()) + "."
                            : "Remember this room: it is the only way out.");
            return names == RoomNames.SHORT ? List.of(rope) : List.of(RulesText.GOAL, rope);
        }
        List<String> story = new ArrayList<>(story(journal, names));
        if (game.debug() && wokeTheWumpus(journal)) {
            story.add(game.wumpusFled() ? "Debug: the Wumpus fled." : "Debug: the Wumpus stayed.");
        }
        return story;
    }

    /** Tells what happened on a walk, from its start up to a journal. */
    public static List<String> story(AutoWalk walk, Journal journal, RoomNames names) {
        int steps = journal.turn() - walk.start().turn();
        List<String> story = new ArrayList<>();
        if (steps > 0 && names == RoomNames.IN_FULL) {
            story.add((walk.target().isEmpty() ? "You explore, in " : "You walk ") + Text.count(steps, "step") + ".");
        }
        Visits before = Visits.of(walk.start());
        Set<Position> told = new HashSet<>();
        for (Journal page : journal.from(walk.start().turn() + 1)) {
            story.addAll(news(page, names));
            List<Percept> sensed = page.now().percepts().list();
            if (names == RoomNames.IN_FULL
                    && !sensed.isEmpty()
                    && isNews(page.now(), before)
                    && told.add(page.room())) {
                story.add("In " + page.room() + " you find: "
                        + Text.list(sensed.stream().map(Percept::word).toList(), "and") + ".");
            }
        }
        switch (walk.end()) {
            case DONE -> {
                if (steps == 0) {
                    story.add("You are there already.");
                } else if (walk.target().isEmpty() && names == RoomNames.SHORT && !isDone(journal.now())) {
                    story.add(YOUR_TURN);
                }
            }
            case NO_WAY ->
                story.add(walk.target()
                        .map(room -> "No known safe way leads to " + names.of(room) + ".")
                        .orElse(YOUR_TURN));
            case MARKED -> story.add("You have marked that room as deadly, so you keep out of it.");
            case BLOCKED -> story.add("Your mark on " + names.of(walk.obstacle()) + " blocks the way.");
            case IN_DOUBT -> story.add("That room is not obviously safe, so you stop before it.");
            case STENCH -> story.add("You stop at a stench: the Wumpus may have moved into the next room on the way.");
        }
        return story;
    }

    /** Tells whether the player senses something in a room that an earlier visit has not shown. */
    private static boolean isNews(Observation now, Visits before) {
        Optional<Observation> then = before.latest(now.room());
        return then.isEmpty() || (now.percepts().has(Percept.STENCH) && !before.visitedSinceShot(now.room()));
    }

    /** Warns the player before help ends a streak. {@code how} says how to go on, as in "Press h". */
    public static String helpWarning(int streak, String how) {
        return "Help ends your streak of " + Text.count(streak, "clean puzzle") + ", even if you quit. " + how
                + " again to take it.";
    }

    /** Says why the player does not step into a room at once. */
    public static String warning(Mark mark) {
        return "You marked that room: " + Text.word(mark) + ".";
    }

    /** Tells whether a game has just opened with a warning, which leaves nothing safe to do. */
    public static boolean opensWithAGuess(Journal journal) {
        Percepts first = journal.now().percepts();
        return journal.turn() == 0
                && (first.has(Percept.STENCH) || first.has(Percept.WINGS) || first.has(Percept.BREEZE));
    }

    /** Tells what the player saw in the latest turn, but not the ending. */
    public static List<String> story(Journal journal, RoomNames names) {
        List<String> story = news(journal, names);
        if (names == RoomNames.IN_FULL || journal.lastAction().isShot()) {
            story.add(0, describeAction(journal));
        }
        return story;
    }

    private static List<String> news(Journal journal, RoomNames names) {
        Observation now = journal.now();
        List<String> story = new ArrayList<>();
        for (Position landing : now.landings()) {
            story.add("Bats seize you and drop you in " + names.of(landing) + ".");
        }
        if (now.news() == News.TOOK_GOLD) {
            story.add("You pick up the gold!");
        }
        if (journal.isOver()) {
            return story;
        }
        if (wokeTheWumpus(journal)) {
            boolean hasSmelled = journal.before().from(0).stream()
                    .anyMatch(page -> page.now().percepts().has(Percept.STENCH));
            story.add("The Wumpus wakes, and may have moved."
                    + (names == RoomNames.SHORT && hasSmelled ? " Each stench on the map is now an old one." : ""));
        }
        if ((now.news() == News.HIT || now.news() == News.TOOK_GOLD) && isDone(now)) {
            story.add("Now get back to the rope.");
        }
        return story;
    }

    /** Announces the ending of a finished game, starting "You win" or "You lose". */
    public static String ending(Journal journal) {
        String how = journal.now().liftedFrom().isEmpty() ? "you walked" : "the bats dropped you";
        return switch (journal.now().ending().orElseThrow()) {
            case WON ->
                "You win! You climb the rope with the gold, and the Wumpus dead, after "
                        + Text.count(journal.turn(), "turn") + ".";
            case FELL -> "You lose: " + how + " into a bottomless pit.";
            case EATEN -> "You lose: " + how + " into the Wumpus, and it ate you.";
            case OUT_OF_ARROWS -> "You lose: your last arrow missed, and the Wumpus is still alive.";
        };
    }

    /** Returns words that need the exact odds. If the odds cannot be given, it says why instead. */
    public static String orNoOddsMessage(Supplier<String> words) {
        try {
            return words.get();
        } catch (NoOddsException cause) {
            return noOddsMessage(cause);
        }
    }

    /** Says why a hint, the odds or a verdict cannot be given. */
    public static String noOddsMessage(NoOddsException cause) {
        return Text.capitalize(String.valueOf(cause.getMessage())) + ".";
    }

    /** Says why nothing happened. */
    public static String refusal(Refusal refusal) {
        return switch (refusal) {
            case WALL -> "You bump into the outer wall.";
            case NO_ARROWS -> "You have no arrows left.";
        };
    }

    /** Tells whether only the way back to the rope is left. */
    private static boolean isDone(Observation now) {
        return now.hasGold() && !now.wumpusAlive();
    }

    private static boolean wokeTheWumpus(Journal journal) {
        return journal.now().news() == News.MISSED && journal.now().wumpusAlive() && !journal.isOver();
    }

    private static String describeAction(Journal journal) {
        String direction = journal.lastAction().direction().word();
        if (!journal.lastAction().isShot()) {
            return "You walk " + direction + ".";
        }
        return journal.now().news() == News.HIT
                ? "You shoot " + direction + " and kill the Wumpus!"
                : "You shoot " + direction + " and miss.";
    }
}
