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
import wumpus.grid.session.Next;
import wumpus.grid.terminal.words.Narrator;

/** Reads a person's keys and clicks during play, until something is decided. */
record Controls(Screen screen, Board board) {
    private static final Optional<Decision> QUIT = Optional.of(Decision.quit());

    Decision ask() {

        while (true) {
            View view = board.view();
            Key key = read(view);
            Optional<Direction> way = key.direction();
            Optional<Decision> decision = way.isPresent() ? move(way.get()) : command(key, view);
            if (decision.isPresent()) {
                return decision.get();
            }
        }
    }

    private Key read(View view) {
        Key key = view.ask(screen, Screen.FOREVER);
        board.pressed(key);
        return key;
    }

    private Optional<Decision> move(Direction way) {
        Action move = Action.move(way);
        Optional<Mark> mark = board.game().markInTheWayOf(move);
        mark.ifPresent(deadly -> board.ask(Narrator.warning(deadly), move));
        return mark.isEmpty() && allowed(move) ? Optional.of(new Decision.Act(move)) : Optional.empty();
    }

    private Optional<Decision> command(Key key, View view) {
        return switch (key.code()) {
            case 'q', Key.CLOSED -> QUIT;
            case ' ', 'f' -> allowed(Action.shoot(Direction.NORTH)) ? aim() : Optional.empty();
            case 'x' -> Optional.of(exploreOrGoHome());
            case 'g' -> point();
            case Key.ENTER, 'y' -> board.question().map(Decision.Act::new);
            case 'l' ->
                board.journal().turn() == 0 ? Optional.of(new Decision.Leave(new Next.Lessons())) : Optional.empty();
            case 'p' ->
                board.journal().turn() == 0
                        ? PuzzleMenu.ask(screen, board, view).map(Decision.Leave::new)
                        : Optional.empty();
            default -> sharedCommand(key, view);
        };
    }

    /** Handles the keys and clicks that also work while pointing. Of these, only a left click is a decision. */
    private Optional<Decision> sharedCommand(Key key, View view) {
        Optional<Position> clicked = view.roomAt(key, screen.width(), screen.height());
        switch (key.code()) {
            case Key.RIGHT_CLICK -> clicked.ifPresent(board::changeMark);
            case 'm' -> board.changeMark(board.journal().now().room());
            case 'h' -> board.hint();
            case 'c' -> board.toggleCandidates();
            case 'o' -> board.toggleOdds();
            case '?' -> HelpPage.read(screen);
            case Key.ESCAPE, 'n' -> board.clear();
            default -> {}
        }
        return key.code() == Key.LEFT_CLICK
                ? clicked.map(room -> new Decision.Walk(
                        AutoWalk.approach(board.journal(), room, board.game().marks())))
                : Optional.empty();
    }

    private Optional<Decision> aim() {
        List<Position> reach = new ArrayList<>();
        Direction.ALL.forEach(way -> reach.addAll(
                board.journal().now().room().lineOfFire(way, board.journal().size())));
        // Only Esc cancels. If any stray key did, the direction after it would walk the player into the target.
        while (true) {
            View view = board.view();
            MapView map = view.map()
                    .following(board.journal().now().room())
                    .changing((room, shown) -> reach.contains(room) && shown.mark() == ' ' ? shown.marked('x') : shown);
            Key key = read(view.with(map).with(KeyLine.AIMING));
            if (key.direction().isPresent()) {
                return Optional.of(new Decision.Act(Action.shoot(key.direction().get())));
            } else if (key.quits() || key.code() == Key.ESCAPE) {
                return key.quits() ? QUIT : Optional.empty();
            } else if ("hoc?".indexOf(key.code()) >= 0) {
                sharedCommand(key, view);
            }
        }
    }

    private Optional<Decision> point() {
        for (Position pointer = board.journal().now().room(); ; ) {
            Position at = pointer;
            View plain = board.view();
            View view = plain.with(plain.map().following(at).tagging(Map.of(at, MapView.POINTER)))
                    .with(KeyLine.POINTING);
            Key key = read(view);
            pointer = key.direction()
                    .map(at::step)
                    .filter(room -> room.isInside(board.journal().size()))
                    .orElse(at);
            if (key.quits() || key.code() == Key.ESCAPE) {
                return key.quits() ? QUIT : Optional.empty();
            } else if (key.code() == 'm') {
                board.changeMark(at);
            } else {
                Optional<Decision> walk = key.code() == Key.ENTER ? Optional.of(go(at)) : sharedCommand(key, view);
                if (walk.isPresent()) {
                    return walk;
                }
            }
        }
    }

    /** If bats have dropped the player where no way home is known, it explores to find one. */
    private Decision exploreOrGoHome() {
        Journal journal = board.journal();
        AutoWalk home = AutoWalk.go(journal, journal.rope(), board.game().marks());
        boolean goesHome =
                board.game().isTimeToGoHome() && (home.next(journal).isPresent() || home.end() != AutoWalk.End.NO_WAY);
        return new Decision.Walk(
                goesHome ? home : AutoWalk.explore(journal, board.game().marks()));
    }

    private Decision go(Position room) {
        return new Decision.Walk(AutoWalk.go(board.journal(), room, board.game().marks()));
    }

    /** Tells whether the rules allow an action, and says why not if they do not. */
    private boolean allowed(Action action) {
        Optional<Refusal> refusal = board.journal().refusal(action);
        refusal.ifPresent(reason -> board.remark(Narrator.refusal(reason)));
        return refusal.isEmpty();
    }
}
