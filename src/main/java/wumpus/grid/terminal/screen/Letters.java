package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wumpus.grid.coach.Danger;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.coach.proof.Step;
import wumpus.grid.player.Position;
import wumpus.grid.terminal.map.CitedClues;
import wumpus.grid.terminal.map.Tag;
import wumpus.grid.terminal.words.RoomNames;

/** Gives a letter to each room that a text names, and puts those letters on the map, with the clues of a proof. */
final class Letters implements RoomNames {
    // Neither has a letter that the map uses for something else: B, G, P, R or W.
    private static final String FOR_CLUES = "ACDEFHJKLMNS";
    private static final String FOR_OTHERS = "XYZVUTQ";

    /** The map is moved to the best of the first few rooms. */
    private static final int MOST_FOCUSES_TRIED = 8;

    /** Each group has one digit, and they come in pairs. */
    private static final int MOST_GROUPS = 8;

    private final Optional<Proof> proof;
    private final List<Position> clueRooms;
    private final Map<Position, String> letters = new LinkedHashMap<>();
    private final List<List<Position>> groups = new ArrayList<>();

    Letters(Optional<Proof> proof) {
        this(proof, List.of());
    }

    Letters(Danger danger) {
        this(
                danger.proof(),
                danger.doubts().stream()
                        .flatMap(doubt -> doubt.sensedIn().stream())
                        .toList());
    }

    private Letters(Optional<Proof> proof, List<Position> otherClueRooms) {
        this.proof = proof;
        clueRooms = new ArrayList<>(otherClueRooms);
        if (proof.isPresent()) {
            for (Step step : proof.get().steps()) {
                // A step that is drawn in groups does not speak of the visited rooms between them.
                step.restsOn().stream()
                        .filter(room -> step.groups().isEmpty()
                                || !step.grounds().visited().contains(room))
                        .forEach(clueRooms::add);
            }
            if (proof.get().shot().isEmpty()) {
                clueRooms.removeIf(proof.get().room()::equals);
            }
        }
    }

    /** Returns a room's letter, or the next free one. If they run out, its row and column serve. */
    @Override
    public String of(Position room) {
        for (char letter : (clueRooms.contains(room) ? FOR_CLUES + FOR_OTHERS : FOR_OTHERS + FOR_CLUES).toCharArray()) {
            if (!letters.containsValue(String.valueOf(letter))) {
                letters.putIfAbsent(room, String.valueOf(letter));
            }
        }
        return letters.getOrDefault(room, room.toString());
    }

    @Override
    public Optional<String> ofGroup(List<Position> rooms) {
        if (groups.size() == MOST_GROUPS) {
            return Optional.empty();
        }
        groups.add(rooms);
        return Optional.of(new Tag(String.valueOf(groups.size())).inBrackets());
    }

    @Override
    public boolean areOnAMap() {
        return true;
    }

    /** Returns a map with the letters and groups given so far. Every room with a clue is lit, and shows that clue. */
    MapView on(MapView map) {
        Map<Position, String> tags = new LinkedHashMap<>(letters);
        for (int i = 0; i < groups.size(); i++) {
            for (Position room : groups.get(i)) {
                tags.merge(room, String.valueOf(i + 1), String::concat);
            }
        }
        clueRooms.forEach(room -> tags.putIfAbsent(room, MapView.LIT));
        CitedClues cited = new CitedClues(proof.stream().toList());
        Position middle = tags.keySet().stream()
                .limit(MOST_FOCUSES_TRIED)
                .min(Comparator.comparingInt(
                        room -> tags.keySet().stream().mapToInt(room::distance).sum()))
                .orElse(map.focus());
        return map.following(middle).tagging(tags).changing((room, view) -> view.citing(cited.in(room)));
    }
}
