package wumpus.handin;

import static java.nio.charset.StandardCharsets.UTF_8;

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

/**
 * What a look through one source file shows.
 *
 * @param imports the words with which it brings in other files
 * @param readsInput whether it seems to read standard input
 * @param javaPackage its package with a dot after it, or ""
 * @param isExample whether it is one of our example agents, unchanged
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
    private static final Set<String> EXAMPLES = Stream.of("agent.py", "hunter.py", "Agent.java", "agent.cpp")
            .map(SourceFile::example)
            .collect(Collectors.toSet());

    static SourceFile read(Path path, Language language) throws IOException {
        String text;
        try (InputStream in = Files.newInputStream(path)) {
            text = new String(in.readNBytes(MOST_BYTES_READ), UTF_8).replace("\ufeff", "");
        }
        if (language == Language.JAVA && Files.size(path) < MOST_BYTES_READ) {
            // Editors on Windows add a byte-order mark or use another encoding, and javac refuses both.
            Files.writeString(path, text);
        }
        Matcher declared = PACKAGE.matcher(text);
        return new SourceFile(
                path,
                language,
                language.hasMain(text),
                language.importsOf(text),
                text.contains("stdin") || text.contains("input("),
                declared.find() ? declared.group(1) + "." : "",
                EXAMPLES.contains(withoutSpaces(text)));
    }

    /** Returns its name without the extension. */
    String stem() {
        return String.valueOf(path.getFileName()).replaceFirst("\\.\\w+$", "");
    }

    Path folder() {
        return Objects.requireNonNull(path.getParent());
    }

    boolean isTest() {
        return stem().matches("tests?(_.*)?|Test\\p{Lu}.*|.*(_test|Test)s?|setup|__init__")
                || folder().endsWith("test")
                || folder().endsWith("tests");
    }

    boolean imports(SourceFile other) {
        return !path.equals(other.path) && language.buildsWith(other.language) && imports.contains(other.stem());
    }

    private static String example(String name) {
        try {
            return withoutSpaces(IOUtils.resourceToString("/examples/" + name, UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String withoutSpaces(String text) {
        return text.replaceAll("\\s+", "");
    }
}
