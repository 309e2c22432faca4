package wumpus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

/** A command's exit code, output and error output. Lines end in a newline alone, on every system. */
record Result(int exit, String out, String err) {
    static Result of(int exit, byte[] out, byte[] err) {
        return new Result(exit, text(out), text(err));
    }

    private static String text(byte[] bytes) {
        return new String(bytes, UTF_8).replace(System.lineSeparator(), "\n");
    }
}
