package wumpus.tooling.handin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import wumpus.text.TextFile;

/**
 * What a build must know about one source file.
 *
 * @param javaPackage its package with a dot after it, or ""
 * @param isExample whether it is one of our examples, apart from comments and spacing
 */
record SourceFile(
        Path path, Language language, boolean hasMain, String javaPackage, boolean isExample, boolean isUtf8) {
    private static final int MOST_BYTES_READ = 1 << 20;
    private static final Pattern PACKAGE = Pattern.compile("(?m)^[ \\t]*package\\s+([\\w.]{1,200})\\s*;");
    private static final Set<String> EXAMPLES = Stream.of(
                    "agent.py", "hunter.py", "join.py", "Agent.java", "agent.cpp", "hunter.cpp")
            .map(SourceFile::example)
            .collect(Collectors.toSet());

    static SourceFile read(Path path, Language language) throws IOException {
        removeByteOrderMark(path);
        byte[] bytes = startOf(path);
        String text = TextFile.decode(bytes);
        Matcher declared = PACKAGE.matcher(text);
        return new SourceFile(
                path,
                language,
                language.hasMain(text),
                declared.find() ? declared.group(1) + "." : "",
                EXAMPLES.contains(language.withoutCommentsAndSpacing(text)),
                bytes.length == MOST_BYTES_READ || Arrays.equals(bytes, text.getBytes(UTF_8)));
    }

    /** Saves a file with a byte-order mark as plain UTF-8, which every tool reads, unless that would lose anything. */
    static void removeByteOrderMark(Path path) throws IOException {
        byte[] bytes = startOf(path);
        String text = TextFile.decode(bytes);
        if (bytes.length < MOST_BYTES_READ && !text.contains("\ufffd") && !Arrays.equals(bytes, text.getBytes(UTF_8))) {
            Files.writeString(path, text);
        }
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

    /** Tells whether another file in its folder has the same content. */
    boolean isCopyOf(SourceFile other) {
        return folder().equals(other.folder())
                && Uncheck.get(() -> FileUtils.contentEquals(path.toFile(), other.path.toFile()));
    }

    /** Returns its name without the extension. */
    String stem() {
        return FilenameUtils.getBaseName(path.toString());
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

    /** Tells whether it is named like a test, or like a script that only sets a Python package up. */
    boolean isTest() {
        return stem().matches("tests?(_.*)?|Test\\p{Lu}.*|.*(_test|Test)s?")
                || (language == Language.PYTHON && stem().matches("setup|__init__"))
                || folder().endsWith("test")
                || folder().endsWith("tests");
    }

    private static String example(String name) {
        String text = Uncheck.get(() -> IOUtils.resourceToString("/examples/" + name, UTF_8));
        return Language.of(name).orElseThrow().withoutCommentsAndSpacing(text);
    }
}
