package wumpus.grid.terminal.screen;

import java.util.List;
import java.util.function.Supplier;
import wumpus.grid.player.Journal;
import wumpus.grid.player.News;
import wumpus.grid.player.Position;
import wumpus.grid.terminal.jline.Screen;
import wumpus.grid.terminal.map.Paper;
import wumpus.grid.terminal.map.RoomView;
import wumpus.grid.terminal.map.Sign;

/** Short animations of walks, flights, kills and endings. A key skips one, and then does its usual job. */
final class Animations {
    private static final int FLASH_MILLIS = 450;

    private static final int WIN_FRAMES = 8;
    private static final int WIN_FRAME_MILLIS = 90;

    private static final int STEP_MILLIS = 22;
    private static final int STEPS_ALL_SHOWN = 16;

    static final BottomLine WALKING = new BottomLine(List.of("Any key stops"));

    private Animations() {}

    /**
     * Shows a step of a walk, and returns false if a key stops it. A long walk shows fewer and fewer of its steps, so
     * that the longest takes under a second.
     */
    static boolean step(Screen screen, Supplier<View> view, int number) {
        if (number > STEPS_ALL_SHOWN && number % (Integer.highestOneBit(number) / 2) != 0) {
            return true;
        }
        // The key only stops the walk, because the player did not yet see where the walk would stop.
        return !screen.ask(view.get().saying(List.of()).with(WALKING), STEP_MILLIS)
                .isAPress();
    }

    /** Plays a flight, a kill or an ending, if the latest turn has one. Returns false if a key has skipped it. */
    static boolean play(Screen screen, View view) {
        Journal journal = view.journal();
        for (Position batRoom : journal.now().liftedFrom()) {
            MapView seized = view.map()
                    .changing(List.of(journal.room()), RoomView::hidePlayer)
                    .changing(List.of(batRoom), shown -> shown.hold(Sign.BATS));
            if (!flashRed(screen, view.with(seized), List.of(batRoom), "^v^  BATS!  ^v^")) {
                return false;
            }
        }
        if (journal.isOver()) {
            return journal.isWon()
                    ? showWin(screen, view)
                    : flashRed(screen, view, List.of(journal.room()), banner(journal));
        } else if (journal.now().news() == News.HIT) {
            List<Position> line = journal.room().lineOfFire(journal.lastAction().direction(), journal.size());
            return flashRed(screen, view, line, ">>---->  A ROAR, THEN SILENCE");
        }
        return true;
    }

    /** Shows a win: the rooms turn gold, outwards from the rope. */
    private static boolean showWin(Screen screen, View view) {
        Position rope = view.journal().rope();
        View told = view.saying(List.of(Art.wumpus(false), Paragraph.banner(banner(view.journal()), Paper.GOLD)));
        for (int frame = 0; frame < WIN_FRAMES; frame++) {
            int reach = frame * 2 * view.journal().size() / (WIN_FRAMES - 1);
            MapView lit = view.map().changing((room, shown) -> {
                if (room.distance(rope) <= reach) {
                    shown.colour(Paper.GOLD);
                }
            });
            if (!screen.flash(told.with(lit), WIN_FRAME_MILLIS)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the headline of a finished game's ending. */
    private static String banner(Journal journal) {
        return switch (journal.now().ending().orElseThrow()) {
            case WON -> "\\o/  DAYLIGHT!  \\o/";
            case FELL -> "AAAAAaaaaaa a a a  .  .  .";
            case EATEN -> "VvVvV  CHOMP!  VvVvV";
            case OUT_OF_ARROWS -> "THE QUIVER IS EMPTY";
        };
    }

    /** Shows some rooms in red for a moment, with a headline. */
    private static boolean flashRed(Screen screen, View view, List<Position> rooms, String headline) {
        MapView red = view.map().following(rooms).colouring(rooms, Paper.DANGER);
        return screen.flash(view.with(red).saying(List.of(Paragraph.strong(headline))), FLASH_MILLIS);
    }
}
