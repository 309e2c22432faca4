package wumpus.grid.terminal.screen;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wumpus.grid.coach.Hint;
import wumpus.grid.coach.Judgement;
import wumpus.grid.coach.proof.LeapsMade;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.player.Ending;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Position;
import wumpus.grid.session.DailySummary;
import wumpus.grid.session.GameView;
import wumpus.grid.session.Win;
import wumpus.grid.terminal.jline.Screen;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.Paper;
import wumpus.grid.terminal.words.Captions;
import wumpus.grid.terminal.words.Critic;
import wumpus.grid.terminal.words.EndingText;
import wumpus.grid.terminal.words.ProofText;
import wumpus.grid.terminal.words.RoomNames;
import wumpus.grid.terminal.words.StatsText;
import wumpus.text.Text;

/** The text at the end of a game: the result, the leaps or the verdict, and the player's week. */
final class EndingCard {
    private EndingCard() {}

    /** Adds the card to the view of a finished game. After a death, the map shows the safe way if there was one. */
    static View on(View view, GameView game, Optional<Judgement> fatal, Screen screen) {
        List<Paragraph> words = new ArrayList<>(
                game.journal().isWon() ? win(game) : List.of(Paragraph.banner(cause(game.journal()), Paper.DANGER)));
        MapView map = view.map();
        if (fatal.isPresent()) {
            Hint better = fatal.get().better();
            Paragraph verdict = Paragraph.strong(Critic.briefVerdict(fatal.get()));
            if (!better.isGamble()) {
                Proof proof = better.proof().orElseThrow();
                List<Position> way = better.way().subList(0, better.way().indexOf(proof.room()) + 1);
                map = Overlays.answer(
                        map.colouring(way, Paper.DARK_CLUE),
                        proof,
                        game.journal().size());
                verdict = verdict.about(List.of(proof.room()));
            }
            words.add(verdict);
        }
        game.daily().ifPresent(daily -> words.addAll(week(daily, game)));
        View card = view.with(map);
        Ending ending = game.journal().now().ending().orElseThrow();
        View withPicture =
                card.adding(List.of(Art.wumpus(ending != Ending.WON))).adding(words);
        boolean showsPicture = (ending == Ending.WON || ending == Ending.EATEN) && withPicture.fits(screen);
        return showsPicture ? withPicture : card.adding(words);
    }

    private static List<Paragraph> win(GameView game) {
        boolean isClean = game.win().map(Win::isClean).orElse(false);
        String time = game.seconds().isPresent()
                ? StatsText.time(game.seconds())
                : Text.count(game.journal().turn(), "turn");
        List<Paragraph> words = new ArrayList<>(
                List.of(Paragraph.banner((isClean ? "CLEAN WIN" : "YOU WIN") + "   " + time, Paper.GOLD)));
        game.win()
                .filter(win -> !win.isClean())
                .ifPresent(win -> words.add(Paragraph.plain("Won " + EndingText.howItWasWon(win) + ".")));
        List<LeapsMade.Leap> leaps = game.leapsMade();
        for (int i = 0; i < leaps.size(); i++) {
            Proof proof = leaps.get(i).proof();
            String idea = RoomNames.SHORT.of(proof.room()) + "  " + new ProofText(proof, RoomNames.SHORT).idea();
            words.add(Paragraph.plain(idea).labelled("Leap " + (i + 1), Ink.STRONG, Paper.NONE));
        }
        return words;
    }

    private static String cause(Journal journal) {
        boolean wasDropped = !journal.now().liftedFrom().isEmpty();
        return switch (journal.now().ending().orElseThrow()) {
            case FELL -> wasDropped ? "BATS DROPPED YOU IN A PIT" : "YOU FELL INTO A PIT";
            case EATEN -> wasDropped ? "BATS FED YOU TO THE WUMPUS" : "THE WUMPUS ATE YOU";
            case OUT_OF_ARROWS -> "YOUR LAST ARROW MISSED";
            case WON -> throw new IllegalArgumentException("a win has no cause of death");
        };
    }

    private static List<Paragraph> week(DailySummary daily, GameView game) {
        LocalDate today = daily.now().toLocalDate();
        List<String> won = new ArrayList<>();
        for (LocalDate day : daily.days()
                .expertWon()
                .subMap(today.with(DayOfWeek.MONDAY), true, today, true)
                .keySet()) {
            won.add(Captions.abbreviation(day.getDayOfWeek()));
        }
        List<Paragraph> words = new ArrayList<>(List.of(Paragraph.plain(Text.count(daily.daysInARow(), "day")
                + " in a row" + (won.isEmpty() ? "" : "\nWon this week: " + String.join(", ", won)))));
        words.addAll(Paragraph.plain(EndingText.aboutTheDay(game)));
        return words;
    }
}
