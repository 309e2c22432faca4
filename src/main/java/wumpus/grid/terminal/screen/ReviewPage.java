package wumpus.grid.terminal.screen;

import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import wumpus.grid.coach.Coach;
import wumpus.grid.coach.Finding;
import wumpus.grid.coach.Judgement;
import wumpus.grid.coach.Review;
import wumpus.grid.odds.Belief;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Position;
import wumpus.grid.session.GameView;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.Notes;
import wumpus.grid.terminal.map.RoomView;
import wumpus.grid.terminal.words.Critic;
import wumpus.grid.terminal.words.Narrator;

/** The review on the full screen: a page for each turn, showing what she knew before it, and one for the ending. */
final class ReviewPage {
    private final Review review;
    private final GameView game;
    private final List<Journal> pages;
    private final NavigableMap<Integer, Finding> risks = new TreeMap<>();
    private final Notes notes;
    private final Coach coach = new Coach();

    ReviewPage(Review review, GameView game) {
        this.review = review;
        notes = Notes.of(review.journal());
        this.game = game;
        pages = review.journal().from(0);
        review.findings().forEach(finding -> risks.put(finding.turn().turn() - 1, finding));
    }

    /** Shows the pages until she leaves, starting at the fatal turn, or for a win at the first. */
    void read(Screen screen) {
        int last = pages.size() - 1;
        int page = review.fatal().isPresent() ? last - 1 : 0;
        while (true) {
            Key key = view(page).ask(screen, Keys.FOREVER);
            if (key.code() == Key.ESCAPE || key.code() == 'v' || key.quits()) {
                return;
            }
            Optional<Direction> way = key.direction();
            if (way.isPresent()) {
                page = switch (way.get()) {
                    case WEST -> Math.max(0, page - 1);
                    case EAST -> Math.min(last, page + 1);
                    case NORTH -> Objects.requireNonNullElse(risks.lowerKey(page), 0);
                    case SOUTH -> Objects.requireNonNullElse(risks.higherKey(page), last);
                };
            }
        }
    }

    private View view(int page) {
        Journal journal = pages.get(page);
        Notes known = notes.about(journal);
        MapView map = new MapView(journal.size(), journal.now().room(), room -> RoomView.known(room, known), Ink.FAINT);
        if (game.debug()) {
            Function<Position, Character> truth = game.symbolsAfter(page);
            map = map.changing((room, view) -> view.revealing(truth.apply(room)));
        }
        String title = journal.isOver()
                ? "Review: the ending"
                : "Review: turn " + (page + 1) + " of " + review.journal().turn();
        View view = new View(title, journal, map, List.of(), 0, KeyLine.REVIEWING);
        Finding risk = risks.get(page);
        return risk == null ? view.saying(words(page)) : judged(view, coach.judge(review, risk));
    }

    private static View judged(View view, Judgement judgement) {
        Belief belief = judgement.better().belief();
        View withOdds = view.with(view.map().changing((room, shown) -> shown.withOdds(room, belief)));
        if (judgement.risk().needless()) {
            return HintOverlay.answer(
                    withOdds.saying(List.of(new Message(Critic.describeRisk(judgement), Ink.DANGER))),
                    judgement.better(),
                    "Instead: ");
        }
        return withOdds.saying(List.of(
                new Message(Critic.describeRisk(judgement), Ink.STRONG),
                new Message(Critic.comparison(judgement), Ink.PLAIN)));
    }

    private List<Message> words(int page) {
        if (page == pages.size() - 1) {
            return List.of(
                    new Message(Narrator.ending(review.journal()), Ink.STRONG),
                    new Message(Critic.verdict(review, coach, game.options().isGuessFree()), Ink.PLAIN));
        }
        return List.of(new Message(
                "Turn " + (page + 1) + ": safe. You chose to "
                        + pages.get(page + 1).lastAction() + ".",
                Ink.PLAIN));
    }
}
