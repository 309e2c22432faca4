package wumpus.tooling.bsdbench;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import wumpus.bsd.engine.Dialogue;
import wumpus.bsd.engine.Dialogue.Asking;
import wumpus.bsd.engine.Result;
import wumpus.bsd.engine.Settings;
import wumpus.bsd.hunter.Hunt;
import wumpus.bsd.hunter.policy.Strategy;
import wumpus.chance.SplitMix;
import wumpus.console.Shell;
import wumpus.text.Text;
import wumpus.tooling.bench.NumberedGames;
import wumpus.tooling.bench.Outcome;
import wumpus.tooling.bench.Report;
import wumpus.tooling.bench.Series;
import wumpus.tooling.link.Launch;
import wumpus.tooling.link.Program;
import wumpus.transport.Failure;

/** Games of the built-in {@code wump} with its default settings. Game i uses seed {@code firstSeed + i}. */
public record WumpSeries(long firstSeed, Set<Strategy> agents) implements Series {
    private static final Pattern YES_OR_NO = Pattern.compile("(?is)[yn].*");
    private static final Pattern COMMAND = Pattern.compile("(?i)m\\s*+\\d*+\\s*|s[\\s\\d]+|(q|x|quit)\\s*");
    private static final Pattern ROOM = Pattern.compile("\\s*\\d+\\s*");

    @Override
    public String heading(int games) {
        return "Built-in wump, " + Text.count(games, "cave") + " from seed " + firstSeed;
    }

    @Override
    public Report.Subject subject() {
        return new Report.Subject(OptionalInt.empty(), "built-in", firstSeed);
    }

    @Override
    public String simpleAgent() {
        return Text.word(Strategy.GREEDY);
    }

    @Override
    public Map<String, NumberedGames> builtIn() {
        Opponent engine = Opponent.builtIn();
        Map<String, NumberedGames> hunters = new LinkedHashMap<>();
        for (Strategy strategy : agents) {
            hunters.put(Text.word(strategy), game -> engine.play(strategy, seed(game), Optional.empty()));
        }
        return hunters;
    }

    @Override
    public Series from(long otherSeed) {
        return new WumpSeries(otherSeed, agents);
    }

    @Override
    public Played play(int game, Program program, Listener transcript) throws IOException {
        Dialogue dialogue = new Dialogue(Settings.DEFAULT, new SplitMix(seed(game)));
        start(program);
        String text = dialogue.opening();
        int replies = 0;
        boolean hasAnswered = false;
        Optional<String> rejection = Optional.empty();
        while (dialogue.isPlaying()) {
            transcript.sent(text);
            Optional<String> line = program.ask(text);
            transcript.received(line.orElse(""));
            if (line.isEmpty()) {
                break;
            }
            String answer = line.get().replace("\n", "");
            // After one bad line the program is answering the wrong prompts, so only the first is reported.
            rejection = rejection.or(() -> rejection(dialogue.asking(), answer));
            hasAnswered |= rejection.isEmpty();
            text = dialogue.answer(answer);
            if (replies++ == Hunt.MOST_COMMANDS && dialogue.isPlaying()) {
                program.fail(
                        Failure.Cause.ACTION_CAP, "was still " + describeLoop(dialogue) + " at the cap on commands");
                break;
            }
        }
        Optional<String> warning = rejection
                .map(why -> "the program " + why
                        + (program.startsWump() ? "." : ". Print messages to standard error, not to standard output."))
                .or(program::warning);
        // The first reply answers "Instructions?", so it is not a command.
        int commands = Math.max(0, replies - 1);
        Optional<Failure> failure = program.takeFailure();
        if (failure.isPresent()) {
            // After a rejected line, the program is probably waiting for another prompt. So report that line.
            Failure shown = failure.get().cause() == Failure.Cause.TOO_SLOW && rejection.isPresent()
                    ? failure.get().reworded(rejection.get() + ", and then did not answer in time")
                    : failure.get();
            if (!hasAnswered && !program.startsWump() && shown.cause() != Failure.Cause.OVER_LIMIT) {
                shown = shown.reworded(shown.what()
                        + " (perhaps it starts wump itself and needs --starts-wump, or is written for the grid game)");
            }
            return new Played(
                    Outcome.lost(Text.word(shown.cause()), commands), Optional.of(shown), warning, Optional.empty());
        }
        transcript.sent(text);
        program.tell(text);
        program.close();
        return new Played(new Outcome(causeOfLoss(dialogue), commands), failure, warning, Optional.empty());
    }

    @Override
    public String replay(int game, Optional<Launch> program) {
        return Shell.self() + " bsd play --seed " + seed(game) + " --debug";
    }

    /** Says what is wrong with a line as an answer to a prompt, if anything is. */
    private static Optional<String> rejection(Asking asking, String line) {
        boolean yesOrNo = asking == Asking.INSTRUCTIONS;
        boolean command = asking == Asking.COMMAND;
        if ((yesOrNo ? YES_OR_NO : command ? COMMAND : ROOM).matcher(line).matches()) {
            return Optional.empty();
        }
        return Optional.of("sent " + Text.quote(line) + " where wump wants "
                + (yesOrNo ? "y or n" : command ? "a command such as 'm 7' or 's 7 12'" : "a room number"));
    }

    private static String describeLoop(Dialogue dialogue) {
        if (dialogue.hasBumped()) {
            return "walking into a wall";
        }
        return dialogue.hasActed() ? "pacing" : "sending lines that wump does not accept";
    }

    private static Optional<String> causeOfLoss(Dialogue dialogue) {
        return switch (dialogue.result().orElse(Result.LEFT)) {
            case WON -> Optional.empty();
            case FELL -> Optional.of(dialogue.wasCarried() ? "bats" : "pit");
            case EATEN -> Optional.of(dialogue.wasCarried() ? "bats" : "wumpus");
            case SHOT_SELF -> Optional.of("own-arrow");
            case OUT_OF_ARROWS -> Optional.of("arrows");
            case LEFT -> Optional.of("quit");
        };
    }
}
