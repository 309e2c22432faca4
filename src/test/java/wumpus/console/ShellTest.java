package wumpus.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShellTest {
    @Test
    void aCommandSplitsAsInAShellButNothingIsExpanded() {
        assertThat(Shell.split(" run  'a b'\"c \\\" d\" '' $HOME ")).containsExactly("run", "a bc \" d", "", "$HOME");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "  ", "run 'a", "run \"a"})
    void anEmptyCommandOrAnOpenQuoteIsRefused(String command) {
        assertThatThrownBy(() -> Shell.split(command)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void onWindowsAnApostropheInsideAWordIsALetterAndQuotesAreDouble() {
        assertThat(Shell.split("python O'Neil\\agent.py 'my work\\a.py'", true))
                .containsExactly("python", "O'Neil\\agent.py", "my work\\a.py");
        assertThat(Shell.quote("my work\\a.txt", true)).isEqualTo("\"my work\\a.txt\"");
        assertThat(Shell.quote("work\\a.txt", true)).isEqualTo("work\\a.txt");
    }

    @Test
    void aJoinedCommandSplitsIntoTheSameWords() {
        List<String> words = List.of("python3", "O'Neil's work/a.py", "", "$HOME");
        assertThat(Shell.split(Shell.join(words))).isEqualTo(words);
    }

    @Test
    void aPathThatStartsWithADashIsNotTakenForAnOption() {
        assertThat(Shell.quote(Path.of("-x.txt"))).isEqualTo("." + File.separator + "-x.txt");
    }
}
