package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wumpus.grid.coach.AutoWalk;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.lesson.Exercise;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Position;
import wumpus.grid.session.GameView;
import wumpus.grid.terminal.map.Paper;
import wumpus.grid.terminal.words.LessonText;
import wumpus.grid.terminal.words.Narrator;
import wumpus.grid.terminal.words.ProofText;
import wumpus.grid.terminal.words.Reactions;
import wumpus.grid.terminal.words.RoomNames;
import wumpus.text.Text;

/** What the panel says about the latest turn of a game. */
final class Story {
    private final ScreenState state;
    private List<Paragraph> paragraphs = List.of();

    /** The proof of a shot that a hint has shown in this turn. */
    private Optional<Proof> hinted = Optional.empty();

    /** The last turn whose leap or risk has been reported. */
    private int reportedUpTo;

    private boolean hasSpoken;

    Story(ScreenState state) {
        this.state = state;
        reportedUpTo = state.journal().turn();
    }

    List<Paragraph> paragraphs() {
        return paragraphs;
    }

    /** Starts again, with the news of the latest turn or of the walk that has just stopped. */
    void tell(Optional<AutoWalk> walk, List<String> warnings) {
        paragraphs = Paragraph.plain(Narrator.story(state.game(), walk, RoomNames.SHORT));
        addOpening();
        addLeapsAndRisks();
        if (walk.isPresent()
                && hinted.isPresent()
                && hinted.get().room().equals(state.journal().room())) {
            paragraphs.add(Paragraph.strong(new ProofText(hinted.get(), RoomNames.SHORT).answer() + "."));
        }
        hinted = Optional.empty();
        if (state.game().exercise().isPresent()) {
            paragraphs.addAll(task(state.game().exercise().get()));
        }
        for (String warning : warnings) {
            paragraphs.add(Paragraph.strong(Text.capitalize(warning)));
        }
        hasSpoken = true;
    }

    /** Keeps the proof of a hint about a shot, so that a walk to its room ends by saying which way to fire. */
    void keepProof(Optional<Proof> proof) {
        hinted = proof.filter(shown -> shown.shot().isPresent());
    }

    /** Takes the opening text away, once the player has done anything. */
    void dropTheOpening() {
        paragraphs = state.journal().turn() == 0 ? List.of() : paragraphs;
    }

    private void addOpening() {
        GameView game = state.game();
        Journal journal = game.journal();

        if (Narrator.opensWithAGuess(journal)) {
            paragraphs.add(Paragraph.plain("This cave opens with a guess. The menu (Esc) has puzzles that need none."));
        }
        if (game.leaps().orElse(0) > 0 && journal.turn() == 0) {
            paragraphs.add(Paragraph.plain("A leap is a step that you must reason out. You never need to guess."));
        }
        if (game.origin().byANewcomer() && journal.turn() == 0) {
            paragraphs.add(Paragraph.strong("New here? The menu (Esc) has short lessons."));
        }
    }

    private void addLeapsAndRisks() {
        for (Journal turn : state.game().isPuzzle() ? state.journal().from(reportedUpTo + 1) : List.<Journal>of()) {
            Reactions reactions = new Reactions(state.current(), state.coach(), RoomNames.SHORT);
            reactions.toLeap(turn).ifPresent(leap -> paragraphs.add(0, Paragraph.banner(leap, Paper.ANSWER)));
            reactions.toRisk(turn).ifPresent(risk -> {
                paragraphs.add(0, Paragraph.strong(risk));
                state.countTheStreak();
            });
        }
        reportedUpTo = state.journal().turn();
    }

    /** A lesson speaks of all that the player has seen, so the map keeps every visited room in view if it can. */
    private List<Paragraph> task(Exercise exercise) {
        List<Position> seen = new ArrayList<>();
        state.journal().from(0).forEach(page -> seen.add(0, page.room()));
        List<Paragraph> words = Paragraph.plain(hasSpoken ? List.of() : new LessonText(exercise).explanation());
        exercise.text("task").forEach(task -> words.add(Paragraph.strong(task)));
        words.addAll(Paragraph.plain(exercise.text("keys")));
        words.replaceAll(paragraph -> paragraph.about(seen));
        return words;
    }
}
