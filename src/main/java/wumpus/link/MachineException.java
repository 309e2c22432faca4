package wumpus.link;

import java.io.IOException;

/** This computer has failed, and not the program that it was to run. */
public final class MachineException extends IOException {
    private static final long serialVersionUID = 1;

    public MachineException(String message) {
        super(message);
    }
}
