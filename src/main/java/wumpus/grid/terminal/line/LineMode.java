package wumpus.grid.terminal.line;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wumpus.console.Stdio;
import wumpus.grid.coach.AutoWalk;
import wumpus.grid.coach.Coach;
import wumpus.grid.coach.Pilot;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.player.Action;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Level;
import wumpus.grid.player.Position;
import wumpus.grid.session.CurrentGame;
import wumpus.grid.session.Decision;
import wumpus.grid.session.Frontend;
import wumpus.grid.session.GameView;
import wumpus.grid.session.Next;
import wumpus.grid.terminal.words.Critic;
import wumpus.grid.terminal.words.EndingText;
import wumpus.grid.terminal.words.HintText;
import wumpus.grid.terminal.words.LessonText;
import wumpus.grid.terminal.words.Narrator;
import wumpus.grid.terminal.words.PartingText;
import wumpus.grid.terminal.words.ProofText;
import wumpus.grid.terminal.words.RoomNames;
import wumpus.text.Lines;

/** The front end that asks for each decision as a typed line. Scripts rely on the format: see docs/line-mode.md. */
public final class LineMode implements Frontend {
    private static final String PROMPT = "Compass n/e/s/w, shoot n, explore, go 2 3, notes, hint, why, help or quit > ";
    private static final String LESSON_PROMPT = "Compass n/e/s/w, shoot n, candidates, hint, why, help or quit > ";
    private static final String ENDING_PROMPT = "Play again: same (1), new (2) or quit (3) > ";

    private final Lines in;
    private final PrintWriter out;
    private final Consumer<String> warnings;
    private final Coach coach = new Coach();
    private final PartingText parting = new PartingText();
    private final AtomicBoolean closed = new AtomicBoolean();
    private @Nullable TurnText turns;
    private final boolean atATerminal;

    /** A pilot plays one game, and nothing is asked. */
    private boolean onAutopilot;

    public LineMode(Reader in, PrintWriter out, Consumer<String> warnings, boolean atATerminal) {
        this.atATerminal = atATerminal;
        this.in = new Lines(in);
        this.out = out;
        this.warnings = warnings;
    }

    /** Plays on the standard streams. */
    public static Frontend open(Stdio stdio) {
        Frontend lines = new LineMode(stdio.in(), stdio.out(), stdio::printMessage, stdio.isTerminal());
        if (stdio.isTerminal()) {
            // After Ctrl-C, print how the game stands, as the full screen does.
            Runtime.getRuntime().addShutdownHook(new Thread(lines::close));
        }
        return lines;
    }

    @Override
    public void showDealing() {
        if (atATerminal) {
            out.println(Narrator.DEALING);
            out.flush();
        }
    }

    @Override
    public void begin(CurrentGame game, boolean onAutopilot) {
        if (turns != null) {
            out.println();
        }
        this.onAutopilot = onAutopilot;
        turns = new TurnText(game, coach, out);
        parting.follow(game);
        turns.printOpening();
    }

    @Override
    public void showUnproved(Action action) {
        Journal journal = game().journal();
        reply(LessonText.unproved(journal, action, RoomNames.IN_FULL));
        Critic.explain(coach.danger(journal, action), RoomNames.IN_FULL).forEach(out::println);
    }

    @Override
    public Optional<Next> showSolved() {
        Journal journal = game().journal();
        LessonText text = new LessonText(game().exercise().orElseThrow());
        showTurn(Optional.empty());
        reply("Right! Here is the proof.");
        Proof proof = coach.prove(journal.before(), journal.lastAction()).orElseThrow();
        new ProofText(proof, RoomNames.IN_FULL).lines().forEach(out::println);
        turns().printWrapped(text.exercise().text("after"));
        // Only a person needs time to read before the next map comes.
        if (!atATerminal && !text.isLast()) {
            return Optional.empty();
        }
        Typed typed = ask(
                text.isLast()
                        ? "Press Enter for today's daily puzzle, or type easy for an easy one. Or quit > "
                        : "Press Enter to go on. Or quit > ");
        if (typed.is("quit", "q")) {
            return Optional.of(new Next.Quit());
        }
        return text.isLast() && typed.is("easy") ? Optional.of(new Next.NewPuzzle(Level.EASY)) : Optional.empty();
    }

    @Override
    public boolean showStep(AutoWalk walk) {
        // The steps are printed as one turn, when the walk stops.
        return true;
    }

    @Override
    public void showRefused(AutoWalk walk) {
        reply(String.join("\n", Narrator.story(walk, game().journal(), RoomNames.IN_FULL)));
    }

    @Override
    public Decision watch(Pilot pilot) {
        // checkError also flushes the turn, so that it comes before what a program has to say about it.
        if (out.checkError()) {
            return Decision.quit();
        }
        Pilot.Choice choice = pilot.choose(game().journal());
        choice.remarks().forEach(out::println);
        if (choice.action().isEmpty()) {
            return Decision.quit();
        }
        Action action = choice.action().get();
        Optional<String> commentary = choice.reason().map(hint -> new HintText(hint, RoomNames.IN_FULL).commentary());
        out.println("AI: " + commentary.orElse(action.toString()));
        return new Decision.Act(action);
    }

