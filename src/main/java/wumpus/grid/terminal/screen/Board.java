package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import wumpus.grid.coach.AutoWalk;
import wumpus.grid.coach.Coach;
import wumpus.grid.coach.Hint;
import wumpus.grid.coach.Pilot;
import wumpus.grid.odds.NoOddsException;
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
    private final Coach coach = new Coach();
    private List<Message> story = List.of();
    private Optional<Message> warning = Optional.empty();
    /** Adds a remark or a hint to the view, until the next turn. */
    private UnaryOperator<View> overlay = view -> view;

    private int hintsAsked;
    private boolean showingOdds;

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

    Coach coach() {
        return coach;
    }

    /** Holds a warning, to show with the next story. */
    void warn(String text) {
        warning = Optional.of(new Message(Text.capitalize(text), Ink.DANGER));
    }

    /** Tells the latest turn, or the walk that has just stopped, in place of all that was being said. */
    void narrate(Optional<AutoWalk> walk) {
        List<String> sentences = new ArrayList<>(Narrator.story(game(), walk));
        if (Narrator.opensWithAGuess(journal())) {
            sentences.add("This cave opens with a guess. Press p for puzzles that need none.");
        }
        story = new ArrayList<>();
        for (String sentence : sentences) {
            story.add(new Message(sentence, Ink.PLAIN));
        }
        warning.ifPresent(story::add);
        warning = Optional.empty();
        overlay = view -> view;
        hintsAsked = 0;
    }

    /** Takes a hint or a remark off the board. */
    void clear() {
        overlay = view -> view;
    }

    void changeMark(Position room) {
        current.changeMark(room);
        remark(Narrator.marked(room, Optional.ofNullable(game().marks().get(room))));
    }

    /** Shows a remark under the story, in place of any other. */
    void remark(String sentence) {
        remark(sentence, List.of());
    }

    /** Shows a remark, with some lines of detail under it. */
    private void remark(String sentence, List<String> details) {
        overlay = view -> {
            List<Message> words = new ArrayList<>(view.words());
            words.add(new Message(sentence, Ink.STRONG));
            details.forEach(line -> words.add(new Message(line, Ink.PLAIN)));
            return view.saying(words);
        };
    }

    /** Shows what a pilot has chosen, and why. */
    void explain(Pilot.Choice choice) {
        if (choice.reason().isPresent()) {
            overlay = view -> HintOverlay.answer(view, choice.reason().get(), "AI: ");
        } else {
            remark(
                    choice.action()
                            .map(action -> "The program: " + action)
                            .orElse("The program has failed. Quit to read how, or take over."),
                    choice.remarks());
        }
    }

    /** Shows a nudge the first time in a turn, then the answer, then any more pages of it. */
    void hint() {
        current.noteHelp(Help.HINT);
        int page = hintsAsked++ - 1;
        try {
            Hint hint = page < 0 ? coach.quickHint(journal()) : coach.hint(journal());
            overlay = view -> page < 0
                    ? HintOverlay.nudge(view, hint)
                    : HintOverlay.answer(view.saying(List.of()), hint, "Hint: ").atPage(page);
        } catch (NoOddsException cause) {
            remark(Narrator.noOddsMessage(cause));
        }
    }

    void toggleOdds() {
        current.noteHelp(Help.ODDS);
        showingOdds = !showingOdds;
    }

    /** Returns the view of a game in play. */
    View view() {
        Journal journal = journal();
        View view = overlay.apply(view(map(game().debug()), journal.turn() == 0 ? KeyLine.OPENING : KeyLine.PLAYING));
        try {
            return showingOdds ? OddsOverlay.on(view, coach.belief(journal)) : view;
        } catch (NoOddsException cause) {
            return view.saying(List.of(new Message(Narrator.noOddsMessage(cause), Ink.STRONG)));
        }
    }

    /** Returns the view of a finished game: the whole cave if {@code revealed}, and always what killed her. */
    View ending(boolean revealed) {
        MapView map = map(revealed);
        Position room = journal().now().room();
        char found = game().symbolAt(room);
        if (found != ' ' && found != 'R') {
            map = map.marking(List.of(room), found);
        }
        return view(map, revealed ? KeyLine.REVEALED : KeyLine.ENDED);
    }

    private View view(MapView map, KeyLine keys) {
        return new View(Captions.title(game()), journal(), map, story, 0, keys);
    }

    private MapView map(boolean revealed) {
        GameView game = game();
        Journal journal = game.journal();
        Notes known = notes.about(journal);
        return new MapView(
                journal.size(), journal.now().room(), room -> RoomView.of(room, known, game, revealed), Ink.FAINT);
    }
}
