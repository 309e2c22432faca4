package wumpus.grid.terminal.screen;

import java.util.List;
import java.util.function.Supplier;
import wumpus.grid.player.Journal;
import wumpus.grid.player.News;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Position;
import wumpus.grid.terminal.jline.Screen;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.Paper;
import wumpus.grid.terminal.map.RoomView;
import wumpus.grid.terminal.map.Sign;

/** Short animations of walks, flights, kills and endings. A key skips one, and is then played as usual. */
final class Animations {
    private static final int BEAT_MILLIS = 130;
    private static final int FLIGHT_MILLIS = 350;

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
        // The key is used up: the player pressed it without seeing where the walk had got to.
        return !screen.ask(view.get().saying(List.of()).with(WALKING), STEP_MILLIS)
                .isAPress();
    }

    /** Plays what the view's latest turn calls for: a flight, a kill, an ending, or nothing. Tells whether it was seen to its end. */
    static boolean play(Screen screen, View view) {
        Observation now = view.journal().now();
        for (Position roost : now.liftedFrom()) {
            MapView seized = view.map()
                    .changing(List.of(now.room()), RoomView::hidePlayer)
                    .changing(List.of(roost), shown -> shown.hold(Sign.BATS))
                    .following(List.of(roost))
                    .withWalls(Ink.BATS);
            if (!screen.flash(withBanner(view, seized, "^v^  BATS!  ^v^"), FLIGHT_MILLIS)) {
                return false;
            }
        }
        if (view.journal().isWon()) {
            return sunrise(screen, view);
        } else if (view.journal().isOver()) {
            return pulse(screen, view, view.map().withWalls(Ink.WUMPUS), banner(view.journal()));
        }
        return now.news() != News.HIT
                || pulse(screen, view, view.map().withWalls(Ink.WUMPUS), ">>---->  A ROAR, THEN SILENCE");
    }

    /** Lets golden light spread from the rope, until it fills the cave. */
    private static boolean sunrise(Screen screen, View view) {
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

    private static boolean pulse(Screen screen, View view, MapView lit, String banner) {
        View bright = withBanner(view, lit, banner);
        View dim = bright.with(view.map());
        for (View beat : List.of(bright, dim, bright, dim, bright)) {
            if (!screen.flash(beat, BEAT_MILLIS)) {
                return false;
            }
        }
        return true;
    }

    private static View withBanner(View view, MapView map, String banner) {
        return view.with(map).saying(List.of(Paragraph.strong(banner)));
    }
}
