package wumpus.grid.terminal.line;

import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import wumpus.grid.coach.AutoWalk;
import wumpus.grid.coach.Coach;
import wumpus.grid.player.Journal;
import wumpus.grid.player.JournalCache;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;
import wumpus.grid.session.CurrentGame;
import wumpus.grid.session.GameView;
import wumpus.grid.session.Truth;
import wumpus.grid.terminal.map.MapDrawing;
import wumpus.grid.terminal.map.Notes;
import wumpus.grid.terminal.map.RoomShape;
import wumpus.grid.terminal.map.RoomView;
import wumpus.grid.terminal.words.Captions;
import wumpus.grid.terminal.words.LessonText;
import wumpus.grid.terminal.words.Narrator;
import wumpus.grid.terminal.words.Reactions;
import wumpus.grid.terminal.words.RoomNames;
import wumpus.grid.terminal.words.RulesText;
import wumpus.text.Text;

/** Prints the turns of one game: what has happened, the map, and what is sensed. */
final class TurnText {
    private final CurrentGame current;
    private final Reactions reactions;
    private final PrintWriter out;
    private final JournalCache<Notes> notes = Notes.cache();

    /** The last turn whose leap or risk has been reported. */
    private int reportedUpTo;

    TurnText(CurrentGame current, Coach coach, PrintWriter out) {
        this.current = current;
        this.out = out;
        reactions = new Reactions(current, coach, RoomNames.IN_FULL);
        reportedUpTo = current.view().journal().turn();
    }

    CurrentGame current() {
        return current;
    }

    /** Prints the title. A lesson also gets its idea, and the meaning of its map. */
    void printOpening() {
        GameView game = current.view();
        if (game.exercise().isEmpty()) {
            out.println("Hunt the Wumpus   " + Captions.title(game));
            return;
        }
        out.println(Captions.title(game));
        printWrapped(new LessonText(game.exercise().get()).explanation());
        List<Position> all = Position.all(game.journal().size());
        if (current.preferences().showsMap()) {
            printWrapped(List.of(MapText.legend(all, rooms())));
        } else {
            MapText.notes(game).forEach(out::println);
        }
    }

    /** Prints the latest turn or, if a walk has just stopped, the whole of that walk. */
    void print(Optional<AutoWalk> walk, boolean onAutopilot) {
        GameView game = current.view();
        Journal journal = game.journal();
        Observation now = journal.now();
        out.println();
        Narrator.story(game, walk, RoomNames.IN_FULL).forEach(out::println);
        for (Journal turn : journal.from(reportedUpTo + 1)) {
            reactions
                    .toRisk(turn)
                    .or(() -> reactions.toLeap(turn).map(leap -> (leap + ". " + Captions.leapsLeft(game)).strip()))
                    .ifPresent(line -> printWrapped(List.of(line)));
        }
        reportedUpTo = journal.turn();
        if (game.exercise().isPresent() && game.exercise().get().opening().size() == journal.turn()) {
            printWrapped(game.exercise().get().text("task"));
        }
        if (Narrator.opensWithAGuess(journal) && !onAutopilot) {
            out.println("This cave opens with a guess. --level easy and daily deal puzzles that need none.");
        }
        printMap();
        out.println("Arrows: " + now.arrows() + "   Gold: " + (now.hasGold() ? "yes" : "no") + "   Wumpus: "
                + (now.wumpusAlive() ? "alive" : "dead") + "   Room: " + now.room());
        for (Percept percept : now.percepts().list()) {
            out.println(RulesText.sentence(percept));
        }
    }

    /** Prints the map or, if that is off, the rooms next to the player. */
    void printMap() {
        GameView game = current.view();
        List<String> map = current.preferences().showsMap()
                ? MapDrawing.whole(game.journal().size(), RoomShape.LINE_MODE).lines(rooms(), false)
                : MapText.around(game, rooms());
        map.forEach(out::println);
    }

    void printWrapped(List<String> sentences) {
        sentences.forEach(sentence -> Text.wrap(sentence, Text.LINE_WIDTH).forEach(out::println));
    }

    private Function<Position, RoomView> rooms() {
        GameView game = current.view();
        Notes known = notes.at(game.journal());
        Optional<Truth> truth = game.debug() ? Optional.of(game.truth()) : Optional.empty();
        return room -> known.inGame(room, game, truth);
    }
}
