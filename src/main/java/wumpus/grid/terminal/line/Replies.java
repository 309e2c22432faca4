package wumpus.grid.terminal.line;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import wumpus.grid.coach.Coach;
import wumpus.grid.coach.proof.Candidates;
import wumpus.grid.odds.Belief;
import wumpus.grid.player.Help;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;
import wumpus.grid.session.CurrentGame;
import wumpus.grid.terminal.map.Sign;
import wumpus.grid.terminal.words.Chances;
import wumpus.grid.terminal.words.HintText;
import wumpus.grid.terminal.words.Narrator;
import wumpus.grid.terminal.words.RoomNames;
import wumpus.grid.terminal.words.RulesText;
import wumpus.text.Text;

/** Answers the typed commands that are not moves or shots. */
record Replies(CurrentGame game, Coach coach) {
    private static final String COMMANDS = """
            north, n, move north  walk; likewise east, south and west
            shoot north, fire n   fire an arrow
            explore               enter every room next to one with no warning
            go 2 3, go c2         walk to row 2, column 3
            home                  in a puzzle, walk back to the rope
            notes                 the warnings of each room that you have visited
            candidates            the dangers that each new room may hold, by rule 1 below
            hint                  what the AI would do; hint, why and odds count as help
            why                   the proof behind the hint, in steps
            odds                  the odds of each room next to a visited one
            map off, map on       tell each turn in words alone, or draw the map again
            quit                  leave

            For puzzles that need no guess, start with --level easy, or with daily.
            To learn how to solve them, start with learn.
            """;

    /** {@code previous} is the line before, if it was typed in the same turn. */
    String to(Typed typed, Typed previous) {
        Journal journal = game.view().journal();
        Optional<Help> help = typed.help();
        if (help.isPresent()) {
            int streak = help.equals(previous.help()) ? 0 : game.streakAtStake();
            if (streak > 0) {
                return Narrator.helpWarning(streak, "Type " + typed.words().get(0));
            }
            game.noteHelp(help.get());
        }
        if (help.equals(Optional.of(Help.HINT))) {
            HintText hint = new HintText(coach.hint(journal), RoomNames.IN_FULL);
            return typed.is("why")
                    ? String.join("\n", hint.why())
                    : "Hint: " + hint.line()
                            + hint.markWarning(game.view().marks())
                                    .map(warning -> " " + warning)
                                    .orElse("");
        }
        if (help.isPresent()) {
            Belief belief = coach.belief(journal);
            return Position.all(journal.size()).stream()
                    .filter(belief::bordersVisited)
                    .map(room -> Chances.line(room, belief.at(room)))
                    .collect(Collectors.joining("\n"));
        }
        if (typed.is("candidates", "c")) {
            Candidates candidates = coach.candidates(journal);
            return Position.all(journal.size()).stream()
                    .filter(candidates::isOnTheEdge)
                    .map(room -> Chances.line(room, candidates.in(room)))
                    .collect(Collectors.joining("\n"));
        }
        if (typed.is("notes")) {
            return game.view().options().notes()
                    ? String.join("\n", MapText.notes(game.view()))
                    : "This game keeps no notes, because it was started with --no-notes.";
        }
        if (typed.is("home")) {
            return "Only a puzzle marks the rope. Here you must remember the way.";
        }
        if (typed.is("help", "?")) {
            return help();
        }
        if (typed.is("shoot", "fire", "move")) {
            return "Say which way, such as: " + typed.words().get(0) + " north";
        }
        if (typed.startsWith("go")) {
            return "Say which room, by its row and its column from 1 to " + journal.size()
                    + ", such as: go 2 3, or go c2";
        }
        return "That is not a command. Try north, shoot east, or help.";
    }

    private static String help() {
        List<String> lines = new ArrayList<>(List.of(RulesText.GOAL, RulesText.SENSES));
        for (Percept percept : Percept.values()) {
            String sign = Sign.of(Sign.Kind.WARNING, percept).words();
            lines.add(String.format(Locale.ROOT, "  %-10s %s", sign, RulesText.meaning(percept)));
        }
        lines.addAll(Text.wrap(RulesText.ARROWS, Text.LINE_WIDTH));
        lines.addAll(List.of("", COMMANDS));
        RulesText.PUZZLES.forEach(sentence -> lines.addAll(Text.wrap(sentence, Text.LINE_WIDTH)));
        return String.join("\n", lines);
    }
}
