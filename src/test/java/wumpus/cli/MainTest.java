package wumpus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchException;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.Test;
import wumpus.console.Pipes;

class MainTest {
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    /** An input with a bug, which the JDK is the first to notice. */
    private static final class BuggyInput extends InputStream {
        private int faultyLine;

        @Override
        public int read() {
            faultyLine = new Throwable().getStackTrace()[0].getLineNumber() + 1;
            return List.<Integer>of().iterator().next();
        }

        @Override
        public int read(byte[] buffer, int offset, int length) {
            return read();
        }
    }

    @Test
    void anInternalErrorNamesOurClassAndLineAndNotTheJdks() {
        BuggyInput input = new BuggyInput();
        assertThat(main(input).run("4")).isEqualTo(1);
        assertThat(err.toString(UTF_8).lines())
                .containsExactly("wumpus: internal error in wumpus.cli.MainTest$BuggyInput, line " + input.faultyLine
                        + ": java.util.NoSuchElementException");
    }

    @Test
    void anErrorThatIsPassedOnFromAnotherThreadKeepsItsFirstPlace() {
        BuggyInput input = new BuggyInput();
        main(input).report(new IllegalStateException(new ExecutionException(catchException(input::read))));
        assertThat(err.toString(UTF_8)).contains("MainTest$BuggyInput, line " + input.faultyLine + ": ");
    }

    private static final class BadConstant {
        static final int VALUE = Integer.parseInt("lessons");
    }

    @Test
    void aConstantThatCannotBeMadeIsOneLineWithItsCause() {
        InputStream input = new InputStream() {
            @Override
            public int read() {
                return BadConstant.VALUE;
            }

            @Override
            public int read(byte[] buffer, int offset, int length) {
                return read();
            }
        };
        assertThat(main(input).run("4")).isEqualTo(1);
        assertThat(err.toString(UTF_8)).hasLineCount(1).contains("MainTest$BadConstant, line ", "\"lessons\"");
    }

    private Main main(InputStream input) {
        return new Main(Pipes.of(input, OutputStream.nullOutputStream(), err, Map.of()));
    }
}
