package wumpus.grid.terminal.screen;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import wumpus.grid.coach.AutoWalk;
import wumpus.grid.coach.Coach;
import wumpus.grid.coach.Hint;
import wumpus.grid.coach.Pilot;
import wumpus.grid.coach.proof.Candidates;
import wumpus.grid.lesson.Exercise;
import wumpus.grid.odds.NoOddsException;
import wumpus.grid.player.Action;
import wumpus.grid.player.Journal;
import wumpus.grid.player.JournalCache;
import wumpus.grid.player.Mark;
import wumpus.grid.player.News;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;
import wumpus.grid.session.CurrentGame;
import wumpus.grid.session.Decision;
import wumpus.grid.session.GameView;
import wumpus.grid.session.Truth;
import wumpus.grid.terminal.map.Notes;
import wumpus.grid.terminal.map.Paper;
import wumpus.grid.terminal.words.Captions;
import wumpus.grid.terminal.words.HintText;
import wumpus.grid.terminal.words.Narrator;
import wumpus.grid.terminal.words.RoomNames;

/** What the screen shows in one game: the map, the {@link Story}, and any overlay. It makes the {@link View} of each frame. */
final class ScreenState {
    /** What Enter does, until anything else is shown. The label is for the bottom line. */
    private record Offer(Decision decision, String label) {}

    private final CurrentGame current;
    private final JournalCache<Notes> notes = Notes.cache();
    private final Story story;
    private @Nullable Coach coach;

    /** Adds a remark or a hint to the view, until the next turn. */
    private @Nullable UnaryOperator<View> overlay;

    private @Nullable Offer offer;
    private OptionalInt streak;
    private boolean showingOdds;
    private boolean showingCandidates;

    ScreenState(CurrentGame current) {
        this.current = current;
        story = new Story(this);
        streak = current.streak();
        Optional<Exercise> exercise = current.view().exercise();
        if (exercise.isPresent() && exercise.get().showsCandidates()) {
            current.preferences().showCandidates(true);
        }
        showingCandidates = exercise.isPresent()
                ? exercise.get().showsCandidates()
                : current.preferences().showsCandidates() && !current.view().debug();
    }

    CurrentGame current() {
        return current;
    }

    GameView game() {
        return current.view();
    }

    Journal journal() {
        return game().journal();
    }

    /** The coach is made only when it is first needed, for a fast start-up. */
    Coach coach() {
        if (coach == null) {
            coach = new Coach();
        }
        return coach;
    }

    Story story() {
        return story;
    }

    /** Tells the news of the latest turn, or of the walk that has just stopped, in place of the old text. */
    void narrate(Optional<AutoWalk> walk, List<String> warnings) {
        story.tell(walk, warnings);
        if (journal().isOver()) {
            countTheStreak();
        }
        clear();
        if (walk.isPresent()) {
            walk.get().moveInDoubt().ifPresent(move -> ask("", move));
        }
    }

    /** Takes a hint or a remark off the screen. */
    void clear() {
        overlay = null;
        offer = null;
    }

    boolean hasOverlay() {
        return overlay != null;
    }

    /** Asks whether the player means to make a move. */
    void ask(String reason, Action move) {
        String room = RoomNames.SHORT.of(journal().room().step(move.direction()));
        remark((reason + " Go into " + room + "?").strip());
        offer(new Decision.Act(move), "go in");
    }

    /** Makes Enter decide something, for as long as the overlay stays. */
    void offer(Decision decision, String label) {
        offer = new Offer(decision, label);
    }

    /** Adds the Enter key to a table, if it decides something now. */
    void offerTo(Keys<Decision> keys) {
        if (offer != null) {
            keys.answer("Enter", offer.label(), "", offer.decision());
        }
    }

    /** Returns the decision to take a walk. If candidates are shown, it trusts the rooms that they show as safe. */
    Decision walk(AutoWalk walk) {
        return new Decision.Walk(showingCandidates ? walk.followingCandidates(game().proved()) : walk);
    }

