package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import wumpus.grid.cave.Layout;
import wumpus.grid.cavefile.CaveFile;
import wumpus.grid.coach.Dealer;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.history.Preferences;
import wumpus.grid.history.StateFolder;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Level;
import wumpus.grid.player.Position;

/** Holds the program to what each release did. The jar of that release made the data, which must never change. */
class ReleaseTest {
    private static final String FIRST = "83754ab/";
    private static final String SECOND = "1a99a9d/";
    private static final String THIRD = "64b23fc/";

    private static final String FOURTH = "ea9f2fb/";
    private static final String FIFTH = "50abf59/";

    /** The lines of line mode that scripts were promised: the drawing, the status, percepts, odds and endings. */
    private static final Pattern PROMISED = Pattern.compile(
            "^(?:[|+].*|Arrows: .*Wumpus: \\w+|You (?:smell|hear|feel|see) .*|You (?:win|lose)|row \\d+, column .*|Debug: .*)|needless risk|forced guess",
            Pattern.MULTILINE);

    /** What clients of {@code bsd play} were promised: the prompts, the banner, a room's lines and the markers. */
    private static final Pattern PROMISED_BY_WUMP = Pattern.compile(
            "(?:Instructions|Move or shoot|Care to play another game|In the same cave)\\? \\(.-.\\) |To which room do you wish to move\\? "
                    + "|(?:You're in a cave|There are|quiver holds|You are in room|I don't understand|into room).*"
                    + "|\\*(?:rustle|whoosh|sniff|flap|thunk|Oof!)\\*.*|\\*[\\w!.]+\\*"
                    + "|rocky outcrop|last arrow|arrow wavers|awaken the wumpus|slain the evil Wumpus and won the game");

    @TempDir
    Path folder;

    static Stream<String> caves() throws IOException {
        return read(FIRST + "caves.txt").lines().skip(1);
    }

    @ParameterizedTest
    @MethodSource("caves")
    void aSeedDealsTheSameCave(String line) {
        String[] words = line.split(" ", 4);
        int size = Integer.parseInt(words[0]);
        long seed = Long.parseLong(words[1]);
        Game game = Dealer.deal(size, seed, new GameOptions(words[2].equals("fair:"), true))
                .start();
        assertThat(things(game)).isEqualTo(words[3]);
    }

    static Stream<String> commands() throws IOException {
        return read(SECOND + "caves.txt").lines().skip(1);
    }

    @ParameterizedTest
    @MethodSource("commands")
    void aCommandDealsTheSameCave(String line) throws Exception {
        String[] parts = line.split(": ", 2);
        String drawn = InProcess.run("", (parts[0] + " --debug").split(" ", -1)).out();
        Layout layout = CaveFile.read(Files.writeString(
                folder.resolve("cave.txt"), drawn.substring(drawn.indexOf("+---"), drawn.indexOf("Arrows:"))));
        assertThat(things(Deal.first(layout, 1).start())).isEqualTo(parts[1]);
    }

