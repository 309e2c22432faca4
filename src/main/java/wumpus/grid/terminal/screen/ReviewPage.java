package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import wumpus.grid.coach.Coach;
import wumpus.grid.coach.Judgement;
import wumpus.grid.coach.Review;
import wumpus.grid.coach.Risk;
import wumpus.grid.coach.proof.LeapsMade;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.player.Journal;
import wumpus.grid.player.JournalCache;
import wumpus.grid.session.GameView;
import wumpus.grid.session.Truth;
import wumpus.grid.terminal.jline.Screen;
import wumpus.grid.terminal.map.Notes;
import wumpus.grid.terminal.map.Sign;
import wumpus.grid.terminal.words.Critic;
import wumpus.grid.terminal.words.Narrator;
import wumpus.grid.terminal.words.ProofText;
import wumpus.grid.terminal.words.RoomNames;

/**
 * The review on the full screen: a page for each turn, showing what the player knew before it, and one for the ending.
 * A needless risk has a second page, for the better move.
 */
final class ReviewPage {
    private final Review review;
    private final GameView game;
    private final List<Page> pages = new ArrayList<>();
    private final boolean revealed;

    /** The numbers of the pages on which a risk begins, or that have a leap. */
    private final NavigableSet<Integer> stops = new TreeSet<>();

    private final List<Journal> leapTurns;
    private final JournalCache<Notes> notes = Notes.cache();
    private final Coach coach = new Coach();
    private int shown;

    private record Page(Journal before, Optional<Journal> after, Optional<Risk> risk, boolean showsBetterMove) {}

    ReviewPage(Review review, GameView game, boolean revealed) {
        this.revealed = revealed;
        this.review = review;
        this.game = game;
        leapTurns = game.leapsMade().stream().map(LeapsMade.Leap::after).toList();
        Map<Journal, Risk> risks = new HashMap<>();
        review.risks().forEach(taken -> risks.put(taken.after(), taken));
        for (Journal turn : review.journal().from(1)) {
            Optional<Risk> risk = Optional.ofNullable(risks.get(turn));
            if (risk.isPresent() || leapTurns.contains(turn)) {
                stops.add(pages.size());
            }
            pages.add(new Page(turn.before(), Optional.of(turn), risk, false));
            if (risk.isPresent() && risk.get().needless()) {
                pages.add(new Page(turn.before(), Optional.of(turn), risk, true));
            }
        }
        pages.add(new Page(review.journal(), Optional.empty(), Optional.empty(), false));
    }

    /** Shows the pages until the player leaves, starting at the fatal turn, or for a win at the first risk or leap. */
    void read(Screen screen) {
        shown = review.fatal().isPresent() ? stops.last() : Objects.requireNonNullElse(stops.ceiling(0), 0);
        Keys<Void> keys = new Keys<Void>()
                .run(
                        "Left/Right",
                        "turns",
                        "",
                        key -> shown = Math.max(0, Math.min(pages.size() - 1, shown + key.step())))
                .close("Esc or v", "back")
                .run("Up/Down", game.isPuzzle() ? "leaps and risks" : "risks", "", key -> jump(key.step()));
        Keys.ask(() -> keys, line -> view(pages.get(shown)).with(line).ask(screen, Screen.FOREVER));
    }

    private void jump(int step) {
        shown = step < 0
                ? Objects.requireNonNullElse(stops.lower(shown), 0)
                : Objects.requireNonNullElse(stops.higher(shown), pages.size() - 1);
    }

    private View view(Page page) {
        Journal journal = page.before();
        Notes known = notes.at(journal);
        MapView map = new MapView(known::known, journal.room());
        if (game.isPuzzle()) {
            map = map.changing(List.of(journal.rope()), view -> view.hold(Sign.ROPE));
        }
        if (game.debug() || (revealed && journal.isOver())) {
            Truth truth = journal.isOver() ? game.truthWithWhatIsGone() : game.truthAfter(journal.turn());
            map = map.changing((room, view) -> view.reveal(truth, room));
        }
        String title = journal.isOver()
                ? "Review: the ending"
                : "Review: turn " + (journal.turn() + 1) + " of "
                        + review.journal().turn();
        View view = new View(new View.Heading(title, "", true), journal, map, List.of());
        if (page.after().isEmpty()) {
            String verdict = Critic.verdict(review, coach, game.options().isGuessFree(), RoomNames.SHORT);
            return view.saying(List.of(Paragraph.strong(Narrator.ending(journal)), Paragraph.plain(verdict)));
        }
        Journal turn = page.after().get();
        int leap = leapTurns.indexOf(turn);
        if (leap >= 0) {
            Proof proof = game.leapsMade().get(leap).proof();
            String idea = new ProofText(proof, RoomNames.SHORT).idea();
            return Overlays.proof(view.saying(List.of(Paragraph.strong("Leap " + (leap + 1) + ": " + idea))), proof);
        } else if (page.risk().isEmpty()) {
            return view.saying(List.of(Paragraph.plain(Critic.describeSafeTurn(turn, game.chooserOf(turn.turn())))));
        }
        Judgement judgement = coach.judge(review, page.risk().get());
        View withOdds = view.with(
                map.changing((room, shown) -> shown.addOdds(judgement.better().belief(), room)));
        return page.showsBetterMove()
                ? Overlays.hint(withOdds.saying(List.of(Paragraph.strong("Instead:"))), judgement.better(), Map.of())
                : showingDanger(withOdds, judgement);
    }

    private View showingDanger(View view, Judgement judgement) {
        View told = view.saying(List.of(Paragraph.strong(Critic.describeRisk(judgement, RoomNames.SHORT))));
        String next = judgement.risk().needless()
                ? "Press Right for the better move."
                : Critic.comparison(judgement, RoomNames.SHORT);
        return Overlays.danger(told, coach.danger(judgement.risk())).adding(List.of(Paragraph.plain(next)));
    }
}
