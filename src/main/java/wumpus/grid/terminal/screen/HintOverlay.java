package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wumpus.grid.agent.Advice;
import wumpus.grid.coach.Hint;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.player.Position;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.words.HintText;
import wumpus.grid.terminal.words.ProofText;

/** Draws a hint over a view: the rooms of its proof on the map, and its words beside it. */
final class HintOverlay {
    /** For the rooms that a proof rests on. Letters that stand for something else on the map are left out, but for B. */
    private static final String CLUE_LETTERS = "ABCDEFHJKLMN";
    /** For the rooms that it concludes something of. */
    private static final String OTHER_LETTERS = "XYZVUTQ";

    private static final int MOST_NAMED = 8;

    private HintOverlay() {}

    /** Returns the view with the idea of a hint, and the rooms to look at lit. */
    static View nudge(View view, Hint hint) {
        List<Position> lit = new ArrayList<>(hint.proof()
                .filter(proof -> hint.advice().purpose() != Advice.Purpose.GO_HOME)
                .map(Proof::restsOn)
                .orElse(List.of()));
        hint.proof().filter(proof -> proof.shot().isEmpty()).ifPresent(proof -> lit.remove(proof.room()));
        List<Message> words = new ArrayList<>(List.of(new Message("Hint: " + new HintText(hint).nudge(), Ink.STRONG)));
        if (!lit.isEmpty()) {
            String where = lit.size() > MOST_NAMED
                    ? "the lit rooms"
                    : String.join(" and ", lit.stream().map(Position::toString).toList());
            words.add(new Message("Look at " + where + ".", Ink.PLAIN));
        }
        words.add(new Message("Press h again for the answer.", Ink.FAINT));
        return view.with(tagged(view.map(), lit, room -> " ")).saying(words);
    }

    /** Returns the view with the whole of a hint after its words. The order is led in by a prefix, such as "Hint: ". */
    static View answer(View view, Hint hint, String prefix) {
        HintText text = new HintText(hint);
        List<Message> words = new ArrayList<>(view.words());
        words.add(new Message(prefix + text.instruction(), Ink.STRONG));
        if (hint.proof().isEmpty()) {
            text.gambleReasons().forEach(sentence -> words.add(new Message(sentence, Ink.PLAIN)));
            return view.saying(words);
        }
        Proof proof = hint.proof().get();
        Map<Position, String> letters = new LinkedHashMap<>();
        ProofText lettered = new ProofText(proof, room -> letter(room, proof, letters), MOST_NAMED);
        // The conclusion is worded first, so that the room which it is about gets the first letter.
        String conclusion = lettered.conclusion();
        lettered.numberedSteps().forEach(step -> words.add(new Message(step, Ink.PLAIN)));
        words.add(new Message(conclusion, Ink.STRONG));
        words.add(new Message(key(letters), Ink.FAINT));
        List<Position> rooms = Stream.concat(letters.keySet().stream(), proof.restsOn().stream())
                .toList();
        return view.with(tagged(
                        view.map(),
                        rooms,
                        room -> letters.getOrDefault(room, " ").replaceAll("..+", " ")))
                .saying(words);
    }

    /** Names a room, with the next free letter if it has none yet. When they run out, its row and column serve. */
    private static String letter(Position room, Proof proof, Map<Position, String> letters) {
        return letters.computeIfAbsent(room, unnamed -> {
            boolean isClue = proof.restsOn().contains(room)
                    && !(room.equals(proof.room()) && proof.shot().isEmpty());
            return (isClue ? CLUE_LETTERS : OTHER_LETTERS)
                    .chars()
                    .mapToObj(Character::toString)
                    .filter(letter -> !letters.containsValue(letter))
                    .findFirst()
                    .orElse(room.toString());
        });
    }

    /** Says where each letter is, as a room may be out of sight. */
    private static String key(Map<Position, String> letters) {
        return "Row,column: "
                + letters.entrySet().stream()
                        .filter(named -> named.getValue().length() == 1)
                        .map(named -> named.getValue() + "=" + (named.getKey().row() + 1) + ","
                                + (named.getKey().column() + 1))
                        .sorted()
                        .collect(Collectors.joining(" "));
    }

    /** Tags some rooms, and looks at the middle of them. */
    private static MapView tagged(MapView map, List<Position> rooms, Function<Position, String> tags) {
        if (rooms.isEmpty()) {
            return map;
        }
        Set<Position> chosen = new HashSet<>(rooms);
        Position middle = Collections.min(
                rooms.subList(0, Math.min(MOST_NAMED, rooms.size())),
                Comparator.comparingInt(
                        room -> rooms.stream().mapToInt(room::distance).sum()));
        return map.following(middle)
                .changing((room, view) -> chosen.contains(room) ? view.tagged(tags.apply(room)) : view);
    }
}
