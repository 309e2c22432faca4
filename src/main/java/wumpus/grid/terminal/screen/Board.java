package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import wumpus.grid.coach.AutoWalk;
import wumpus.grid.coach.Coach;
import wumpus.grid.coach.Hint;
import wumpus.grid.coach.Pilot;
import wumpus.grid.coach.proof.Candidates;
import wumpus.grid.history.Stats;
import wumpus.grid.odds.NoOddsException;
import wumpus.grid.player.Action;
import wumpus.grid.player.Help;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Position;
import wumpus.grid.session.CurrentGame;
import wumpus.grid.session.GameView;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.Notes;
import wumpus.grid.terminal.map.RoomView;
import wumpus.grid.terminal.words.Captions;
import wumpus.grid.terminal.words.Narrator;
import wumpus.text.Text;

/** Makes the views of one game, and keeps what they need beyond the journal: what is being said, and what is shown. */
final class Board {
    private final CurrentGame current;
    private final Notes notes;
    private @Nullable Coach coach;
    private List<Message> story = List.of();

    /** Adds a remark or a hint to the view, until the next turn. */
    private UnaryOperator<View> overlay = view -> view;

    /** The move that the player is being asked to confirm. */
    private Optional<Action> question = Optional.empty();

    private int hintsAsked;
    private boolean showingOdds;
    private boolean showingCandidates;

    /** The key that the player must press next, to take help in spite of a warning. */
    private int warnedOf = Key.NONE;

    Board(CurrentGame current) {
        this.current = current;
        notes = Notes.of(current.view().journal());
    }

    GameView game() {
        return current.view();
    }

    Journal journal() {
        return game().journal();
    }

    /** The coach is made when it is first needed, so that it does not delay the first frame. */
    Coach coach() {
        if (coach == null) {
            coach = new Coach();
        }
        return coach;
    }

    Stats stats() {
        return current.stats();
    }

    /** Tells the latest turn, or the walk that has just stopped, in place of all that was being said. */
    void narrate(Optional<AutoWalk> walk, List<String> warnings) {
        List<String> sentences = new ArrayList<>(Narrator.story(game(), walk));
        if (story.isEmpty()
                && journal().turn() > 0
                && !journal().isOver()
                && game().exercise().isEmpty()) {
            sentences.add(0, "You are back in your saved game.");
        }
        if (Narrator.opensWithAGuess(journal())) {
            sentences.add("This cave opens with a guess. Press p for puzzles that need none.");
        }
        story = Message.plain(sentences);
        if (game().origin().byANewcomer() && journal().turn() == 0) {
            story.add(new Message("New here? Press l for short lessons.", Ink.STRONG));
        }
        game().exercise().ifPresent(exercise -> story.addAll(LessonOverlay.task(exercise)));
        for (String warning : warnings) {
            story.add(new Message(Text.capitalize(warning), Ink.DANGER));
        }
        clear();
        hintsAsked = 0;
        walk.flatMap(AutoWalk::moveInDoubt).ifPresent(move -> ask("", move));
    }

    /** Takes a hint or a remark off the board. */
    void clear() {
        show(view -> view);
    }

    /** Asks whether the player means to make a move, until anything else is shown. */
    void ask(String reason, Action move) {
        remark((reason + " Go " + move.direction().word() + "? Enter goes in, and Esc stays.").strip());
        question = Optional.of(move);
    }

    Optional<Action> question() {
        return question;
    }

    void changeMark(Position room) {
        remark(
                current.changeMark(room)
                        ? Narrator.marked(
                                room, Optional.ofNullable(game().marks().get(room)))
                        : "The rope is marked for you. To mark a danger, point at a new room with g, and press m.");
    }

    /** Shows a remark under the story, in place of any other. */
    void remark(String sentence) {
        remark(sentence, List.of());
    }

    private void remark(String sentence, List<String> details) {
        show(view -> view.adding(List.of(new Message(sentence, Ink.STRONG))).adding(Message.plain(details)));
    }

    /** Shows what a pilot has chosen, and why. */
    void explain(Pilot.Choice choice) {
        if (choice.reason().isPresent()) {
            show(view -> HintOverlay.answer(view, choice.reason().get(), "AI: ", Map.of()));
        } else {
            remark(
                    choice.action().map(action -> "The program: " + action).orElse("Quit to read more, or take over."),
                    choice.remarks());
        }
    }

    /** Shows a nudge the first time in a turn, then the answer, then any more pages of it. */
    void hint() {
        if (!mayTake(Help.HINT, 'h')) {
            return;
        }
        int page = hintsAsked++ - 1;
        try {
            Hint hint = page < 0 ? coach().quickHint(journal()) : coach().hint(journal());
            show(view -> page < 0
                    ? HintOverlay.nudge(view, hint)
                    : HintOverlay.answer(view.saying(List.of()), hint, "Hint: ", game().marks())
                            .atPage(page));
        } catch (NoOddsException cause) {
            remark(Narrator.noOddsMessage(cause));
        }
    }

    boolean showsCandidates() {
        return showingCandidates;
    }

    void toggleCandidates() {
        showingCandidates = !showingCandidates;
    }

    void toggleOdds() {
        if (mayTake(Help.ODDS, 'o')) {
            showingOdds = !showingOdds;
        }
    }

    private boolean mayTake(Help kind, char key) {
        boolean insists = warnedOf == key;
        int streak = insists ? 0 : current.streakAtStake();
        warnedOf = streak > 0 ? key : Key.NONE;
        if (streak > 0) {
            remark(Narrator.helpWarning(streak, "Press " + key));
            return false;
        } else if (insists) {
            clear();
        }
        current.noteHelp(kind);
        return true;
    }

    /** Hears of every key during play. Any other key declines a warning, and takes it off the board. */
    void pressed(Key key) {
        if (warnedOf != Key.NONE && key.code() != warnedOf && key.code() != Key.OTHER) {
            warnedOf = Key.NONE;
            clear();
        }
        if (key.code() == Key.PASTE) {
            remark("Many keys came at once, as in a paste, so they were ignored.");
        }
    }

    /** Returns the view of a game in play. */
    View view() {
        Journal journal = journal();
        View view = overlay.apply(view(map(game().debug()), KeyLine.playing(game())));
        try {
            if (showingOdds) {
                return OddsOverlay.on(view, coach().belief(journal));
            } else if (showingCandidates) {
                Candidates candidates = coach().candidates(journal);
                return view.with(view.map().changing((room, shown) -> shown.withCandidates(room, candidates)));
            }
            return view;
        } catch (NoOddsException cause) {
            return view.saying(List.of(new Message(Narrator.noOddsMessage(cause), Ink.STRONG)));
        }
    }

    /** Returns the view of a finished game: the whole cave if {@code revealed}, and always what killed the player. */
    View ending(boolean revealed) {
        MapView map = map(revealed);
        Position room = journal().now().room();
        char found = game().symbolAt(room);
        if (found != ' ' && found != 'R') {
            map = map.marking(List.of(room), found);
        }
        return view(map, KeyLine.ended(game(), revealed));
    }

    /** Lays something over the view, until the next turn or the next thing shown. */
    void show(UnaryOperator<View> next) {
        overlay = next;
        question = Optional.empty();
    }

    private View view(MapView map, KeyLine keys) {
        return new View(Captions.title(game()), journal(), map, story, keys);
    }

    private MapView map(boolean revealed) {
        GameView game = game();
        Journal journal = game.journal();
        Notes known = notes.about(journal);
        return new MapView(journal.size(), journal.now().room(), room -> RoomView.of(room, known, game, revealed));
    }
}
