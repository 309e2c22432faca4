package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.player.Position;
import wumpus.grid.terminal.map.CitedClues;
import wumpus.grid.terminal.words.RoomNames;

/** Gives a letter to each room that a text names, and puts those letters on the map, with the clues of a proof. */
final class Letters implements RoomNames {
    // Neither has a letter that the map uses for something else: B, G, P, R or W.
    private static final String FOR_CLUES = "ACDEFHJKLMNS";
    private static final String FOR_OTHERS = "XYZVUTQ";

    /** The map is moved to the best of the first few rooms. */
    private static final int MOST_FOCUSES_TRIED = 8;

    private final Optional<Proof> proof;
    private final List<Position> clueRooms;
    private final Map<Position, String> letters = new LinkedHashMap<>();

    Letters(Optional<Proof> proof, List<Position> otherClueRooms) {
        this.proof = proof;
        clueRooms = new ArrayList<>(otherClueRooms);
        if (proof.isPresent()) {
            clueRooms.addAll(proof.get().restsOn());
            if (proof.get().shot().isEmpty()) {
                clueRooms.remove(proof.get().room());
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
    public boolean areOnAMap() {
        return true;
    }

    /** Returns a map with the letters given so far. Every room with a clue is lit, and shows that clue. */
    MapView on(MapView map) {
        Map<Position, String> tags = new LinkedHashMap<>(letters);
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
