package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wumpus.grid.coach.Errand;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Position;
import wumpus.grid.player.Refusal;
import wumpus.grid.session.Frontend;
import wumpus.grid.terminal.words.Narrator;

/** Reads a person's keys and clicks during play, until she has decided something. */
record Controls(Screen screen, Board board, Journal journal) {
    /** What she has decided. */
    sealed interface Decision {}

    /** To take one action. */
    record Act(Action action) implements Decision {}

    /** To have a walk done for her. */
    record Send(Errand errand) implements Decision {}

    /** To leave the game. */
    record Leave(Frontend.Next next) implements Decision {}

    private static final Optional<Decision> QUIT = Optional.of(new Leave(Frontend.Next.QUIT));

    /** Waits for her decision. */
    Decision ask() {
        Optional<Direction> lastWay = Optional.empty();
        while (true) {
            View view = board.view(journal);
            Key key = view.ask(screen, Keys.FOREVER);
            Optional<Direction> way = key.direction();
            Optional<Decision> decision = way.isPresent() ? move(way.get(), way.equals(lastWay)) : command(key, view);
            if (decision.isPresent()) {
                return decision.get();
            }
            lastWay = way;
        }
    }

    private Optional<Decision> move(Direction way, boolean confirmed) {
        Action move = Action.move(way);
        Optional<Mark> mark = board.game().markInTheWayOf(move).filter(any -> !confirmed);
        mark.ifPresent(deadly -> board.remark(Narrator.warning(deadly)));
        return mark.isEmpty() && allowed(move) ? Optional.of(new Act(move)) : Optional.empty();
    }

    private Optional<Decision> command(Key key, View view) {
        return switch (key.code()) {
            case 'q', Key.CLOSED -> QUIT;
            case ' ', 'f' -> allowed(Action.shoot(Direction.NORTH)) ? aim() : Optional.empty();
            case 'x' ->
                Optional.of(new Send(Errand.explore(journal, board.game().marks())));
            case 'g' -> point();
            case 'p' -> journal.turn() == 0 ? PuzzleMenu.ask(screen, view).map(Leave::new) : Optional.empty();
            default -> aside(key, view);
        };
    }

    /** Handles what works while she points, too. Only a left click decides anything. */
    private Optional<Decision> aside(Key key, View view) {
        Optional<Position> clicked = view.roomAt(key, screen.width(), screen.height());
        switch (key.code()) {
            case Key.RIGHT_CLICK -> clicked.ifPresent(board::changeMark);
            case 'm' -> board.changeMark(journal.now().room());
            case 'h' -> board.hint(journal);
            case 'o' -> board.toggleOdds();
            case '?' -> HelpPage.read(screen);
            default -> {}
        }
        return clicked.filter(room -> key.code() == Key.LEFT_CLICK).map(this::go);
    }

    private Optional<Decision> aim() {
        List<Position> reach = new ArrayList<>();
        Direction.ALL.forEach(way -> reach.addAll(journal.now().room().lineOfFire(way, journal.size())));
        // Only Esc lowers the bow: if a stray key did, the direction after it would walk her into her target.
        while (true) {
            View view = board.view(journal);
            MapView map = view.map()
                    .following(journal.now().room())
                    .changing((room, shown) -> reach.contains(room) && shown.mark() == ' ' ? shown.marked('x') : shown);
            Key key = view.with(map).with(KeyLine.AIMING).ask(screen, Keys.FOREVER);
            if (key.direction().isPresent()) {
                return Optional.of(new Act(Action.shoot(key.direction().get())));
            } else if (key.quits() || key.code() == Key.ESCAPE) {
                return key.quits() ? QUIT : Optional.empty();
            } else if (key.code() == 'h' || key.code() == 'o' || key.code() == '?') {
                aside(key, view);
            }
        }
    }

    private Optional<Decision> point() {
        for (Position pointer = journal.now().room(); ; ) {
            Position at = pointer;
            View plain = board.view(journal);
            View view = plain.with(plain.map()
                            .following(at)
                            .changing((room, shown) -> room.equals(at) ? shown.tagged("+") : shown))
                    .with(KeyLine.POINTING);
            Key key = view.ask(screen, Keys.FOREVER);
            pointer = key.direction()
                    .map(at::step)
                    .filter(room -> room.isInside(journal.size()))
                    .orElse(at);
            if (key.quits() || key.code() == Key.ESCAPE) {
                return key.quits() ? QUIT : Optional.empty();
            } else if (key.code() == 'm') {
                board.changeMark(at);
            } else {
                Optional<Decision> walk = key.code() == Key.ENTER ? Optional.of(go(at)) : aside(key, view);
                if (walk.isPresent()) {
                    return walk;
                }
            }
        }
    }

    private Decision go(Position room) {
        return new Send(Errand.go(journal, room, board.game().marks()));
    }

    /** Tells whether the rules allow an action, and says why not if they do not. */
    private boolean allowed(Action action) {
        Optional<Refusal> refusal = journal.refusal(action);
        refusal.ifPresent(reason -> board.remark(Narrator.refusal(reason)));
        return refusal.isEmpty();
    }
}
