package wumpus.grid.terminal.line;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wumpus.console.Stdio;
import wumpus.grid.coach.Coach;
import wumpus.grid.coach.Hint;
import wumpus.grid.coach.Review;
import wumpus.grid.odds.Belief;
import wumpus.grid.player.Action;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;
import wumpus.grid.player.Refusal;
import wumpus.grid.session.Frontend;
import wumpus.grid.session.OpenGame;
import wumpus.grid.terminal.map.MapDrawing;
import wumpus.grid.terminal.map.Notes;
import wumpus.grid.terminal.map.RoomShape;
import wumpus.grid.terminal.map.RoomView;
import wumpus.grid.terminal.words.Captions;
import wumpus.grid.terminal.words.Chances;
import wumpus.grid.terminal.words.Critic;
import wumpus.grid.terminal.words.HintText;
import wumpus.grid.terminal.words.Narrator;
import wumpus.grid.terminal.words.RulesText;
import wumpus.text.Lines;
import wumpus.text.Text;

/** Plays the game by printing a turn and reading a line. Scripts rely on the format: see docs/line-mode.md. */
public final class LineMode implements Frontend {
    private static final String PROMPT = "Compass n/e/s/w to move, shoot n/e/s/w, hint, why, odds, help or quit > ";
    private static final String ENDING_PROMPT = "Play again: same (1), new (2) or quit (3) > ";

    private static final String COMMANDS = """
              north, n, move north    walk; likewise east, south and west
              shoot north, fire n     fire an arrow
              hint                    what the AI would do
              why                     the proof behind the hint, in steps
              odds                    the odds of each room next to a visited one
              quit                    leave
            """;

    private final Lines in;
    private final PrintWriter out;
    private final Consumer<String> warnings;
    private final Coach coach = new Coach();
    private final boolean auto;
    private final AtomicBoolean closed = new AtomicBoolean();
    private volatile @Nullable OpenGame game;
    private @Nullable Notes notes;

    /** Plays over the given streams. With {@code auto} the AI plays one game. */
    LineMode(Reader in, PrintWriter out, Consumer<String> warnings, boolean auto) {
        this.in = new Lines(in);
        this.out = out;
        this.warnings = warnings;
        this.auto = auto;
    }

    /** Plays on the standard streams. */
    public static Frontend open(boolean auto) {
        Frontend lines = new LineMode(Stdio.in(), Stdio.out(), Stdio::complain, auto);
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
        printTurn(journal);
        if (auto) {
            Hint hint = coach.hint(journal);
            out.println("AI: " + new HintText(hint).line());
            return out.checkError()
                    ? Optional.empty()
                    : Optional.of(hint.advice().action());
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
                    .orElseGet(() -> Narrator.orApology(() -> reply(typed, journal)))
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
            out.println(Narrator.orApology(() ->
                    Critic.verdict(Review.of(journal), coach, game().options().fair())));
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
        if (game != null && !closed.getAndSet(true)) {
            out.println();
            out.println(Captions.parting(game()));
            out.flush();
        }
    }

    /** Answers a line that is not an action. */
    private String reply(Typed typed, Journal journal) {
        if (typed.is("hint", "h")) {
            return "Hint: " + new HintText(coach.hint(journal)).line();
        }
        if (typed.is("why")) {
            return String.join("\n", new HintText(coach.hint(journal)).why());
        }
        if (typed.is("odds", "o")) {
            Belief belief = coach.belief(journal);
            return Position.all(journal.size()).stream()
                    .filter(belief::bordersVisited)
                    .map(room -> Chances.line(room, belief.at(room)))
                    .collect(Collectors.joining("\n"));
        }
        if (typed.is("help", "?")) {
            return help();
        }
        if (typed.is("shoot", "fire", "move")) {
            return "Say which way, such as: " + typed.words().get(0) + " north";
        }
        return "That is not a command. Try north, shoot east, or help.";
    }

    private void printTurn(Journal journal) {
        OpenGame shown = game();
        Observation now = journal.now();
        Notes known = Objects.requireNonNull(notes).about(journal);
        out.println();
        Narrator.story(journal, shown).forEach(out::println);
        MapDrawing.whole(journal.size(), RoomShape.SCRIPTED)
                .lines(room -> RoomView.of(room, known, shown, shown.debug()))
                .forEach(out::println);
        out.println("Arrows: " + now.arrows() + "   Gold: " + (now.hasGold() ? "yes" : "no") + "   Wumpus: "
                + (now.wumpusAlive() ? "alive" : "dead"));
        for (Percept percept : now.percepts().list()) {
            out.println(percept.sentence());
        }
    }

    private static String help() {
        List<String> lines = new ArrayList<>(List.of(RulesText.GOAL, RulesText.SENSES));
        for (Percept percept : Percept.values()) {
            lines.add(String.format(
                    Locale.ROOT, "  %c %-8s %s", Notes.symbol(percept), percept.word(), RulesText.meaning(percept)));
        }
        lines.addAll(Text.wrap(RulesText.ARROWS, 79));
        lines.add(COMMANDS);
        return String.join("\n", lines);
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
