package wumpus.tooling.link;

/**
 * A failure of this computer, which is not the fault of the program being run. It is unchecked, so it is never caught
 * by code that treats an {@link IOException} as the program's failure.
 */
public final class MachineException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public MachineException(String message) {
        super(message);
    }
}