    /** Tells whether a decision is a shot, or leads to a room that the screen does not show to be safe. */
    boolean mayBeARisk(Decision decision) {
        if (decision instanceof Decision.Act act) {
            return act.action().isShot()
                    || !isShownSafe(journal().room().step(act.action().direction()));
        }
        return decision instanceof Decision.Walk wanted
                && wanted.walk().target().filter(room -> !isShownSafe(room)).isPresent();
    }

    private boolean isShownSafe(Position room) {
        return game().visits().isObviouslySafe(room)
                || (showingCandidates
                        && game().proved().candidates(journal()).in(room).isEmpty());
    }

    void mark(Position room, Optional<Mark> mark) {
        current.mark(room, mark);
        story.dropTheOpening();
        clear();
    }

    /** Shows a remark under the story, in place of any other. */
    void remark(String sentence) {
        remark(sentence, List.of());
    }

    private void remark(String sentence, List<String> details) {
        story.dropTheOpening();
        show(view -> view.adding(List.of(Paragraph.strong(sentence))).adding(Paragraph.plain(details)));
    }

    /** Shows what a pilot has chosen, and why. */
    void explain(Pilot.Choice choice) {
        if (choice.reason().isPresent()) {
            Hint hint = choice.reason().get();
            List<Paragraph> plan =
                    List.of(Paragraph.strong("AI: " + new HintText(hint, RoomNames.SHORT).instruction()));
            show(view -> hint.isObvious()
                    ? view.adding(plan)
                    : Overlays.hint(hint.isGamble() ? view : view.adding(plan), hint, Map.of()));
        } else {
            remark(
                    choice.action().map(action -> "The program: " + action).orElse("Quit to read more, or take over."),
                    choice.remarks());
        }
    }

    void toggleCandidates() {
        showingCandidates = !showingCandidates;
        current.preferences().showCandidates(showingCandidates);
    }

    void toggleOdds() {
        showingOdds = !showingOdds;
    }

    /** Updates the streak on the screen. Counting it for every frame would be slow. */
    void countTheStreak() {
        streak = current.streak();
    }

    /** Returns the view of a game in play. */
    View view() {
        Journal journal = journal();
        View plain = view(map(game().debug()));
        View view = overlay == null ? plain : overlay.apply(plain);
        try {
            if (showingOdds) {
                return Overlays.odds(view, coach().belief(journal));
            } else if (showingCandidates) {
                Candidates candidates = game().proved().candidates(journal);
                Set<Percept> allFound = notes.at(journal).allFound(game().marks());
                return view.with(view.map().changing((room, shown) -> {
                    if (candidates.isOnTheEdge(room)) {
                        shown.addCandidates(candidates.in(room), allFound);
                    }
                }));
            }
            return view;
        } catch (NoOddsException cause) {
            return view.saying(List.of(Paragraph.strong(Narrator.noOddsMessage(cause))));
        }
    }

    /** Returns the view of a finished game: the whole cave if {@code revealed}, and always what killed the player. */
    View ending(boolean revealed) {
        Position room = journal().room();
        MapView map = map(revealed);
        if (!journal().isWon() && journal().now().news() != News.MISSED) {
            map = map.changing(List.of(room), shown -> {
                shown.hidePlayer();
                shown.reveal(game().truth(), room);
                shown.colour(Paper.DANGER);
            });
        }
        return view(map);
    }

    /** Sets the overlay. It stays until the next turn or the next overlay. */
    void show(UnaryOperator<View> next) {
        overlay = next;
        offer = null;
    }

    private View view(MapView map) {
        String score = Captions.leapsLeft(game());
        if (streak.orElse(0) > 0) {
            score = (score + "   Clean streak " + streak.getAsInt()).strip();
        }
        boolean showsGoals = game().exercise().isEmpty() && !journal().isWon();
        View.Heading heading = new View.Heading(Captions.onScreen(game()), score, showsGoals);
        return new View(heading, journal(), map, story.paragraphs());
    }

    private MapView map(boolean revealed) {
        GameView game = game();
        Journal journal = game.journal();
        Notes known = notes.at(journal);
        Optional<Truth> truth =
                revealed ? Optional.of(journal.isOver() ? game.truthWithWhatIsGone() : game.truth()) : Optional.empty();
        return new MapView(room -> known.inGame(room, game, truth), journal.room());
    }
}
