package wumpus.grid.terminal.line;

import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import wumpus.grid.coach.Coach;
import wumpus.grid.coach.Danger;
import wumpus.grid.coach.Judgement;
import wumpus.grid.coach.Review;
import wumpus.grid.coach.Risk;
import wumpus.grid.player.Journal;
import wumpus.grid.player.JournalCache;
import wumpus.grid.player.Position;
import wumpus.grid.session.GameView;
import wumpus.grid.session.Truth;
import wumpus.grid.terminal.map.MapDrawing;
import wumpus.grid.terminal.map.Notes;
import wumpus.grid.terminal.map.RoomShape;
import wumpus.grid.terminal.map.RoomView;
import wumpus.grid.terminal.map.Sign;
import wumpus.grid.terminal.words.Captions;
import wumpus.grid.terminal.words.Critic;
import wumpus.grid.terminal.words.HintText;
import wumpus.grid.terminal.words.Narrator;
import wumpus.grid.terminal.words.RoomNames;
import wumpus.text.Text;

/** Prints the review of a game: each risk with its map, the safe turns between them, and last the verdict. */
public final class ReviewText {
    private static final int MOST_ROOMS_ACROSS = 9;

    private static final RoomShape SMALL = new RoomShape(3, 1, true);
    private static final RoomShape LARGE = new RoomShape(5, 2, true);

    private final PrintWriter out;
    private final Coach coach = new Coach();
    private final JournalCache<Notes> notes = Notes.cache();

    public ReviewText(PrintWriter out) {
        this.out = out;
    }

    public void print(List<GameView> games) {
        for (int i = 0; i < games.size(); i++) {
            GameView game = games.get(i);
            String which = games.size() == 1 ? "" : " of game " + (i + 1) + " of " + games.size();
            if (i > 0) {
                out.println();
            }
            print("Review" + which + "   " + Captions.title(game), game);
        }
    }

    private void print(String title, GameView game) {
        Journal journal = game.journal();
        Review review = Review.of(journal);
        out.println(title);
        if (game.debug()) {
            out.println("The true cave at the start: "
                    + Sign.legend(List.of(Sign.WUMPUS, Sign.BATS, Sign.PIT, Sign.GOLD, Sign.ROPE)));
            Truth truth = game.truthAfter(0);
            Function<Position, RoomView> rooms = room -> {
                RoomView view = new RoomView(false, false);
                view.reveal(truth, room);
                return view;
            };
            MapDrawing.whole(journal.size(), SMALL).lines(rooms, true).forEach(out::println);
        }
        if (!review.risks().isEmpty()) {
            out.println("Each map shows what you knew then, with the odds. P25 is short for: pit 25%.");
        }
        int told = 0;
        for (Risk taken : review.risks()) {
            if (out.checkError()) {
                return;
            }
            printSafeTurns(told + 1, taken.turn() - 1);
            printRisk(coach.judge(review, taken), game);
            told = taken.turn();
        }
        printSafeTurns(told + 1, journal.turn());
        out.println();
        if (journal.isOver()) {
            out.println(Narrator.ending(journal));
        }
        out.println(game.habit()
                .map(Critic::verdict)
                .orElseGet(() -> Critic.verdict(review, coach, game.options().isGuessFree(), RoomNames.IN_FULL)));
        out.flush();
    }

    private void printSafeTurns(int first, int last) {
        if (first <= last) {
            out.println();
            out.println((first == last ? "Turn " + first : "Turns " + first + " to " + last) + ": safe.");
        }
    }

    private void printRisk(Judgement judgement, GameView game) {
        Journal turn = judgement.risk().after();
        Notes known = notes.at(turn.before());
        Optional<Truth> truth = game.debug() ? Optional.of(game.truthAfter(turn.turn() - 1)) : Optional.empty();
        out.println();
        Danger danger = coach.danger(judgement.risk());
        printWrapped(Critic.describeRisk(judgement, RoomNames.IN_FULL));
        MapDrawing drawing = MapDrawing.around(
                List.of(turn.before().room()), turn.size(), LARGE, MOST_ROOMS_ACROSS, MOST_ROOMS_ACROSS);
        Function<Position, RoomView> rooms = room -> {
            RoomView view = known.known(room);
            Stream.concat(danger.proof().stream(), judgement.better().proof().stream())
                    .forEach(proof -> view.cite(proof, room));
            view.addOdds(judgement.better().belief(), room);
            truth.ifPresent(cave -> view.reveal(cave, room));
            return view;
        };
        drawing.lines(rooms, true).forEach(out::println);
        printWrapped(MapText.legend(drawing.rooms(), rooms));
        Critic.explain(danger, RoomNames.IN_FULL).forEach(this::printWrapped);
        if (judgement.risk().needless()) {
            HintText better = new HintText(judgement.better(), RoomNames.IN_FULL);
            printWrapped("Instead: " + better.instruction());
            better.why().forEach(this::printWrapped);
        } else {
            printWrapped(Critic.comparison(judgement, RoomNames.IN_FULL));
        }
        printWrapped("What happened: " + String.join(" ", Narrator.story(turn, RoomNames.IN_FULL)));
    }

    private void printWrapped(String text) {
        Text.wrap(text, Text.LINE_WIDTH).forEach(out::println);
    }
}