    @Override
    public void warn(String warning) {
        warnings.accept(warning);
    }

    @Override
    public Next showEnding(Optional<AutoWalk> walk) {
        showTurn(walk);
        out.println(Narrator.ending(game().journal()));
        EndingText.outcome(game(), coach).forEach(out::println);
        List<String> share = EndingText.share(game());
        if (!share.isEmpty()) {
            out.println("To share: " + String.join(System.lineSeparator(), share));
        }
        EndingText.aboutTheDay(game()).forEach(out::println);
        if (game().daily().isPresent()) {
            out.println("Type " + EndingText.otherDaily(game()) + " for the other puzzle of that day"
                    + (game().daily().get().next().isPresent() ? ", or daily for today's." : "."));
        }
        if (game().canGoBack() && !onAutopilot) {
            out.println("Type back to go on from just before your last action. That counts as a later try.");
        }
        while (true) {
            Typed typed = onAutopilot ? Typed.of("quit") : ask(ENDING_PROMPT);
            if (typed.is("same", "same cave", "1")) {
                return new Next.SameCave();
            } else if (typed.is("back") && game().canGoBack()) {
                return new Next.Back();
            } else if (typed.is("daily") && game().daily().isPresent()) {
                return new Next.Today();
            } else if (typed.is("new", "new cave", "2")) {
                return new Next.NewCave();
            } else if (game().options().day().isPresent() && typed.is(EndingText.otherDaily(game()))) {
                return new Next.Daily(game().options().puzzle().orElseThrow().otherDaily());
            } else if (typed.is("quit", "q", "3")) {
                return new Next.Quit();
            }
            reply("The game is over. Type one of these words, or its number.");
        }
    }

    @Override
    public void close() {
        List<String> lines = parting.lines();
        if (!lines.isEmpty() && !closed.getAndSet(true)) {
            reply(String.join("\n", lines));
            out.flush();
        }
    }

    @Override
    public Decision ask() {
        Typed previous = Typed.of("");
        while (true) {
            Typed typed = ask(game().exercise().isPresent() ? LESSON_PROMPT : PROMPT);
            Optional<Decision> decision = typed.action().isPresent()
                    ? act(typed.action().get(), typed.action().equals(previous.action()))
                    : command(typed, previous);
            if (decision.isPresent()) {
                return decision.get();
            }
            previous = typed;
        }
    }

    /** Takes an action, unless the rules refuse it, or it enters a marked room and the player has yet to confirm. */
    private Optional<Decision> act(Action action, boolean confirmed) {
        Optional<String> objection = game().journal().refusal(action).map(Narrator::refusal);
        if (objection.isEmpty() && !confirmed) {
            objection =
                    game().markInTheWayOf(action).map(mark -> Narrator.warning(mark) + " Once more, and you go in.");
        }
        objection.ifPresent(this::reply);
        return objection.isEmpty() ? Optional.of(new Decision.Act(action)) : Optional.empty();
    }

    private Optional<Decision> command(Typed typed, Typed previous) {
        Journal journal = game().journal();
        Optional<Position> room =
                typed.is("home") && game().isPuzzle() ? Optional.of(journal.rope()) : typed.destination(journal.size());
        if (typed.is("quit", "q")) {
            return Optional.of(Decision.quit());
        } else if (typed.is("explore", "x")) {
            return Optional.of(new Decision.Walk(AutoWalk.explore(journal, game().marks())));
        } else if (typed.is("map on", "map off")) {
            turns().current().preferences().showMap(typed.is("map on"));
            reply(typed.is("map on") ? "The map is on." : "The map is off. Each turn now says what is next to you.");
            if (typed.is("map off")) {
                turns().printMap();
            }
            return Optional.empty();
        } else if (room.isPresent()) {
            return Optional.of(new Decision.Walk(AutoWalk.go(journal, room.get(), game().marks())));
        }
        reply(Narrator.orNoOddsMessage(() -> new Replies(turns().current(), coach).to(typed, previous)));
        return Optional.empty();
    }

    private void reply(String text) {
        out.println();
        text.lines().forEach(out::println);
    }

    @Override
    public void showTurn(Optional<AutoWalk> walk) {
        turns().print(walk, onAutopilot);
    }

    private GameView game() {
        return turns().current().view();
    }

    private TurnText turns() {
        return Objects.requireNonNull(turns, "no game has begun");
    }

    /** Prompts for a line. The end of the input, or of whoever reads the output, counts as "quit". */
    private Typed ask(String prompt) {
        while (true) {
            out.print(prompt);
            try {
                // checkError also flushes the prompt.
                return Typed.of(out.checkError() ? "quit" : in.next().orElse("quit"));
            } catch (Lines.TooLongException e) {
                reply("Ignored " + e.getMessage() + ".");
            } catch (IOException inputIsGone) {
                return Typed.of("quit");
            }
        }
    }
}
