package wumpus.handin;

import java.io.File;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The languages that students may use. */
enum Language {
    PYTHON(
            "py",
            "(?m)^if\\s+__name__\\s*==",
            "(?m)^[ \\t]*(?:from|import)[ \\t].*",
            File.separatorChar == '/' ? "python3" : "python"),
    /** Java never includes one source in another, so its pattern for imports matches nothing. */
    JAVA("java", "\\bvoid\\s+main\\s*\\(", "(?!)", "javac"),
    C("c", "\\bmain\\s*\\(", "#\\s*include\\s*\"[^\"\\n]*\\.c\"", "gcc"),
    CPP("cpp|cc|cxx", "\\bmain\\s*\\(", "#\\s*include\\s*\"[^\"\\n]*\\.c\\w*\"", "g++");

    private static final Pattern COMMENT =
            Pattern.compile("\"(?:\\\\.|[^\"\\\\\\n])*+\"|//[^\\n]*|/\\*.*?(?:\\*/|\\z)", Pattern.DOTALL);

    private final String extensions;
    private final Pattern main;
    private final Pattern imports;
    private final String tool;

    Language(String extensions, String main, String imports, String tool) {
        this.extensions = extensions;
        this.main = Pattern.compile(main);
        this.imports = Pattern.compile(imports);
        this.tool = tool;
    }

    static Optional<Language> of(String fileName) {
        return Stream.of(values())
                .filter(language -> fileName.matches("(?is).+\\.(" + language.extensions + ")"))
                .findFirst();
    }

    /** Returns the name of the compiler or interpreter. */
    String tool() {
        return tool;
    }

    boolean hasMain(String source) {
        return main.matcher(this == PYTHON ? source : COMMENT.matcher(source).replaceAll(""))
                .find();
    }

    /** Returns the words on the lines with which a source brings in other sources. */
    Set<String> importsOf(String source) {
        return imports.matcher(source)
                .results()
                .flatMap(line -> Stream.of(line.group().split("\\W+", -1)))
                .limit(500)
                .collect(Collectors.toSet());
    }

    boolean buildsWith(Language other) {
        return this == other || (this == CPP && other == C);
    }
}
