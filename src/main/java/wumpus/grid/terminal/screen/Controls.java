package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wumpus.grid.coach.AutoWalk;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Position;
import wumpus.grid.player.Refusal;
import wumpus.grid.session.Decision;
import wumpus.grid.session.GameView;
import wumpus.grid.session.Next;
import wumpus.grid.terminal.jline.Key;
import wumpus.grid.terminal.jline.Screen;
import wumpus.grid.terminal.map.Paper;
import wumpus.grid.terminal.words.Narrator;

/** Reads a person's keys and clicks during play, until something is decided. */
final class Controls {
    private static final Optional<Decision> QUIT = Optional.of(Decision.quit());
    private static final Map<Integer, Mark> MARKS =
            Map.of((int) 'p', Mark.PIT, (int) 'b', Mark.BATS, (int) 'w', Mark.WUMPUS, (int) 'o', Mark.SAFE);

    private final Screen screen;
    private final ScreenState state;
    private final HelpKeys help;

    /** False while every key has come before this turn was drawn. */
    private boolean hasSeenTheTurn;

    Controls(Screen screen, ScreenState state) {
        this.screen = screen;
        this.state = state;
        help = new HelpKeys(state);
    }

    static BottomLine keys(GameView game) {
        return BottomLine.of(
                "WASD go",
                "Space fire",
                game.isTimeToGoHome() ? "x go home" : "x explore",
                "h hint",
                "Esc menu",
                "m mark",
                "c candidates",
                "? help");
    }

    Decision ask() {
        while (true) {
            Key key = read(state.view());
            Optional<Direction> way = key.direction();
            Optional<Decision> decision = way.isPresent() ? move(way.get()) : command(key);
            if (decision.isPresent() && (hasSeenTheTurn || !state.mayBeARisk(decision.get()))) {
                return decision.get();
            } else if (decision.isPresent()) {
                state.remark("That key came before you could see this room. Press it again if you mean it.");
            }
        }
    }

    private Key read(View view) {
        Key key = view.ask(screen, Screen.FOREVER);
        hasSeenTheTurn |= !key.isEarly();
        help.pressed(key);
        if (key.code() == Key.PASTE) {
            state.remark("Many keys came at once, as in a paste, so they were ignored.");
        } else if (key.code() == Key.FOREIGN) {
            state.remark("That letter is not a key here. Move with the arrow keys, or switch to a Latin keyboard.");
        }
        return key;
    }

    private Optional<Decision> move(Direction way) {
        Action move = Action.move(way);
        Optional<Mark> mark = state.game().markInTheWayOf(move);
        mark.ifPresent(deadly -> state.ask(Narrator.warning(deadly), move));
        return mark.isEmpty() && allowed(move) ? Optional.of(new Decision.Act(move)) : Optional.empty();
    }

    private Optional<Decision> command(Key key) {
        return switch (key.code()) {
            case 'q', Key.CLOSED -> QUIT;
            case ' ', 'f' -> allowed(Action.shoot(Direction.NORTH)) ? aim() : Optional.empty();
            case 'x' -> Optional.of(exploreOrGoHome());
            case 'g' -> point();
            case 'm' -> markNextDoor();
            case Key.ENTER -> state.onEnter();
            case Key.ESCAPE ->
                state.hasOverlay() ? sharedCommand(key) : Optional.of(new Decision.Leave(new Next.Menu()));
            default -> sharedCommand(key);
        };
    }

    /** Handles the keys and clicks that also work while pointing. Of these, only a left click is a decision. */
    private Optional<Decision> sharedCommand(Key key) {
        Position clicked = new Position(key.y(), key.x());
        if (key.code() == Key.LEFT_CLICK) {
            return Optional.of(state.walk(
                    AutoWalk.approach(state.journal(), clicked, state.game().marks())));
        } else if (key.code() == Key.RIGHT_CLICK) {
            cycleMark(clicked);
        } else if (key.code() == Key.ESCAPE) {
            state.clear();
        } else {
            show(key);
        }
        return Optional.empty();
    }

    /** Handles the keys that only show something. They also work while aiming. */
    private void show(Key key) {
        switch (key.code()) {
            case 'h' -> help.hint();
            case 'c' -> state.toggleCandidates();
            case 'o' -> help.odds();
            case '?' -> HelpPage.read(screen);
            default -> {}
        }
    }

