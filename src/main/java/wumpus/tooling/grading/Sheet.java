package wumpus.tooling.grading;

import java.io.PrintWriter;
import java.util.List;
import wumpus.tooling.bench.Series;
import wumpus.tooling.handin.Work;

/** Prints the grades of a class in one format. Scripts rely on the CSV and the JSON: see docs/bench.md. */
public abstract class Sheet {
    final PrintWriter out;
    final int games;

    Sheet(PrintWriter out, int games) {
        this.out = out;
        this.games = games;
    }

    /** Starts the rows of a series. {@code all} is the work that will get them. */
    void start(Series series, List<Work> all) {}

    abstract void add(Series series, Grade grade);

    void end() {}

    /** Tells whether {@code best} has a row even if nobody asked for it. */
    boolean alwaysShowsBest() {
        return false;
    }
}
