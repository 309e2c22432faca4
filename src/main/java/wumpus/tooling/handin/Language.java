package wumpus.tooling.handin;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
            "(?m)(?:^|[:;])[ \\t]*(?:from|import)[ \\t].*",
            File.separatorChar == '/' ? "python3" : "python",
            "print(6 * 7)"),
    /** Java never includes one source in another, so its pattern for imports matches nothing. */
    JAVA(
            "java",
            "\\bvoid\\s+main\\s*\\(",
            "(?!)",
            "javac",
            "class Tiny { public static void main(String[] a) { System.out.println(6 * 7); } }"),
    C(
            "c",
            "\\bmain\\s*\\(",
            "#\\s*include\\s*\"[^\"\\n]*\\.c\"",
            "gcc",
            "#include <stdio.h>\nint main() { printf(\"%d\", 6 * 7); }"),
    CPP(
            "cpp|cc|cxx",
            "\\bmain\\s*\\(",
            "#\\s*include\\s*\"[^\"\\n]*\\.c\\w*\"",
            "g++",
            "#include <cstdio>\nint main() { try { throw 6 * 7; } catch (int n) { std::printf(\"%d\", n); } }");

    /** A comment or a docstring in Python, or else a string, in which # starts no comment. */
    private static final Pattern PYTHON_COMMENT =
            Pattern.compile("(?s)\"\"\".*?(?:\"\"\"|\\z)|(\"[^\"\\n]*+\"|'[^'\\n]*+')|#[^\\n]*");

    /** What each tiny program prints. */
    static final String TINY_ANSWER = "42";

    /** A comment in Java or C, or else a string, in which // starts no comment. */
    private static final Pattern COMMENT =
            Pattern.compile("(\"(?:\\\\.|[^\"\\\\\\n])*+\")|//[^\\n]*|/\\*.*?(?:\\*/|\\z)", Pattern.DOTALL);

    private final String extensions;
    private final Pattern main;
    private final Pattern imports;
    private final String tool;
    private final String tinyProgram;

    Language(String extensions, String main, String imports, String tool, String tinyProgram) {
        this.tinyProgram = tinyProgram;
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

    boolean isOf(Path file) {
        return of(file.toString()).equals(Optional.of(this));
    }

    /** Returns the name of the compiler or interpreter. */
    String tool() {
        return tool;
    }

    /** Writes a tiny program in a folder, to try this language on a machine. */
    void writeTinyProgram(Path folder) throws IOException {
        Files.writeString(folder.resolve("Tiny." + extensions.split("\\|", 2)[0]), tinyProgram);
    }

    boolean hasMain(String source) {
        return main.matcher(withoutComments(source, "")).find();
    }

    /** Returns the words on the lines with which a source brings in other sources. */
    Set<String> importsOf(String source) {
        return imports.matcher(withoutComments(source, "$1"))
                .results()
                .flatMap(line -> Stream.of(line.group().split("\\W+", -1)))
                .limit(500)
                .collect(Collectors.toSet());
    }

    boolean isCompiled() {
        return this != PYTHON;
    }

    /** Returns a source without its comments and its spacing. */
    String bare(String source) {
        return withoutComments(source, "$1").replaceAll("\\s+", "");
    }

    boolean buildsWith(Language other) {
        return this == other || (this == CPP && other == C);
    }

    /** With "$1" the strings are kept, and with "" they are removed too. */
    String withoutComments(String source, String strings) {
        return (this == PYTHON ? PYTHON_COMMENT : COMMENT).matcher(source).replaceAll(strings);
    }
}
