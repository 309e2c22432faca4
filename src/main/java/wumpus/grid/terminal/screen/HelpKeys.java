package wumpus.grid.terminal.screen;

import java.util.List;
import wumpus.grid.coach.AutoWalk;
import wumpus.grid.coach.Hint;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.odds.NoOddsException;
import wumpus.grid.player.Help;
import wumpus.grid.player.Position;
import wumpus.grid.session.Decision;
import wumpus.grid.session.GameView;
import wumpus.grid.terminal.jline.Key;
import wumpus.grid.terminal.words.Narrator;
import wumpus.grid.terminal.words.RoomNames;

/** Answers the keys for a hint and for the odds, in one turn. It warns first if such help would end a streak. */
final class HelpKeys {
    private final ScreenState state;
    private int hintsAsked;

    /** The key that the player must press next, to take help in spite of a warning. */
    private int warnedOf = Key.NONE;

    HelpKeys(ScreenState state) {
        this.state = state;
    }

    /** Shows a small hint the first time, then the answer, then any more pages of it. */
    void hint() {
        if (!mayTake(Help.HINT, 'h')) {
            return;
        }
        int page = hintsAsked++ - 1;
        try {
            if (page < 0) {
                Hint hint = state.coach().quickHint(state.journal());
                state.show(view -> Overlays.nudge(view.saying(List.of()), hint));
            } else {
                showAnswer(state.coach().hint(state.journal()), page);
            }
            state.story().dropTheOpening();
        } catch (NoOddsException cause) {
            state.remark(Narrator.noOddsMessage(cause));
        }
    }

    void odds() {
        if (mayTake(Help.ODDS, 'o')) {
            state.toggleOdds();
        }
    }

    /** Is called for every key during play. After a warning, any other key cancels the request for help. */
    void pressed(Key key) {
        if (warnedOf != Key.NONE && key.code() != warnedOf && key.code() != Key.OTHER) {
            warnedOf = Key.NONE;
            if (key.code() != Key.ESCAPE) {
                state.clear();
            }
        }
    }

    private void showAnswer(Hint hint, int page) {
        GameView game = state.game();
        state.show(view ->
                Overlays.hint(view.saying(List.of()), hint, game.marks()).atPage(page));
        state.story().keepProof(hint.proof());
        Position goal = hint.proof().map(Proof::room).orElse(hint.advice().place());
        if (!goal.equals(game.journal().room())) {
            state.offer(
                    new Decision.Walk(AutoWalk.go(game.journal(), goal, game.marks())),
                    "walk to " + RoomNames.SHORT.of(goal));
        }
    }

    private boolean mayTake(Help kind, char key) {
        boolean isConfirmed = warnedOf == key;
        int atStake = isConfirmed ? 0 : state.current().streakAtStake();
        warnedOf = atStake > 0 ? key : Key.NONE;
        if (atStake > 0) {
            state.remark(Narrator.helpWarning(atStake, "Press " + key));
            return false;
        }
        state.current().noteHelp(kind);
        if (isConfirmed) {
            state.clear();
            state.countTheStreak();
        }
        return true;
    }
}
