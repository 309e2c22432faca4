package wumpus.tooling.handin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import wumpus.text.TextFile;

/**
 * What a look through one source file shows.
 *
 * @param imports the words with which it brings in other files
 * @param readsInput whether it seems to read standard input, or to start a program
 * @param javaPackage its package with a dot after it, or ""
 * @param isExample whether it is one of our example agents, but for comments and spacing
 */
record SourceFile(
        Path path,
        Language language,
        boolean hasMain,
        Set<String> imports,
        boolean readsInput,
        String javaPackage,
        boolean isExample) {
    private static final int MOST_BYTES_READ = 1 << 20;
    private static final Pattern PACKAGE = Pattern.compile("(?m)^[ \\t]*package\\s+([\\w.]{1,200})\\s*;");
    private static final Set<String> EXAMPLES = Stream.of(
                    "agent.py", "hunter.py", "Agent.java", "agent.cpp", "hunter.cpp")
            .map(SourceFile::example)
            .collect(Collectors.toSet());

    /** Reads a source in the private copy of a student's work. If no tool could read it, it is saved again as UTF-8. */
    static SourceFile read(Path path, Language language) throws IOException {
        byte[] bytes = startOf(path);
        String text = TextFile.decode(bytes);
        // Editors on Windows save UTF-16, a byte-order mark or another encoding, and javac refuses them all.
        boolean isUtf16 = bytes.length > 1 && (bytes[0] & bytes[1] & 0xfe) == 0xfe;
        if ((isUtf16 || language == Language.JAVA) && bytes.length < MOST_BYTES_READ) {
            Files.writeString(path, text);
        }
        Matcher declared = PACKAGE.matcher(text);
        return new SourceFile(
                path,
                language,
                language.hasMain(text),
                language.importsOf(text),
                text.contains("stdin")
                        || text.contains("input(")
                        || text.contains("subprocess")
                        || text.contains("pexpect"),
                declared.find() ? declared.group(1) + "." : "",
                EXAMPLES.contains(language.bare(text)));
    }

    static String textOf(Path file) throws IOException {
        return TextFile.decode(startOf(file));
    }

    private static byte[] startOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(MOST_BYTES_READ);
        }
    }

    /** Tells whether it is a program, or may be one. Any Python file can be run. */
    boolean canStart() {
        return hasMain || language == Language.PYTHON;
    }

    /** Returns its name without the extension. */
    String stem() {
        return Project.stem(path);
    }

    Path folder() {
        return Objects.requireNonNull(path.getParent());
    }

    /** Returns the folder in which its Java package starts, or its own folder if the two do not match. */
    Path packageRoot() {
        String folders = File.separator + javaPackage.replace(".", File.separator);
        String own = folder() + File.separator;
        return own.endsWith(folders) ? Path.of(own.substring(0, own.length() - folders.length())) : folder();
    }

    /** Tells whether it is a test, or a script that only sets a Python package up. */
    boolean isTest() {
        return stem().matches("tests?(_.*)?|Test\\p{Lu}.*|.*(_test|Test)s?")
                || (language == Language.PYTHON && stem().matches("setup|__init__"))
                || folder().endsWith("test")
                || folder().endsWith("tests");
    }

    boolean imports(SourceFile other) {
        return !path.equals(other.path) && language.buildsWith(other.language) && imports.contains(other.stem());
    }

    private static String example(String name) {
        try {
            return Language.of(name).orElseThrow().bare(IOUtils.resourceToString("/examples/" + name, UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
