package wumpus.tooling.grading;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import wumpus.tooling.bench.CsvReport;
import wumpus.tooling.bench.Series;
import wumpus.tooling.handin.Student;
import wumpus.tooling.handin.Work;

/** Grades for a spreadsheet. */
public final class CsvSheet extends Sheet {
    private boolean hasHeader;

    public CsvSheet(PrintWriter out, int games) {
        super(out, games);
    }

    @Override
    void start(Series series, List<Work> all) {
        if (!hasHeader) {
            // Excel needs a byte-order mark to read accents. It can confuse scripts, so it is added only when needed.
            boolean accents = all.stream()
                    .flatMapToInt(work -> (work.student().label() + work.program() + work.note()).chars())
                    .anyMatch(letter -> letter > '~');
            out.println((accents ? "\ufeff" : "") + CsvReport.HEADER + ",id,late,note,program,seed");
            out.flush();
            hasHeader = true;
        }
    }

    @Override
    void add(Series series, Grade grade) {
        Student student = grade.work().student();
        String size = series.subject().sizeCell();
        List<String> cells = new ArrayList<>(grade.score()
                .map(score -> CsvReport.cells(score, size))
                .orElse(List.of(
                        CsvReport.asText(student.name()), size, String.valueOf(games), "", "", "", "", "", "true")));
        cells.addAll(List.of(
                CsvReport.asText(student.id()),
                String.valueOf(student.late()),
                CsvReport.asText(grade.note()),
                CsvReport.asText(grade.work().program()),
                String.valueOf(series.seed(0))));
        CsvReport.print(cells, out);
    }
}
