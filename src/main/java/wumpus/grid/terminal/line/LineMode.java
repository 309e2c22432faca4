package wumpus.grid.terminal.line;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wumpus.console.Stdio;
import wumpus.grid.coach.Coach;
import wumpus.grid.coach.Errand;
import wumpus.grid.coach.Hint;
import wumpus.grid.coach.Review;
import wumpus.grid.player.Action;
import wumpus.grid.player.Help;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.session.Driver;
import wumpus.grid.session.Frontend;
import wumpus.grid.session.OpenGame;
import wumpus.grid.terminal.map.MapDrawing;
import wumpus.grid.terminal.map.Notes;
import wumpus.grid.terminal.map.RoomShape;
import wumpus.grid.terminal.map.RoomView;
import wumpus.grid.terminal.words.Captions;
import wumpus.grid.terminal.words.Critic;
import wumpus.grid.terminal.words.HintText;
import wumpus.grid.terminal.words.Narrator;
import wumpus.text.Lines;

/** Plays the game by printing a turn and reading a line. Scripts rely on the format: see docs/line-mode.md. */
public final class LineMode implements Frontend {
    private static final String PROMPT = "Compass n/e/s/w, shoot n, explore, go 2 3, hint, why, odds, help or quit > ";
    private static final String ENDING_PROMPT = "Play again: same (1), new (2) or quit (3) > ";

    private final Lines in;
    private final PrintWriter out;
    private final Consumer<String> warnings;
    private final Coach coach = new Coach();
    private final Driver driver;
    private final AtomicBoolean closed = new AtomicBoolean();
    private volatile @Nullable OpenGame game;
    private @Nullable Notes notes;
    /** The walk that is under way. Its turns are printed as one, when it stops. */
    private Optional<Errand> errand = Optional.empty();

    /** Plays over the given streams. Anyone but a person plays one game. */
    LineMode(Reader in, PrintWriter out, Consumer<String> warnings, Driver driver) {
        this.in = new Lines(in);
        this.out = out;
        this.warnings = warnings;
        this.driver = driver;
    }

    /** Plays on the standard streams. */
    public static Frontend open(Driver driver) {
        Frontend lines = new LineMode(Stdio.in(), Stdio.out(), Stdio::complain, driver);
        if (Stdio.isTerminal()) {
            // Ctrl-C leaves the parting line here too, as it does on the full screen.
            Runtime.getRuntime().addShutdownHook(new Thread(lines::close));
        }
        return lines;
    }

    @Override
    public void begin(OpenGame next) {
        if (game != null) {
            out.println();
        }
        game = next;
        notes = Notes.of(next.journal());
        out.println("Hunt the Wumpus   " + Captions.title(next));
    }

    @Override
    public Optional<Action> choose(Journal journal) {
        Optional<Action> step = errand.flatMap(walk -> walk.next(journal));
        if (step.isPresent()) {
            return step;
        }
        printTurn(journal);
        if (!isOnAutopilot()) {
            return askPerson(journal);
        }
        game().noteHelp(Help.AUTO);
        if (driver instanceof Driver.Outside outside) {
            // checkError also flushes the turn, so that it comes before what the program has to say about it.
            Optional<Action> action =
                    out.checkError() ? Optional.empty() : outside.pilot().choose(journal);
            outside.pilot().remarks().forEach(out::println);
            action.ifPresent(chosen -> out.println("AI: " + chosen));
            return action;
        }
        Hint hint = coach.hint(journal);
        out.println("AI: " + new HintText(hint).line());
        return out.checkError() ? Optional.empty() : Optional.of(hint.advice().action());
    }

    @Override
    public boolean isOnAutopilot() {
        return !(driver instanceof Driver.Person);
    }

    @Override
    public void warn(String warning) {
        warnings.accept(warning);
    }

