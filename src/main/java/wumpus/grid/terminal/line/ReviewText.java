package wumpus.grid.terminal.line;

import java.io.PrintWriter;
import wumpus.grid.coach.Finding;
import wumpus.grid.coach.Review;
import wumpus.grid.odds.Belief;
import wumpus.grid.player.Journal;
import wumpus.grid.player.JournalCache;
import wumpus.grid.terminal.Chances;
import wumpus.grid.terminal.Critic;
import wumpus.grid.terminal.Face;
import wumpus.grid.terminal.MapDrawing;
import wumpus.grid.terminal.Narrator;
import wumpus.grid.terminal.Notes;
import wumpus.grid.terminal.RoomShape;
import wumpus.text.Text;

/** Prints the review of a game: each risk with its map, the sound turns between them, and last the verdict. */
public final class ReviewText {
    private static final int WIDTH = 79;
    private static final int MOST_ROOMS_ACROSS = 9;

    private final PrintWriter out;
    private final Critic critic = new Critic();
    private final JournalCache<Notes> notes = Notes.follower();

    /** Prints on the given writer. */
    public ReviewText(PrintWriter out) {
        this.out = out;
    }

    /** Reviews a game under a title. {@code fair} tells whether its cave was dealt guess-free. */
    public void print(String title, Journal journal, boolean fair) {
        Review review = Review.of(journal);
        out.println(title);
        if (!review.findings().isEmpty()) {
            out.println("Each map shows what you knew then. * you  % stench  ^ wings  ~ breeze  $ glimmer");
            out.println(Chances.LEGEND);
        }
        int told = 0;
        for (Finding finding : review.findings()) {
            if (out.checkError()) {
                return;
            }
            printSound(told + 1, finding.turn().turn() - 1);
            printRisk(finding);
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

    private void printRisk(Finding finding) {
        Journal before = finding.turn().before();
        Notes known = notes.at(before);
        Belief belief = critic.belief(finding);
        out.println();
        printWrapped(critic.charge(finding));
        MapDrawing.around(before.now().room(), before.size(), RoomShape.MEDIUM, MOST_ROOMS_ACROSS, MOST_ROOMS_ACROSS)
                .lines(room -> Face.known(room, before, known).withOdds(room, belief))
                .forEach(out::println);
        printWrapped(critic.alternative(finding));
        printWrapped("What happened: " + String.join(" ", Narrator.story(finding.turn())));
    }

    private void printWrapped(String text) {
        Text.wrap(text, WIDTH).forEach(out::println);
    }
}
