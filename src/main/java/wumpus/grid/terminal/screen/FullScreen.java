package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wumpus.console.Terminals;
import wumpus.grid.coach.Review;
import wumpus.grid.odds.NoOddsException;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Position;
import wumpus.grid.player.Refusal;
import wumpus.grid.session.Frontend;
import wumpus.grid.session.OpenGame;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.words.Captions;
import wumpus.grid.terminal.words.Critic;
import wumpus.grid.terminal.words.Narrator;

/** Plays the game on the full screen: turns keys into actions. */
public final class FullScreen implements Frontend {
    private final Screen screen;
    private @Nullable Board board;
    private @Nullable Autopilot autopilot;

    private FullScreen(Screen screen, boolean auto) {
        this.autopilot = auto ? new Autopilot(screen) : null;
        this.screen = screen;
    }

    /** Takes over the terminal, if there is a capable one. With {@code auto} the AI plays until the watcher takes over. */
    public static Optional<Frontend> open(boolean auto) {
        return Terminals.open().map(terminal -> new FullScreen(new Screen(terminal), auto));
    }

    @Override
    public void begin(OpenGame game) {
        board = new Board(game);
        screen.onExitSay(() -> Captions.parting(game));
    }

    @Override
    public Optional<Action> choose(Journal journal) {
        board().narrate(journal);
        Animations.play(screen, board().view(journal));
        if (autopilot == null) {
            return askPerson(journal);
        }
        Action advised = board().advise(journal);
        return switch (autopilot.watch(board(), journal)) {
            case GO_ON -> Optional.of(advised);
            case QUIT -> Optional.empty();
            case TAKE_OVER -> {
                autopilot = null;
                board().remark("The game is yours.");
                yield askPerson(journal);
            }
        };
    }

    @Override
    public boolean isOnAutopilot() {
        return autopilot != null;
    }

    @Override
    public void warn(String warning) {
        board().warn(warning);
    }

    @Override
    public Next finish(Journal journal) {
        board().narrate(journal);
        boolean revealed = journal.isWon() || board().game().debug();
        View first = board().ending(journal, revealed);
        Animations.play(screen, first);
        List<Message> words = new ArrayList<>(first.words());
        words.add(new Message(Animations.banner(journal), Animations.ink(journal)));
        words.add(new Message(Narrator.ending(journal), Ink.STRONG));
        if (!journal.isWon()) {
            words.add(new Message(
                    Narrator.orApology(() -> Critic.verdict(
                            Review.of(journal),
                            board().coach(),
                            board().game().options().fair())),
                    Ink.PLAIN));
        }
        while (true) {
            switch (board().ending(journal, revealed).saying(words).ask(screen, Keys.FOREVER)) {
                case 'r' -> {
                    return Next.SAME_CAVE;
                }
                case 'n' -> {
                    return Next.NEW_CAVE;
                }
                case 'q', Keys.CLOSED -> {
                    return Next.QUIT;
                }
                case 'v' -> review(journal);
                case 'm' -> revealed = !revealed;
                default -> {
                    // No other key answers, so that one held down cannot skip the ending.
                }
            }
        }
    }

    @Override
    public void close() {
        screen.close();
    }

    private void review(Journal journal) {
        try {
            new ReviewPage(Review.of(journal), board().game()).read(screen);
        } catch (NoOddsException cause) {
            screen.ask(
                    board().ending(journal, false).saying(List.of(new Message(Narrator.apology(cause), Ink.STRONG))),
                    Keys.FOREVER);
        }
    }

    private Optional<Action> askPerson(Journal journal) {
        boolean aiming = false;
        while (true) {
            View view = board().view(journal);
            int key = (aiming ? aimed(view) : view).ask(screen, Keys.FOREVER);
            if (key == 'q' || key == Keys.CLOSED) {
                return Optional.empty();
            }
            Optional<Action> action = Keys.direction(key).map(aiming ? Action::shoot : Action::move);
            if (action.isPresent() && allowed(journal, action.get())) {
                return action;
            }
            switch (key) {
                case ' ', 'f' -> aiming = allowed(journal, Action.shoot(Direction.NORTH));
                // Only Esc lowers the bow: if a stray key did, the direction after it would walk her into her target.
                case Keys.ESCAPE -> aiming = false;
                case 'h' -> board().hint(journal);
                case 'o' -> board().toggleOdds();
                case '?' -> HelpPage.read(screen);
                default -> {}
            }
        }
    }

    /** Tells whether the rules allow an action, and says why not if they do not. */
    private boolean allowed(Journal journal, Action action) {
        Optional<Refusal> refusal = journal.refusal(action);
        refusal.ifPresent(reason -> board().remark(Narrator.refusal(reason)));
        return refusal.isEmpty();
    }

    /** Marks every room that an arrow could reach. */
    private static View aimed(View view) {
        List<Position> reach = new ArrayList<>();
        for (Direction direction : Direction.ALL) {
            reach.addAll(view.journal()
                    .now()
                    .room()
                    .lineOfFire(direction, view.journal().size()));
        }
        reach.removeIf(room -> view.map().rooms().apply(room).mark() != ' ');
        return view.with(view.map().marking(reach, 'x')).with(KeyLine.AIMING);
    }

    private Board board() {
        return Objects.requireNonNull(board, "no game has begun");
    }
}
