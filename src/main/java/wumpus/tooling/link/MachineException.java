package wumpus.tooling.link;

/**
 * This computer has failed, and not the program that it was to run. It is unchecked, so that code which blames a
 * program for an {@link IOException} never catches it.
 */
public final class MachineException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public MachineException(String message) {
        super(message);
    }
}
