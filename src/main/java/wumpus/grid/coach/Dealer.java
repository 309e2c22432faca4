package wumpus.grid.coach;

import java.time.LocalDate;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import wumpus.chance.Dice;
import wumpus.chance.SplitMix;
import wumpus.grid.agent.Advice;
import wumpus.grid.agent.Planner;
import wumpus.grid.cave.Layout;
import wumpus.grid.coach.proof.CaveLevels;
import wumpus.grid.game.Deal;
import wumpus.grid.odds.Belief;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Player;
import wumpus.grid.player.Position;
import wumpus.grid.player.Puzzle;

/** Deals the kind of cave that a game's options ask for. Every release deals the same caves. */
public final class Dealer {
    /** The rarest puzzles are one cave in a few thousand, so only a changed rule or level reaches this limit. */
    private static final int MOST_CAVES_TRIED = 300_000;

    /** No cave of the wanted kind was found. */
    public static final class NoSuchCaveException extends RuntimeException {
        private static final long serialVersionUID = 1;

        NoSuchCaveException() {
            super("none of " + MOST_CAVES_TRIED
                    + " caves was of the kind asked for; if a rule or a level has been changed, there may be none");
        }
    }

    private Dealer() {}

    /** Generates the cave of a seed, as a first attempt. */
    public static Deal deal(int size, long seed, GameOptions options) {
        return deal(size, seed, options, () -> {});
    }

    /**
     * Deals as above. It calls {@code searching} for each cave that it tries, so that the caller can cancel a long
     * search.
     */
    public static Deal deal(int size, long seed, GameOptions options, Runnable searching) {
        if (!options.isGuessFree()) {
            return Deal.of(size, seed);
        }
        Dice dice = new SplitMix(seed);
        Supplier<Optional<Layout>> caves = () -> Optional.of(Layout.deal(size, dice));
        if (options.puzzle().isEmpty()) {
            return Deal.first(firstOf(caves, Dealer::isGuessFree, searching), seed);
        }
        // Where the rules have been changed, no cave may ever fit. The odds say so at once.
        Belief.of(Deal.of(size, seed).start().journal()).at(new Position(0, 0));
        Puzzle puzzle = options.puzzle().get();
        if (puzzle.isExpert()) {
            CaveClimb climb = new CaveClimb(size, dice);
            int leaps = CaveLevels.EXPERT_LEAPS + (puzzle.isOnAWeekend() ? 1 : 0);
            caves = () -> climb.step(leaps);
        }
        // The hints must win it too. They shoot earlier than CaveLevels does, which can lose a clue.
        return Deal.first(
                firstOf(caves, layout -> CaveLevels.hasLevel(layout, puzzle.level()) && isGuessFree(layout), searching),
                seed);
    }

    /** Returns the seed of a day's puzzle: its date, as in 20270105. */
    public static long seedOf(LocalDate day) {
        return day.getYear() * 10_000L + day.getMonthValue() * 100L + day.getDayOfMonth();
    }

    /** Tells whether the AI wins a cave without a gamble. No dice are rolled on the way, so luck plays no part. */
    public static boolean isGuessFree(Layout layout) {
        Planner planner = new Planner();
        Player careful = journal -> planner.adviseSafely(journal).map(Advice::action);
        return Deal.first(layout, 0).start().play(careful, Long.MAX_VALUE).isWon();
    }

    static Layout firstOf(Supplier<Optional<Layout>> caves, Predicate<Layout> fits, Runnable searching) {
        for (int tried = 0; tried < MOST_CAVES_TRIED; tried++) {
            searching.run();
            Optional<Layout> cave = caves.get();
            if (cave.isPresent() && fits.test(cave.get())) {
                return cave.get();
            }
        }
        throw new NoSuchCaveException();
    }
}
