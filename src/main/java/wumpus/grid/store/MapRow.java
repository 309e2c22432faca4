package wumpus.grid.store;

/**
 * One line of a drawn cave, as one character for each room.
 *
 * @param line its number in the file, from 1
 */
record MapRow(int line, String rooms) {
    private static final String SYMBOLS = ".WGPB*RS";

    /** Returns the index of the first character that is no room's symbol, or -1. */
    int firstStranger() {
        for (int i = 0; i < rooms.length(); i++) {
            if (SYMBOLS.indexOf(rooms.charAt(i)) < 0) {
                return i;
            }
        }
        return -1;
    }
}
