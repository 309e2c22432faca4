package wumpus.tooling.handin;

import java.io.IOException;

/** A fault in one student's work. The message is the note in its row. */
class WorkException extends IOException {
    private static final long serialVersionUID = 1;

    WorkException(String note) {
        super(note);
    }
}
