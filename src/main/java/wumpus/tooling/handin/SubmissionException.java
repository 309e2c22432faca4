package wumpus.tooling.handin;

import java.io.IOException;

/** A problem with one submission. The message becomes the note in the student's row. */
class SubmissionException extends IOException {
    private static final long serialVersionUID = 1;

    SubmissionException(String note) {
        super(note);
    }
}
