package wumpus.grid.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import wumpus.grid.cavefile.CaveFile;
import wumpus.text.BadFileException;

/**
 * Reads the lessons. Each paragraph of their file is an exercise: lines of the form "name: text", and then its cave. A
 * title starts a new lesson.
 */
public final class Lessons {
    private static final String FILE = "lessons.txt";

    public static final List<Exercise> EXERCISES = read();
    /** A number, so that the home screen need not read the lessons. A test checks it. */
    public static final int COUNT = 6;

    private Lessons() {}

    public static boolean endsItsLesson(Exercise exercise) {
        int next = EXERCISES.indexOf(exercise) + 1;
        return next == EXERCISES.size() || EXERCISES.get(next).lesson() != exercise.lesson();
    }

    private static List<Exercise> read() {
        try {
            String file = IOUtils.toString(Objects.requireNonNull(Lessons.class.getResource(FILE)), UTF_8);
            List<Exercise> exercises = new ArrayList<>();
            int lesson = 0;
            String title = "";
            for (String paragraph : file.split("\r?\n\r?\n", -1)) {
                Map<String, String> texts = paragraph
                        .lines()
                        .map(line -> line.split(": ", 2))
                        .filter(parts -> parts.length == 2)
                        .collect(Collectors.toMap(parts -> parts[0], parts -> parts[1]));
                lesson += texts.containsKey("title") ? 1 : 0;
                title = texts.getOrDefault("title", title);
                exercises.add(
                        new Exercise(lesson, title, texts, CaveFile.parse(FILE, paragraph.replaceAll(".*: .*", ""))));
            }
            return List.copyOf(exercises);
        } catch (IOException | BadFileException e) {
            throw new IllegalStateException(e);
        }
    }
}
