package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Reads parts of a frame that shows a whole map with a panel beside it. */
final class Frames {
    private Frames() {}

    /** Returns what a room such as b1 says, with single spaces and without the dot of a visited room. */
    static String room(String frame, String name) {
        List<String> parts = new ArrayList<>();
        int row = 0;
        for (String line : frame.lines().toList()) {
            if (line.contains("+---")) {
                row++;
            } else if (row == name.charAt(1) - '0' && line.contains("|")) {
                parts.add(line.split("\\|", -1)[name.charAt(0) - 'a' + 1]);
            }
        }
        return String.join(" ", parts).replace(".", "").strip().replaceAll(" +", " ");
    }

    /** Returns the words beside the map, as one line. */
    static String panel(String frame) {
        int left = frame.lines().mapToInt(line -> line.lastIndexOf("-+")).max().orElseThrow() + 2;
        return frame.lines()
                .filter(line -> line.length() > left)
                .map(line -> line.substring(left).strip())
                .collect(Collectors.joining(" "));
    }
}
