package wumpus.tooling.handin;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The languages that students may use. */
enum Language {
    PYTHON("py", "(?m)^if\\s+__name__\\s*==", File.separatorChar == '/' ? "python3" : "python", "print(6 * 7)"),
    JAVA(
            "java",
            "\\bvoid\\s+main\\s*\\(",
            "javac",
            "class Tiny { public static void main(String[] a) { System.out.println(6 * 7); } }"),
    C("c", "\\bmain\\s*\\(", "gcc", "#include <stdio.h>\nint main() { printf(\"%d\", 6 * 7); }"),
    CPP(
            "cpp|cc|cxx",
            "\\bmain\\s*\\(",
            "g++",
            "#include <cstdio>\nint main() { try { throw 6 * 7; } catch (int n) { std::printf(\"%d\", n); } }");

    /** What each tiny program prints. */
    static final String TINY_ANSWER = "42";

    /** A comment or a docstring in Python, or else a string, in which # starts no comment. */
    private static final Pattern PYTHON_COMMENT =
            Pattern.compile("(?s)\"\"\".*?(?:\"\"\"|\\z)|(?<string>\"[^\"\\n]*+\"|'[^'\\n]*+')|#[^\\n]*");

    /** A comment in Java or C, or else a string, in which // starts no comment. */
    private static final Pattern COMMENT =
            Pattern.compile("(?s)(?<string>\"(?:\\\\.|[^\"\\\\\\n])*+\")|//[^\\n]*|/\\*.*?(?:\\*/|\\z)");

    private final String extensions;
    private final Pattern main;
    private final String tool;
    private final String tinyProgram;

    Language(String extensions, String main, String tool, String tinyProgram) {
        this.extensions = extensions;
        this.main = Pattern.compile(main);
        this.tool = tool;
        this.tinyProgram = tinyProgram;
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

    /** Writes a tiny program in a folder, to try this language on a machine. */
    Path writeTinyProgram(Path folder) throws IOException {
        return Files.writeString(folder.resolve("Tiny." + extensions.split("\\|", 2)[0]), tinyProgram);
    }

    boolean hasMain(String source) {
        return main.matcher(commentOrString().matcher(source).replaceAll("")).find();
    }

    String withoutCommentsAndSpacing(String source) {
        return commentOrString().matcher(source).replaceAll("${string}").replaceAll("\\s+", "");
    }

    boolean buildsWith(Language other) {
        return this == other || (this == CPP && other == C);
    }

    private Pattern commentOrString() {
        return this == PYTHON ? PYTHON_COMMENT : COMMENT;
    }
}
