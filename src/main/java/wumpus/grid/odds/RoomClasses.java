package wumpus.grid.odds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import wumpus.grid.player.Position;

/** Each room's signature, with a running count of the rooms that share one. There are seldom over 15 classes. */
final class RoomClasses {
    private final int size;
    private final int[] ofRoom;
    private int[] signatures = new int[8];
    private int[] sizes = new int[8];
    private int count = 1;

    /** Starts with every room in one class. */
    RoomClasses(int size, int signature) {
        this.size = size;
        ofRoom = new int[size * size];
        Arrays.fill(ofRoom, signature);
        signatures[0] = signature;
        sizes[0] = ofRoom.length;
    }

    /** Copies other classes. */
    RoomClasses(RoomClasses other) {
        size = other.size;
        ofRoom = other.ofRoom.clone();
        signatures = other.signatures.clone();
        sizes = other.sizes.clone();
        count = other.count;
    }

    /** Returns the signature of a class. */
    int signature(int number) {
        return signatures[number];
    }

    /** Returns the number of rooms in each class, as a new array. Classes are numbered from 0, anew after each change. */
    int[] sizes() {
        return Arrays.copyOf(sizes, count);
    }

    /** Returns the number of a room's class. */
    int classOf(Position room) {
        return find(ofRoom[room.index(size)]);
    }

    /** Sets bits of a room's signature. */
    void allow(Position room, int bits) {
        change(room.index(size), 0, bits);
    }

    /** Clears bits of a room's signature. */
    void forbid(Position room, int bits) {
        change(room.index(size), bits, 0);
    }

    /** Sets bits in every room. */
    void allowEverywhere(int bits) {
        for (int index = 0; index < ofRoom.length; index++) {
            change(index, 0, bits);
        }
    }

    /** Clears a bit in every room but the given ones. */
    void confine(int bit, List<Position> rooms) {
        List<Position> open = new ArrayList<>(rooms);
        open.removeIf(room -> (ofRoom[room.index(size)] & bit) == 0);
        for (int index = 0; index < ofRoom.length; index++) {
            change(index, bit, 0);
        }
        for (Position room : open) {
            allow(room, bit);
        }
    }

    private void change(int index, int cleared, int set) {
        int before = ofRoom[index];
        int after = Signature.tidy((before & ~cleared) | set);
        if (after != before) {
            ofRoom[index] = after;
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
