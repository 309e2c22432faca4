package wumpus.bsd.bench;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import wumpus.bench.Contestant;
import wumpus.bench.Outcome;
import wumpus.bench.Report;
import wumpus.bench.Series;
import wumpus.bsd.engine.Dialogue;
import wumpus.bsd.engine.Settings;
import wumpus.bsd.hunter.Hunt;
import wumpus.bsd.hunter.HuntResult;
import wumpus.bsd.hunter.policy.Strategy;
import wumpus.bsd.hunter.protocol.Marker;
import wumpus.chance.SplitMix;
import wumpus.console.Shell;
import wumpus.link.Failure;
import wumpus.link.Program;
import wumpus.text.Text;

/** Games of the built-in {@code wump} with its default settings. Game i uses seed {@code firstSeed + i}. */
public record WumpSeries(long firstSeed) implements Series {
    @Override
    public String heading(int games) {
        return "Built-in wump, " + Text.count(games, "cave") + " from seed " + firstSeed;
    }

    @Override
    public Report.Subject subject() {
        return Report.Subject.wump("built-in", firstSeed);
    }

    @Override
    public long seed(int game) {
        return firstSeed + game;
    }

    @Override
    public Map<String, Contestant> builtIn() {
        Opponent engine = Opponent.builtIn();
        Map<String, Contestant> hunters = new LinkedHashMap<>();
        for (Strategy strategy : List.of(Strategy.BEST, Strategy.GREEDY)) {
            hunters.put(Text.word(strategy), game -> engine.play(strategy, seed(game), Optional.empty()));
        }
        return hunters;
    }

    @Override
    public void start(Program program) throws IOException {
        program.start();
    }

    @Override
    public Attempt play(int game, Program program, Consumer<String> transcript) throws IOException {
        Dialogue dialogue = new Dialogue(Settings.DEFAULT, new SplitMix(seed(game)));
        start(program);
        String text = dialogue.opening();
        int replies = 0;
        while (dialogue.isPlaying()) {
            transcript.accept(text);
            Optional<String> line = program.ask(text);
            if (line.isEmpty()) {
                break;
            }
            text = dialogue.answer(line.get().replace("\n", ""));
            if (replies++ == Hunt.MOST_COMMANDS && dialogue.isPlaying()) {
                program.fail(Failure.Cause.ACTION_CAP, "was still " + describeLoop(text) + " at the cap on commands");
                break;
            }
        }
        // The first reply only declines the instructions.
        int commands = Math.max(0, replies - 1);
        Optional<Failure> failure = program.takeFailure();
        if (failure.isPresent()) {
            return new Attempt(Outcome.lost(Text.word(failure.get().cause()), commands), failure);
        }
        transcript.accept(text);
        program.tell(text);
        program.close();
        return new Attempt(
                new Outcome(text.isEmpty() ? Optional.of("quit") : HuntResult.loss(Marker.in(text)), commands),
                failure);
    }

    @Override
    public String replay(int game, Optional<String> command) {
        return Shell.self() + " bsd play --seed " + seed(game) + " --debug";
    }

    private static String describeLoop(String lastReply) {
        if (Marker.in(lastReply).contains(Marker.BUMPED)) {
            return "walking into a wall";
        }
        return lastReply.stripLeading().startsWith("You are in room")
                ? "pacing"
                : "sending lines that wump does not take";
    }
}
