package wumpus.grid.terminal.screen;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import wumpus.grid.coach.AutoWalk;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.lesson.Exercise;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Position;
import wumpus.grid.session.CurrentGame;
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
    private final CurrentGame current;
    private final Supplier<Reactions> reactions;
    private List<Paragraph> paragraphs = List.of();

    /** The proof that a hint has shown in this turn. */
    private Optional<Proof> hinted = Optional.empty();

    /** The turn up to which leaps and risks have been told. */
    private int told;

    private boolean hasSpoken;
    private boolean hasARisk;

    /** The reactions are made only when they are needed, so that they do not delay the first frame. */
    Story(CurrentGame current, Supplier<Reactions> reactions) {
        this.current = current;
        this.reactions = reactions;
        told = journal().turn();
    }

    List<Paragraph> paragraphs() {
        return paragraphs;
    }

    /** Tells whether it speaks of a risk that the player has just taken. */
    boolean hasARisk() {
        return hasARisk;
    }

    /** Starts again, with the news of the latest turn or of the walk that has just stopped. */
    void tell(Optional<AutoWalk> walk, List<String> warnings) {
        paragraphs = Paragraph.plain(Narrator.story(game(), walk, RoomNames.SHORT));
        addOpening();
        addLeapsAndRisks();
        if (walk.isPresent()
                && hinted.isPresent()
                && hinted.get().shot().isPresent()
                && hinted.get().room().equals(journal().room())) {
            paragraphs.add(Paragraph.strong(new ProofText(hinted.get(), RoomNames.SHORT).answer() + "."));
        }
        hinted = Optional.empty();
        game().exercise().ifPresent(exercise -> paragraphs.addAll(task(exercise)));
        for (String warning : warnings) {
            paragraphs.add(Paragraph.strong(Text.capitalize(warning)));
        }
        hasSpoken = true;
    }

    /** Keeps the proof of a hint. If it is of a shot, a walk to its room ends by saying which way to fire. */
    void keepProof(Optional<Proof> proof) {
        hinted = proof;
    }

    /** Takes the opening text away, once the player has done anything. */
    void dropTheOpening() {
        paragraphs = journal().turn() == 0 ? List.of() : paragraphs;
    }

    private void addOpening() {
        if (!hasSpoken
                && journal().turn() > 0
                && !journal().isOver()
                && game().exercise().isEmpty()) {
            paragraphs.add(
                    0,
                    Paragraph.plain(
                            "You are back in " + RoomNames.SHORT.of(journal().room()) + "."));
        }
        if (Narrator.opensWithAGuess(journal())) {
            paragraphs.add(Paragraph.plain("This cave opens with a guess. The menu (Esc) has puzzles that need none."));
        }
        if (game().leaps().orElse(0) > 0 && journal().turn() == 0) {
            paragraphs.add(Paragraph.plain("A leap is a step that you must reason out. You never need to guess."));
        }
        if (game().origin().byANewcomer() && journal().turn() == 0) {
            paragraphs.add(Paragraph.strong("New here? The menu (Esc) has short lessons."));
        }
    }

    private void addLeapsAndRisks() {
        hasARisk = false;
        for (Journal turn : game().isPuzzle() ? journal().from(told + 1) : List.<Journal>of()) {
            reactions.get().toLeap(turn).ifPresent(leap -> paragraphs.add(0, Paragraph.banner(leap, Paper.ANSWER)));
            reactions.get().toRisk(turn).ifPresent(risk -> {
                paragraphs.add(0, Paragraph.strong(risk));
                hasARisk = true;
            });
        }
        told = journal().turn();
    }

    /** A lesson speaks of all that the player has seen, so the map keeps every visited room in view if it can. */
    private List<Paragraph> task(Exercise exercise) {
        List<Position> seen =
                journal().from(0).stream().map(page -> page.room()).collect(Collectors.toList());
        Collections.reverse(seen);
        List<Paragraph> words = Paragraph.plain(hasSpoken ? List.of() : new LessonText(exercise).explanation());
        exercise.text("task").forEach(task -> words.add(Paragraph.strong(task)));
        words.addAll(Paragraph.plain(exercise.text("keys")));
        words.replaceAll(paragraph -> paragraph.about(seen));
        return words;
    }

    private GameView game() {
        return current.view();
    }

    private Journal journal() {
        return game().journal();
    }
}
