package wumpus.grid.odds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import wumpus.grid.player.Position;

/** Groups the rooms into classes: those with the same {@link Signature}. There are seldom over 15 classes. */
final class RoomClasses {
    private final int size;
    private final int[] roomSignatures;
    private int[] signatures = new int[8];
    private int[] sizes = new int[8];
    private int count = 1;

    /** Starts with every room in one class. */
    RoomClasses(int size, int signature) {
        this.size = size;
        roomSignatures = new int[size * size];
        Arrays.fill(roomSignatures, signature);
        signatures[0] = signature;
        sizes[0] = roomSignatures.length;
    }

    RoomClasses(RoomClasses other) {
        size = other.size;
        roomSignatures = other.roomSignatures.clone();
        signatures = other.signatures.clone();
        sizes = other.sizes.clone();
        count = other.count;
    }

    int signature(int number) {
        return signatures[number];
    }

    /** Returns the number of rooms in each class, as a new array. Any change may give the classes new numbers. */
    int[] sizes() {
        return Arrays.copyOf(sizes, count);
    }

    int classOf(Position room) {
        return find(roomSignatures[room.index(size)]);
    }

    void allow(Position room, int bits) {
        change(room.index(size), 0, bits);
    }

    void forbid(Position room, int bits) {
        change(room.index(size), bits, 0);
    }

    void allowEverywhere(int bits) {
        for (int index = 0; index < roomSignatures.length; index++) {
            change(index, 0, bits);
        }
    }

    /** Clears a bit in every room but the given ones. */
    void allowOnlyIn(int bit, List<Position> rooms) {
        List<Position> kept = new ArrayList<>(rooms);
        kept.removeIf(room -> (roomSignatures[room.index(size)] & bit) == 0);
        for (int index = 0; index < roomSignatures.length; index++) {
            change(index, bit, 0);
        }
        for (Position room : kept) {
            allow(room, bit);
        }
    }

    private void change(int index, int cleared, int set) {
        int before = roomSignatures[index];
        int after = Signature.normalize((before & ~cleared) | set);
        if (after != before) {
            roomSignatures[index] = after;
            leave(find(before));
            join(after);
        }
    }

    private void leave(int number) {
        if (--sizes[number] == 0) {
            count--;
            signatures[number] = signatures[count];
            sizes[number] = sizes[count];
        }
    }

    private void join(int signature) {
        int number = find(signature);
        if (number == count) {
            if (count == sizes.length) {
                signatures = Arrays.copyOf(signatures, 2 * count);
                sizes = Arrays.copyOf(sizes, 2 * count);
            }
            signatures[count] = signature;
            sizes[count++] = 0;
        }
        sizes[number]++;
    }

    /** Returns the number of the class with a signature, or {@code count} if there is none. */
    private int find(int signature) {
        int number = 0;
        while (number < count && signatures[number] != signature) {
            number++;
        }
        return number;
    }
}
