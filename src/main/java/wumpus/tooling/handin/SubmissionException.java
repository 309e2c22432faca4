package wumpus.tooling.handin;

import java.io.IOException;

/** A fault in one submission. The message is the note in its row. */
class SubmissionException extends IOException {
    private static final long serialVersionUID = 1;

    SubmissionException(String note) {
        super(note);
    }
}
