package wumpus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import wumpus.chance.Dice;
import wumpus.chance.SplitMix;
import wumpus.console.Shell;
import wumpus.grid.player.Action;

/** Measures an action of an outside agent that answers at once, against a bare round trip to the same program. */
public final class PipeBenchmark {
    private static final int TRIPS = 300_000;
    private static final int GAMES = 20_000;

    private PipeBenchmark() {}

    /** Answers each observation with a random move or shot, without parsing it. */
    public static final class QuickAgent {
        private QuickAgent() {}

        public static void main(String[] args) throws IOException {
            List<String> replies = Action.ALL.stream()
                    .map(action -> "{\"action\":\"" + action.toString().replace(" ", "\",\"direction\":\"") + "\"}\n")
                    .toList();
            Dice dice = new SplitMix(1);
            BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
            OutputStream out = new FileOutputStream(FileDescriptor.out);
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                if (line.contains("observation")) {
                    out.write(dice.pick(replies).getBytes(UTF_8));
                }
            }
        }
    }

    public static void main(String[] args) throws Exception {
        List<String> agent =
                List.of(Jar.JAVA, "-cp", System.getProperty("java.class.path"), QuickAgent.class.getName());
        double bare = bareMicros(agent);
        String command = agent.stream().map(Shell::quote).collect(Collectors.joining(" "));
        String json = Jar.run("", "bench", "--json", "--games", "" + GAMES, "--command", command)
                .out()
                .lines()
                .toList()
                .get(1);
        JsonObject row = JsonParser.parseString(json).getAsJsonObject();
        double action =
                1e6 * row.get("seconds").getAsDouble() / row.get("actions").getAsLong();
        System.out.printf(
                Locale.ROOT, "an action %.1f us, a bare round trip %.1f us: %.1f times%n", action, bare, action / bare);
    }

    private static double bareMicros(List<String> agent) throws IOException {
        Process process = new ProcessBuilder(agent).start();
        try (BufferedReader in = process.inputReader();
                BufferedWriter out = process.outputWriter()) {
            long start = 0;
            // The first half warms both programs up.
            for (int trip = -TRIPS; trip < TRIPS; trip++) {
                start = trip == 0 ? System.nanoTime() : start;
                out.write("observation\n");
                out.flush();
                Objects.requireNonNull(in.readLine());
            }
            return (System.nanoTime() - start) / 1e3 / TRIPS;
        }
    }
}