    @ParameterizedTest
    @CsvSource({
        "83754ab/classic, 83754ab/classic.in, 4 --seed 11 --debug",
        "83754ab/fair, 83754ab/fair.in, 5 --seed 12 --fair --no-notes",
        "1a99a9d/classic, 1a99a9d/games.in, 4 --seed 21 --debug",
        "1a99a9d/fair, 1a99a9d/games.in, 5 --seed 22 --fair --no-notes",
        "1a99a9d/medium, 1a99a9d/games.in, 4 --seed 23 --level medium",
        "1a99a9d/daily, 1a99a9d/games.in, daily 2027-01-09"
    })
    void scriptedGamesHaveTheSameLuckLinesAndRecord(String name, String input, String options) throws Exception {
        Path record = folder.resolve("record");
        String[] arguments = Stream.concat(Stream.of(options.split(" ", -1)), Stream.of("--record", record.toString()))
                .toArray(String[]::new);
        assertThat(promised(InProcess.run(read(input), arguments).out())).isEqualTo(promised(read(name + ".out")));
        assertThat(record).hasContent(read(name + ".record").replaceFirst("record \\d", "record 4"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                FIRST + "classic",
                FIRST + "fair",
                SECOND + "classic",
                SECOND + "fair",
                SECOND + "medium",
                SECOND + "daily"
            })
    void aRecordOpensWhole(String name) throws Exception {
        long games = read(name + ".record").lines().filter("game"::equals).count();
        assertThat(InProcess.run("", "review", file(name + ".record").toString())
                        .out())
                .contains("game " + games + " of " + games);
    }

    /**
     * It has a hint, a loss, a game that was resumed, a clock that was set back, and a won daily whose record was
     * deleted.
     */
    @Test
    void aStateFolderGivesTheSameFiguresAndIsLeftAsItWas() throws Exception {
        PathUtils.copyDirectory(file(THIRD), folder);
        assertThat(InProcess.run(folder, "", "stats", "--json").out())
                .contains(
                        "\"bestDaysInARow\":2,\"streak\":3,\"levels\":{\"easy\":{\"played\":6,\"won\":5,\"clean\":4,",
                        "\"expert\":{\"played\":1,\"won\":0,");
        assertThat(InProcess.run(folder, "", "review").out()).startsWith("Review   4x4   seed 5");
        assertThat(InProcess.run(folder, "", "resume").out())
                .contains("6x6 expert   daily 2027-01-05", "Left after 3 turns.");
        assertThat(folder.resolve("wumpus/results.txt")).hasSameBinaryContentAs(file(THIRD + "wumpus/results.txt"));
    }

    /** It has records of versions 1 and 3, a hint, a record that was copied in, and an unfinished daily with a mark. */
    @Test
    void aStateFolderWithAPlacedRecordGivesTheSameFiguresAndItsDailyGoesOnInTheNewestVersion() throws Exception {
        PathUtils.copyDirectory(file(FOURTH), folder);
        String daily = "wumpus/game-20270106-090001.txt";

        assertThat(InProcess.run(folder, "", "stats", "--json").out())
                .contains(
                        "\"bestDaysInARow\":2,\"streak\":1,\"levels\":{\"easy\":{\"played\":2,\"won\":2,\"clean\":2,",
                        "\"hard\":{\"played\":1,\"won\":1,\"clean\":1,",
                        "\"expert\":{\"played\":1,\"won\":1,\"clean\":0,");
        assertThat(folder.resolve("wumpus/results.txt")).hasSameBinaryContentAs(file(FOURTH + "wumpus/results.txt"));
        for (String name : folder.resolve("wumpus").toFile().list((parent, name) -> name.startsWith("game"))) {
            assertThat(InProcess.run("", "review", folder + "/wumpus/" + name).out())
                    .contains("Verdict: ");
        }
        assertThat(InProcess.run(folder, "n\n", "resume").out()).contains("daily 2027-01-06", "| P |");
        assertThat(folder.resolve(daily))
                .content()
                .startsWith(read(FOURTH + daily).replace("record 3", "record 4"));
    }

    /** Its records have version 4: a daily with a mark, a clean win, a win with a hint, and a lost classic game. */
    @Test
    void aStateFolderWithSettingsGivesTheSameFiguresAndChoicesAndItsDailyGoesOn() throws Exception {
        PathUtils.copyDirectory(file(FIFTH), folder);
        String daily = "wumpus/game-20261221-091001.txt";

        assertThat(InProcess.run(folder, "", "stats", "--json").out())
                .contains(
                        "\"bestDaysInARow\":1,\"streak\":0,\"levels\":{\"easy\":{\"played\":2,\"won\":1,\"clean\":1,",
                        "\"hard\":{\"played\":1,\"won\":1,\"clean\":0,");
        assertThat(folder.resolve("wumpus/results.txt")).hasSameBinaryContentAs(file(FIFTH + "wumpus/results.txt"));
        assertThat(InProcess.run(folder, "", "review").out()).contains("8x8   seed 9", "your last arrow missed");
        assertThat(InProcess.run(folder, "e\n", "resume").out()).contains("daily 2026-12-21", "|ok |", "Gold: yes");
        assertThat(folder.resolve(daily))
                .content()
                .startsWith(read(FIFTH + daily))
                .contains("move east -> 6,2");

        Preferences settings =
                new Preferences(Optional.of(new StateFolder(folder.resolve("wumpus"), InstantSource.system())));
        assertThat(List.of(settings.showsCandidates(), settings.showsMap(), settings.size(), settings.level()))
                .containsExactly(true, false, 8, Level.HARD);
        assertThat(List.of(settings.isDone(1), settings.isDone(2))).containsExactly(true, false);
    }

    @Test
    void benchKeepsEveryFieldOfItsJson() throws Exception {
        List<JsonObject> released = rows(read(FIRST + "bench-naive.json"));
        List<JsonObject> now = rows(InProcess.run("", "bench 4 6 10 --agent naive --games 2000 --json".split(" ", -1))
                .out());
        assertThat(now).hasSameSizeAs(released);
        for (int i = 0; i < now.size(); i++) {
            released.get(i).add("seconds", now.get(i).get("seconds"));
            assertThat(now.get(i).asMap()).containsAllEntriesOf(released.get(i).asMap());
        }
    }

    @ParameterizedTest
    @CsvSource({"bsd-play, --seed 5 -r 10 -t 5 -b 2 -p 1", "bsd-default, --seed 8"})
    void bsdPlayHoldsTheSameDialogue(String name, String options) throws Exception {
        String now = InProcess.run(read(FIRST + "bsd-play.in"), ("bsd play " + options).split(" ", -1))
                .out();
        assertThat(matches(PROMISED_BY_WUMP, now)).isEqualTo(matches(PROMISED_BY_WUMP, read(FIRST + name + ".out")));
    }

    private static List<String> promised(String output) {
        // The notes of a room have changed. Its size, its centre and the dot of a visited room are as they were.
        List<String> lines = new ArrayList<>();
        int lineOfRoom = 0;
        for (String line : matches(PROMISED, output)) {
            lineOfRoom = line.startsWith("|") ? lineOfRoom + 1 : 0;
            lines.add(lineOfRoom % 2 == 0 ? line : line.replaceAll("[^|.]", " ").replace("|.  ", "| . "));
        }
        return lines;
    }

    private static List<String> matches(Pattern pattern, String output) {
        return pattern.matcher(output).results().map(MatchResult::group).toList();
    }

    private static List<JsonObject> rows(String lines) {
        return lines.lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
    }

    private static String read(String name) throws IOException {
        return Files.readString(file(name));
    }

    private static Path file(String name) {
        return Path.of("src/test/resources/release-" + name);
    }

    /** Lists what is in a cave, as in "W1,2 *4,5". */
    private static String things(Game game) {
        int size = game.journal().size();
        return IntStream.range(0, size * size)
                .mapToObj(index -> Position.numbered(index, size))
                .filter(room -> game.symbolAt(room) != ' ')
                .map(room -> "" + game.symbolAt(room) + (room.row() + 1) + "," + (room.column() + 1))
                .collect(Collectors.joining(" "))
                .replace('R', '*');
    }
}
