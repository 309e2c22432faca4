package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AiTest {
    @Test
    void aSeedThatBenchListsAsLostIsLostWhenWatched() throws Exception {
        Matcher replay = Pattern.compile("(4 --seed \\d+ --auto)")
                .matcher(InProcess.run("", "bench", "4", "--games", "50").out());
        assertThat(replay.find()).isTrue();
        assertThat(InProcess.run("", replay.group(1).split(" ", -1)).out())
                .contains("Nothing safe is left", "\nYou lose");
    }

    @Test
    void jsonRowsAddUpAndDoNotDependOnTheThreads() throws Exception {
        List<JsonObject> rows = rows("1");
        assertThat(rows).hasSize(4).isEqualTo(rows("5"));
        for (JsonObject row : rows) {
            int losses = row.getAsJsonObject("losses").asMap().values().stream()
                    .mapToInt(count -> count.getAsInt())
                    .sum();
            assertThat(losses + row.get("wins").getAsInt()).isEqualTo(500);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--games|0|from 1 to",
                "4|3|SIZE must be a whole number from 4 to 100",
                "--command=python3|agent.py|put the whole of a --command in quotes",
                "--threads|-2|from 1 to",
                "--agent|clever|best, naive or random"
            })
    void badOptionsAreRefusedWithTheValidValues(String option, String value, String message) throws Exception {
        Result result = InProcess.run("", "bench", option, value);
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }

    @Test
    void hintsAndOddsChangeNothing() throws Exception {
        String plain =
                InProcess.run("shoot n\nshoot n\n", "--seed", "3", "--debug").out();
        String helped = InProcess.run("hint\nshoot n\nodds\nhint\nshoot n\n", "--seed", "3", "--debug")
                .out();
        assertThat(helped.lines().filter(line -> line.startsWith("|")).toList())
                .isEqualTo(plain.lines().filter(line -> line.startsWith("|")).toList());
        assertThat(helped).containsPattern("\nrow 3, column 5: pit 0.0%, bats 0.0%, wumpus \\d+\\.\\d%, gold 0.0%\n");
    }

    @Test
    void fairRefusesACaveFileThatNeedsAGuess() throws Exception {
        Result result = InProcess.run("", "--fair", "--cave", "examples/pit.txt");
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("guess");
    }

    private static List<JsonObject> rows(String threads) throws Exception {
        return InProcess.run("", "bench", "4", "6", "--games", "500", "--json", "--threads", threads)
                .out()
                .lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .peek(row -> assertThat(row.remove("seconds").getAsDouble()).isPositive())
                .toList();
    }
}
