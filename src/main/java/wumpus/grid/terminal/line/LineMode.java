package wumpus.grid.terminal.line;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wumpus.grid.agent.Planner;
import wumpus.grid.coach.Review;
import wumpus.grid.odds.Belief;
import wumpus.grid.player.Action;
import wumpus.grid.player.Journal;
import wumpus.grid.player.JournalCache;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;
import wumpus.grid.player.Refusal;
import wumpus.grid.terminal.Chances;
import wumpus.grid.terminal.Critic;
import wumpus.grid.terminal.Explanation;
import wumpus.grid.terminal.Face;
import wumpus.grid.terminal.Frontend;
import wumpus.grid.terminal.MapDrawing;
import wumpus.grid.terminal.Narrator;
import wumpus.grid.terminal.Notes;
import wumpus.grid.terminal.RoomShape;
import wumpus.grid.terminal.Setting;
import wumpus.text.Lines;

/** Plays the game by printing a turn and reading a line. Scripts rely on the format: see docs/line-mode.md. */
public final class LineMode implements Frontend {
    private static final String PROMPT = "Compass n/e/s/w to move, shoot n/e/s/w, hint, odds, help or quit > ";
    private static final String ENDING_PROMPT = "Play again: same (1), new (2) or quit (3) > ";
    private static final String HELP = """
            Kill the Wumpus, pick up its gold and get back to the room you started in.
            You sense what is in the four rooms next to yours. Two pits and the Wumpus kill;
            two rooms of bats carry you off. An arrow flies three rooms. A miss may move the
            Wumpus, and missing with the last arrow loses.
              north, n, move north    walk; likewise east, south and west
              shoot north, fire n     fire an arrow
              hint                    what the AI would do, and why
              odds                    the odds of each room next to a visited one
              quit                    leave
            Notes on the map: % stench  ? old stench  ^ wings  ~ breeze  $ glimmer  . visited""";

    private final Lines in;
    private final PrintWriter out;
    private final Consumer<String> warnings;
    private final Supplier<String> partingLine;
    private final JournalCache<Notes> notes = Notes.follower();
    private final Planner planner = new Planner();
    private final boolean auto;
    private final AtomicBoolean closed = new AtomicBoolean();
    private @Nullable Setting setting;

    /** Plays over the given streams, and asks for the parting line when it closes. With {@code auto} the AI plays one game. */
    public LineMode(Reader in, PrintWriter out, Consumer<String> warnings, boolean auto, Supplier<String> partingLine) {
        this.warnings = warnings;
        this.auto = auto;
        this.in = new Lines(in);
        this.out = out;
        this.partingLine = partingLine;
    }

    @Override
    public void begin(Setting next) {
        if (setting != null) {
            out.println();
        }
        setting = next;
        out.println("Hunt the Wumpus   " + next.title());
    }

    @Override
    public Optional<Action> choose(Journal journal) {
        printTurn(journal);
        if (auto) {
            Explanation explanation = Explanation.of(planner, journal);
            out.println("AI: " + explanation.sentence());
            return out.checkError()
                    ? Optional.empty()
                    : Optional.of(explanation.advice().action());
        }
        while (true) {
            Typed typed = ask(PROMPT);
            if (typed.is("quit", "q")) {
                return Optional.empty();
            }
            Optional<Action> action = typed.action();
            Optional<Refusal> refusal = action.flatMap(journal::refusal);
            if (action.isPresent() && refusal.isEmpty()) {
                return action;
            }
            out.println();
            refusal.map(Narrator::refusal)
                    .orElseGet(() -> reply(typed, journal))
                    .lines()
                    .forEach(out::println);
        }
    }

    @Override
    public boolean isOnAutopilot() {
        return auto;
    }

    @Override
    public void warn(String warning) {
        warnings.accept(warning);
    }

    @Override
    public Next finish(Journal journal) {
        printTurn(journal);
        out.println(Narrator.ending(journal));
        if (!journal.isWon()) {
            out.println(new Critic().verdict(Review.of(journal), setting().fair()));
        }
        if (auto) {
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
        if (!closed.getAndSet(true)) {
            out.println();
            out.println(partingLine.get());
            out.flush();
        }
    }

    /** Answers a line that is not an action. */
    private String reply(Typed typed, Journal journal) {
        if (typed.is("hint", "h")) {
            return "Hint: " + Explanation.of(planner, journal).sentence();
        }
        if (typed.is("odds", "o")) {
            Belief belief = planner.belief(journal);
            return IntStream.range(0, journal.size() * journal.size())
                    .mapToObj(index -> Position.numbered(index, journal.size()))
                    .filter(belief::bordersVisited)
                    .map(room -> Chances.line(room, belief.at(room)))
                    .collect(Collectors.joining("\n"));
        }
        if (typed.is("help", "?")) {
            return HELP;
        }
        if (typed.is("shoot", "fire", "move")) {
            return "Say which way, such as: " + typed.words().get(0) + " north";
        }
        return "That is not a command. Try north, shoot east, or help.";
    }

    private void printTurn(Journal journal) {
        Setting shown = setting();
        Observation now = journal.now();
        Notes known = notes.at(journal);
        out.println();
        Narrator.story(journal, shown).forEach(out::println);
        MapDrawing.whole(journal.size(), RoomShape.SCRIPTED)
                .lines(room -> Face.of(room, journal, known, shown, shown.debug()))
                .forEach(out::println);
        out.println("Arrows: " + now.arrows() + "   Gold: " + (now.hasGold() ? "yes" : "no") + "   Wumpus: "
                + (now.wumpusAlive() ? "alive" : "dead"));
        for (Percept percept : now.percepts().list()) {
            out.println(percept.sentence());
        }
    }

    private Setting setting() {
        return Objects.requireNonNull(setting, "no game has begun");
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
