package wumpus.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
}
