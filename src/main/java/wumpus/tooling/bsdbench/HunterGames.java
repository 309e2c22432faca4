package wumpus.tooling.bsdbench;

import java.io.IOException;
import java.io.PrintStream;
import java.util.Optional;
import java.util.OptionalInt;
import wumpus.bsd.hunter.policy.Strategy;
import wumpus.text.Text;
import wumpus.tooling.bench.Outcome;
import wumpus.tooling.bench.Report;
import wumpus.tooling.bench.Row;
import wumpus.tooling.bench.Runner;
import wumpus.tooling.bench.Score;

/** Lets a built-in hunter play against an opponent, and prints the result. Game i uses seed {@code firstSeed + i}. */
public record HunterGames(Opponent opponent, Strategy agent, long firstSeed) {
    /** Prints one game's dialogue, with the hunter's odds and reasons. */
    public void printOneGame(PrintStream out) throws IOException {
        out.println(heading());
        Outcome outcome = opponent.play(agent, firstSeed, Optional.of(text -> out.print(Text.printable(text))));
        out.println(Text.word(agent)
                + outcome.loss().map(cause -> " lost (" + cause + ")").orElse(" won") + " after "
                + Text.count(outcome.actions(), "command") + ".");
    }

    public void printTally(Runner runner, Report report, int games) throws IOException, InterruptedException {
        report.startGroup(heading(), new Report.Subject(OptionalInt.empty(), opponent.name(), firstSeed));
        Score score = runner.play(
                Text.word(agent),
                game -> opponent.play(agent, firstSeed + game, Optional.empty()),
                games,
                opponent.threads());
        report.add(Row.of(score));
        score.throwIfFailed();
    }

    private String heading() {
        return "Opponent: " + opponent.name() + "   seed " + firstSeed;
    }
}
