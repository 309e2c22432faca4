package wumpus.tooling.handin;

/** A folder or a download that the user named cannot be used. The message says why. */
public final class BadFolderException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadFolderException(String message) {
        super(message);
    }
}
