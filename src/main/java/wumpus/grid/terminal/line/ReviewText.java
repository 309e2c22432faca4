package wumpus.grid.terminal.line;

import java.io.PrintWriter;
import java.util.List;
import wumpus.grid.coach.Finding;
import wumpus.grid.coach.Review;
import wumpus.grid.odds.Belief;
import wumpus.grid.player.Journal;
import wumpus.grid.session.OpenGame;
import wumpus.grid.terminal.map.MapDrawing;
import wumpus.grid.terminal.map.Notes;
import wumpus.grid.terminal.map.RoomShape;
import wumpus.grid.terminal.map.RoomView;
import wumpus.grid.terminal.words.Captions;
import wumpus.grid.terminal.words.Chances;
import wumpus.grid.terminal.words.Critic;
import wumpus.grid.terminal.words.Narrator;
import wumpus.text.Text;

/** Prints the review of a game: each risk with its map, the sound turns between them, and last the verdict. */
public final class ReviewText {
    private static final int WIDTH = 79;
    private static final int MOST_ROOMS_ACROSS = 9;

    private final PrintWriter out;
    private final Critic critic = new Critic();

    /** Prints on the given writer. */
    public ReviewText(PrintWriter out) {
        this.out = out;
    }

    /** Reviews each game of a record. */
    public void print(List<OpenGame> games) {
        for (int i = 0; i < games.size(); i++) {
            OpenGame game = games.get(i);
            String which = games.size() == 1 ? "" : " of game " + (i + 1) + " of " + games.size();
            if (i > 0) {
                out.println();
            }
            print(
                    "Review" + which + "   " + Captions.title(game),
                    game.journal(),
                    game.options().fair());
        }
    }

    /** Reviews a game under a title. {@code fair} tells whether its cave was dealt guess-free. */
    public void print(String title, Journal journal, boolean fair) {
        Review review = Review.of(journal);
        out.println(title);
        if (!review.findings().isEmpty()) {
            out.println("Each map shows what you knew then. * you  % stench  ^ wings  ~ breeze  $ glimmer");
            out.println(Chances.LEGEND);
        }
        Notes notes = Notes.of(journal);
        int told = 0;
        for (Finding finding : review.findings()) {
            if (out.checkError()) {
                return;
            }
            printSound(told + 1, finding.turn().turn() - 1);
            printRisk(finding, notes);
            told = finding.turn().turn();
        }
        printSound(told + 1, journal.turn());
        out.println();
        if (journal.isOver()) {
            out.println(Narrator.ending(journal));
        }
        out.println(critic.verdict(review, fair));
        out.flush();
    }

    private void printSound(int first, int last) {
        if (first <= last) {
            out.println();
            out.println((first == last ? "Turn " + first : "Turns " + first + " to " + last) + ": safe.");
        }
    }

    private void printRisk(Finding finding, Notes notes) {
        Journal before = finding.turn().before();
        Notes known = notes.about(before);
        Belief belief = critic.belief(finding);
        out.println();
        printWrapped(critic.charge(finding));
        MapDrawing.around(before.now().room(), before.size(), RoomShape.MEDIUM, MOST_ROOMS_ACROSS, MOST_ROOMS_ACROSS)
                .lines(room -> RoomView.known(room, known).withOdds(room, belief))
                .forEach(out::println);
        printWrapped(critic.alternative(finding));
        printWrapped("What happened: " + String.join(" ", Narrator.story(finding.turn())));
    }

    private void printWrapped(String text) {
        Text.wrap(text, WIDTH).forEach(out::println);
    }
}