    private Optional<Decision> aim() {
        List<Position> reach = new ArrayList<>();
        Direction.ALL.forEach(
                way -> reach.addAll(here().lineOfFire(way, state.journal().size())));
        // Only Esc cancels. If any stray key did, the direction after it would walk the player into the target.
        while (true) {
            View view = state.view();
            MapView map = view.map().following(List.of(here())).changing(reach, shown -> shown.colour(Paper.DANGER));
            Key key = read(view.with(map).with(BottomLine.of("AIMING:", "WASD fire", "Esc cancel")));
            if (key.direction().isPresent()) {
                return Optional.of(new Decision.Act(Action.shoot(key.direction().get())));
            } else if (key.cancels()) {
                return key.quits() ? QUIT : Optional.empty();
            }
            show(key);
        }
    }

    private Optional<Decision> point() {
        for (Position pointer = here(); ; ) {
            Key key = read(pointingAt(pointer).with(BottomLine.of("WASD point", "Enter go", "m mark", "Esc leave")));
            pointer = step(pointer, key).orElse(pointer);
            if (key.cancels()) {
                return key.quits() ? QUIT : Optional.empty();
            }
            Optional<Decision> decision = key.code() == 'm'
                    ? mark(pointer)
                    : key.code() == Key.ENTER ? Optional.of(go(pointer)) : sharedCommand(key);
            if (decision.isPresent()) {
                return decision;
            }
        }
    }

    /** Asks for a direction, and then for the mark of the room there. */
    private Optional<Decision> markNextDoor() {
        BottomLine keys = state.game().isPuzzle()
                ? BottomLine.of("MARK", "WASD which room", "Esc cancel")
                : BottomLine.of("MARK", "WASD which room", "r rope", "Esc cancel");
        while (true) {
            Key key = read(state.view().with(keys));
            Optional<Position> room = key.code() == 'r' ? Optional.of(here()) : step(here(), key);
            if (room.isPresent()) {
                return mark(room.get());
            } else if (key.cancels()) {
                return key.quits() ? QUIT : Optional.empty();
            }
        }
    }

    /** Asks for the mark of a room. A visited room can only be the rope's, so it needs no question. */
    private Optional<Decision> mark(Position room) {
        if (state.game().hasVisited(room)) {
            cycleMark(room);
            return Optional.empty();
        }
        while (true) {
            Key key =
                    read(pointingAt(room).with(BottomLine.of("p pit", "b bats", "w Wumpus", "o ok", "x none", "Esc")));
            if (MARKS.containsKey(key.code()) || key.code() == 'x') {
                state.mark(room, Optional.ofNullable(MARKS.get(key.code())));
                return Optional.empty();
            } else if (key.cancels()) {
                return key.quits() ? QUIT : Optional.empty();
            }
        }
    }

    private void cycleMark(Position room) {
        GameView game = state.game();
        if (game.hasVisited(room) && (game.isPuzzle() || game.exercise().isPresent())) {
            state.remark("You have been in that room, so it needs no mark.");
        } else {
            state.mark(room, Mark.after(Optional.ofNullable(game.marks().get(room)), game.hasVisited(room)));
        }
    }

    private View pointingAt(Position room) {
        View view = state.view();
        return view.with(view.map().pointingAt(room));
    }

    private Optional<Position> step(Position from, Key key) {
        return key.direction()
                .map(from::step)
                .filter(room -> room.isInside(state.journal().size()));
    }

    private Position here() {
        return state.journal().room();
    }

    /** If bats have dropped the player where no way home is known, it explores to find one. */
    private Decision exploreOrGoHome() {
        Journal journal = state.journal();
        AutoWalk home = AutoWalk.go(journal, journal.rope(), state.game().marks());
        boolean goesHome =
                state.game().isTimeToGoHome() && (home.next(journal).isPresent() || home.end() != AutoWalk.End.NO_WAY);
        return state.walk(
                goesHome ? home : AutoWalk.explore(journal, state.game().marks()));
    }

    private Decision go(Position room) {
        return state.walk(AutoWalk.go(state.journal(), room, state.game().marks()));
    }

    /** Tells whether the rules allow an action, and says why not if they do not. */
    private boolean allowed(Action action) {
        Optional<Refusal> refusal = state.journal().refusal(action);
        refusal.ifPresent(reason -> state.remark(Narrator.refusal(reason)));
        return refusal.isEmpty();
    }
}
