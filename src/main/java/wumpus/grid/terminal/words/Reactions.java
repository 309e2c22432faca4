package wumpus.grid.terminal.words;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import wumpus.grid.coach.Coach;
import wumpus.grid.coach.proof.LeapsMade;
import wumpus.grid.player.Action;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Position;
import wumpus.grid.session.CurrentGame;

/** What a puzzle says immediately after a leap, or about a risk that the player has survived. */
public record Reactions(CurrentGame game, Coach coach, RoomNames names) {
    /** Says what a turn's risk was, and what it has cost. */
    public Optional<String> toRisk(Journal turn) {
        if (!game.view().isPuzzle() || turn.isOver() || !coach.wasARisk(turn)) {
            return Optional.empty();
        }
        Position from = turn.before().room();
        Action action = turn.lastAction();
        String odds = Chances.ofGamble(coach.belief(turn.before()), from, action);
        String risk = action.isShot()
                ? "That shot was a risk, with " + odds + "."
                : "That was a risk: " + names.of(from.step(action.direction())) + " could have held a danger (" + odds
                        + ").";
        OptionalInt streak = game.costOfRisk();
        if (streak.isEmpty()) {
            return Optional.of(risk);
        }
        return Optional.of(risk + " It costs the clean win"
                + (streak.getAsInt() > 0 ? ", and your streak of " + streak.getAsInt() : "") + ".");
    }

    /** Names the idea of a turn's leap, if it made one. */
    public Optional<String> toLeap(Journal turn) {
        List<LeapsMade.Leap> leaps = game.view().leapsMade();
        for (int i = 0; i < leaps.size(); i++) {
            if (leaps.get(i).after().equals(turn)) {
                return Optional.of(
                        "Leap " + (i + 1) + ": " + new ProofText(leaps.get(i).proof(), names).idea());
            }
        }
        return Optional.empty();
    }
}
