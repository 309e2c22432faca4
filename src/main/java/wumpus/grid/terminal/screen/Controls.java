package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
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
    private final Screen screen;
    private final ScreenState state;
    private final HelpKeys help;

    /** Whether the player has pressed a key since this turn was drawn. */
    private boolean hasSeenTheTurn;

    private Position pointer;

    Controls(Screen screen, ScreenState state) {
        this.screen = screen;
        this.state = state;
        help = new HelpKeys(state);
        pointer = here();
    }

    Decision ask() {
        while (true) {
            Decision decision =
                    Keys.ask(this::keys, line -> read(state.view().with(line))).orElse(Decision.quit());
            if (hasSeenTheTurn || !state.mayBeARisk(decision)) {
                return decision;
            }
            state.remark("That key came before you could see this room. Press it again if you mean it.");
        }
    }

    /** Returns the keys of play. */
    Keys<Decision> keys() {
        Keys<Decision> keys = new Keys<>();
        state.offerTo(keys);
        if (state.hasOverlay()) {
            keys.run("Esc", "clear", "take the hint or the question off the screen", key -> state.clear());
        }
        keys.add("WASD or Arrows", "go", "walk to the next room", this::move)
                .add("Space or f", "fire", "aim an arrow; then a direction fires it", key -> aim())
                .add(
                        "x",
                        state.game().isTimeToGoHome() ? "go home" : "explore",
                        "enter every room that is obviously safe; at the end of a puzzle, walk to the rope",
                        key -> Optional.of(exploreOrGoHome()))
                .run("h", "hint", "a small hint; press it again for the answer and its proof", key -> help.hint())
                .run("m", "mark", "write your own note on a room next to you", key -> markNextDoor())
                .run("c", "candidates", "show what each new room may hold", key -> state.toggleCandidates())
                .run("o", "odds", "show the exact chance of each danger", key -> help.odds())
                .add("g", "point", "point at any room, to walk there or to mark it", key -> point());
        withTheMouse(keys).help(screen);
        return state.hasOverlay() ? keys : keys.answer("Esc", "menu", "", new Decision.Leave(new Next.Menu()));
    }

    private Keys<Decision> withTheMouse(Keys<Decision> keys) {
        return keys.add(
                        "Click",
                        "",
                        "walk to that room",
                        key -> Optional.of(state.walk(AutoWalk.approach(
                                state.journal(), roomOf(key), state.game().marks()))))
                .run("Right-click", "", "change the mark of that room", key -> cycleMark(roomOf(key)));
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

    private Optional<Decision> move(Key key) {
        Action move = Action.move(key.direction().orElseThrow());
        Optional<Mark> mark = state.game().markInTheWayOf(move);
        mark.ifPresent(deadly -> state.ask(Narrator.warning(deadly), move));
        return mark.isEmpty() && allowed(move) ? Optional.of(new Decision.Act(move)) : Optional.empty();
    }

    /** Only Esc cancels. If a wrong key did too, the next direction would walk the player into the target. */
    private Optional<Decision> aim() {
        if (!allowed(Action.shoot(Direction.NORTH))) {
            return Optional.empty();
        }
        List<Position> reach = new ArrayList<>();
        Direction.ALL.forEach(
                way -> reach.addAll(here().lineOfFire(way, state.journal().size())));
        return Keys.ask(
                () -> new Keys<Decision>()
                        .add("WASD", "fire", "", key -> key.direction().map(way -> new Decision.Act(Action.shoot(way))))
                        .close("Esc", "cancel"),
                line -> {
                    View view = state.view().with(line.startingWith("AIMING:"));
                    return read(view.with(view.map().following(List.of(here())).colouring(reach, Paper.DANGER)));
                });
    }

    private Optional<Decision> point() {
        pointer = here();
        return Keys.ask(
                () -> withTheMouse(new Keys<Decision>()
                        .run(
                                "WASD",
                                "point",
                                "",
                                key -> pointer = step(pointer, key).orElse(pointer))
                        .add("Enter", "go", "", key -> Optional.of(go(pointer)))
                        .run("m", "mark", "", key -> mark(pointer))
                        .close("Esc", "leave")),
                line -> read(pointingAt(pointer).with(line)));
    }

    /** Asks for a direction, and then for the mark of the room there. */
    private void markNextDoor() {
        Optional<Position> room = Keys.ask(
                () -> new Keys<Position>()
                        .add("WASD", "which room", "", key -> step(here(), key))
                        .answer("r", state.game().isPuzzle() ? "" : "rope", "", here())
                        .close("Esc", "cancel"),
                line -> read(state.view().with(line.startingWith("MARK:"))));
        room.ifPresent(this::mark);
    }

    /** Asks for the mark of a room. A visited room can only be marked as the rope, so nothing is asked. */
    private void mark(Position room) {
        if (state.game().hasVisited(room)) {
            cycleMark(room);
            return;
        }
        Optional<Optional<Mark>> mark = Keys.ask(
                () -> new Keys<Optional<Mark>>()
                        .answer("p", "pit", "", Optional.of(Mark.PIT))
                        .answer("b", "bats", "", Optional.of(Mark.BATS))
                        .answer("w", "Wumpus", "", Optional.of(Mark.WUMPUS))
                        .answer("o", "ok", "", Optional.of(Mark.SAFE))
                        .answer("x", "none", "", Optional.empty())
                        .close("Esc", "cancel"),
                line -> read(pointingAt(room).with(line)));
        mark.ifPresent(chosen -> state.mark(room, chosen));
    }

    private static Position roomOf(Key click) {
        return new Position(click.y(), click.x());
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