    @Override
    public Next finish(Journal journal) {
        if (!journal.isOver()) {
            return Next.QUIT;
        }
        printTurn(journal);
        out.println(Narrator.ending(journal));
        if (!journal.isWon()) {
            out.println(Narrator.orNoOddsMessage(() ->
                    Critic.verdict(Review.of(journal), coach, game().options().isGuessFree())));
        }
        Captions.honours(game()).forEach(out::println);
        if (driver instanceof Driver.Outside outside) {
            outside.pilot().finish(journal);
        }
        if (isOnAutopilot()) {
            return Next.QUIT;
        }
        while (true) {
            Typed typed = ask(ENDING_PROMPT);
            if (typed.is("same", "same cave", "1")) {
                return Next.SAME_CAVE;
            } else if (typed.is("new", "new cave", "2")) {
                return Next.NEW_CAVE;
            } else if (typed.is("quit", "q", "3")) {
                return Next.QUIT;
            }
            out.println();
            out.println("The game is over. Type one of these words, or its number.");
        }
    }

    @Override
    public void close() {
        if (game != null && !closed.getAndSet(true)) {
            out.println();
            out.println(Captions.parting(game()));
            out.flush();
        }
    }

    private Optional<Action> askPerson(Journal journal) {
        Optional<Action> warnedOf = Optional.empty();
        for (Typed typed = ask(PROMPT); !typed.is("quit", "q"); typed = ask(PROMPT)) {
            Optional<Action> action = typed.action();
            Optional<String> objection =
                    action.isPresent() ? objection(journal, action.get(), action.equals(warnedOf)) : Optional.empty();
            if (action.isPresent() && objection.isEmpty()) {
                return action;
            }
            Optional<Errand> walk = typed.is("explore", "x")
                    ? Optional.of(Errand.explore(journal, game().marks()))
                    : typed.destination(journal.size()).map(room -> Errand.go(journal, room, game().marks()));
            Optional<Action> step = walk.flatMap(started -> started.next(journal));
            if (step.isPresent()) {
                errand = walk;
                return step;
            }
            Typed line = typed;
            String reply = objection
                    .or(() -> walk.map(stuck -> String.join("\n", Narrator.story(stuck, journal))))
                    .orElseGet(() -> Narrator.orNoOddsMessage(() -> new Replies(game(), coach).to(line, journal)));
            warnedOf = action;
            out.println();
            reply.lines().forEach(out::println);
        }
        return Optional.empty();
    }

    /** Says why an action is not taken: the rules refuse it, or it enters a marked room and she has yet to confirm. */
    private Optional<String> objection(Journal journal, Action action, boolean confirmed) {
        return journal.refusal(action)
                .map(Narrator::refusal)
                .or(() -> confirmed
                        ? Optional.empty()
                        : game().markInTheWayOf(action).map(Narrator::warning));
    }

    private void printTurn(Journal journal) {
        OpenGame shown = game();
        Observation now = journal.now();
        Notes known = Objects.requireNonNull(notes).about(journal);
        out.println();
        errand.map(walk -> Narrator.story(walk, journal))
                .orElseGet(() -> Narrator.story(journal, shown))
                .forEach(out::println);
        errand = Optional.empty();
        if (Narrator.opensWithAGuess(journal) && !isOnAutopilot()) {
            out.println("This cave opens with a guess. --level easy and daily deal puzzles that need none.");
        }
        MapDrawing.whole(journal.size(), RoomShape.SCRIPTED)
                .lines(room -> RoomView.of(room, known, shown, shown.debug()))
                .forEach(out::println);
        out.println("Arrows: " + now.arrows() + "   Gold: " + (now.hasGold() ? "yes" : "no") + "   Wumpus: "
                + (now.wumpusAlive() ? "alive" : "dead"));
        for (Percept percept : now.percepts().list()) {
            out.println(percept.sentence());
        }
    }

    private OpenGame game() {
        return Objects.requireNonNull(game, "no game has begun");
    }

    /** Prompts for a line. The end of the input, or of whoever reads the output, counts as "quit". */
    private Typed ask(String prompt) {
        while (true) {
            out.print(prompt);
            try {
                // checkError also flushes the prompt.
                return Typed.of(out.checkError() ? "quit" : in.next().orElse("quit"));
            } catch (Lines.TooLongException e) {
                out.println();
                out.println("Ignored " + e.getMessage() + ".");
            } catch (IOException inputIsGone) {
                return Typed.of("quit");
            }
        }
    }
}
