package wumpus.grid.agent;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import wumpus.grid.odds.Belief;
import wumpus.grid.odds.Odds;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Position;
import wumpus.grid.player.Rules;

/** Lists the gambles on offer when nothing is safe, and measures their features. */
final class Gambles {
    /** Keeps the logarithm of a hopeless chance finite. */
    private static final double FLOOR = 0.002;

    private final Observation now;
    private final int size;
    private final Belief belief;
    private final List<Position> region;
    private final Prospects prospects;
    private double wumpusOnEdge;
    private double leastOtherDanger = 1;
    private double bestProgress;

    /** Looks over the edge of a safe region, given nearest room first. */
    Gambles(Journal journal, Belief belief, List<Position> region) {
        this.now = journal.now();
        this.size = journal.size();
        this.belief = belief;
        this.region = region;
        this.prospects = new Prospects(journal, belief, region);
        // In reading order, so that rounding does not depend on where she stands and she never turns back and forth.
        for (int index = 0; index < size * size; index++) {
            Position room = Position.numbered(index, size);
            if (prospects.isBeyond(room) && !room.neighbours(size).stream().allMatch(prospects::isBeyond)) {
                Odds odds = belief.at(room);
                wumpusOnEdge += odds.wumpus();
                bestProgress = Math.max(bestProgress, prospects.ofStep(room));
                leastOtherDanger = Math.min(leastOtherDanger, odds.pit() + odds.bats());
            }
        }
    }

    /** Returns the gambles, nearest first. There is always one, but certain death is listed only if it is all. */
    List<Gamble> list() {
        List<Gamble> hopeful = new ArrayList<>();
        List<Gamble> fatal = new ArrayList<>();
        Set<Position> edge = new HashSet<>();
        for (Position from : region) {
            for (Direction direction : Direction.ALL) {
                Position room = from.step(direction);
                if (room.isInside(size) && prospects.isBeyond(room) && edge.add(room)) {
                    (Odds.isCertain(death(room)) ? fatal : hopeful).add(step(from, direction));
                }
                double hit = belief.hitChance(from, direction);
                if (hit > 0) {
                    hopeful.add(shot(from, direction, hit));
                }
            }
        }
        return hopeful.isEmpty() ? fatal : hopeful;
    }

    /** Returns the chance of dying by a step. A flight ends, in the end, in any room without bats. */
    private double death(Position room) {
        Odds odds = belief.at(room);
        int killers = Rules.PITS + (now.wumpusAlive() ? 1 : 0);
        return odds.pit() + odds.wumpus() + odds.bats() * killers / (size * size - Rules.BATS);
    }

    /** Returns the share of the cave that she can walk safely. */
    private double space() {
        return region.size() / (double) (size * size);
    }

    private Gamble step(Position from, Direction direction) {
        Position room = from.step(direction);
        Odds odds = belief.at(room);
        double harmless = Math.max(0, 1 - odds.danger());
        double goldBeside = 0;
        double newRooms = 0;
        double wumpusBeside = 0;
        double pitsBeside = 0;
        double calm = 1;
        for (Position next : room.neighbours(size)) {
            Odds beside = belief.at(next);
            goldBeside += beside.gold();
            wumpusBeside += beside.wumpus();
            pitsBeside += beside.pit();
            newRooms += prospects.isBeyond(next) ? 1 - beside.danger() : 0;
            calm *= 1 - beside.danger();
        }
        double vantage = 0;
        for (Direction aim : Direction.ALL) {
            vantage = Math.max(vantage, belief.hitChance(room, aim));
        }
        return new Gamble(from, Action.move(direction))
                .with(Feature.STEP, 1)
                .with(Feature.DEATH, death(room))
                .with(Feature.LOG_SURVIVAL, StrictMath.log(FLOOR + 1 - death(room)))
                .with(Feature.LOG_PROGRESS, StrictMath.log(FLOOR + prospects.ofStep(room)))
                .with(Feature.BATS, odds.bats())
                .with(Feature.BATS_AFTER_KILL, now.wumpusAlive() ? 0 : odds.bats())
                .with(Feature.BATS_WITH_GOLD, now.hasGold() ? odds.bats() : 0)
                .with(Feature.BATS_WITH_SPACE, odds.bats() * space())
                .with(Feature.KNOWN_BATS, Odds.isCertain(odds.bats()) ? 1 : 0)
                .with(Feature.EARLY_PIT, odds.pit() * (1 - space()))
                .with(Feature.NEARS_WUMPUS, harmless * wumpusBeside)
                .with(Feature.PITS_BESIDE, harmless * pitsBeside)
                .with(Feature.GOLD, odds.gold())
                .with(Feature.GOLD_BESIDE, harmless * goldBeside)
                .with(Feature.WUMPUS, odds.wumpus())
                .with(Feature.VANTAGE, harmless * vantage)
                .with(Feature.NEW_ROOMS, harmless * newRooms)
                .with(Feature.CALM, newRooms > 0 ? harmless * calm : 0);
    }

    private Gamble shot(Position from, Direction direction, double hit) {
        double wumpusBeside = 0;
        double hemmedIn = 0;
        for (Position next : from.neighbours(size)) {
            Odds beside = belief.at(next);
            wumpusBeside += beside.wumpus();
            hemmedIn += beside.pit() + beside.bats();
        }
        Gamble shot = new Gamble(from, Action.shoot(direction))
                .with(Feature.POINT_BLANK, belief.at(from.step(direction)).wumpus())
                .with(Feature.HEMMED_IN, hemmedIn)
                .with(Feature.SHOT_WITH_GOLD, now.hasGold() ? 1 : 0)
                .with(Feature.SHOT_WITH_SPACE, space())
                .with(Feature.LOG_STEP_PROGRESS, StrictMath.log(FLOOR + bestProgress));
        if (now.arrows() == 1) {
            return shot.with(Feature.LAST_ARROW, 1)
                    .with(Feature.LAST_HITS, hit)
                    .with(Feature.LOG_LAST_HITS, StrictMath.log(hit));
        }
        boolean first = now.arrows() == Rules.ARROWS;
        return shot.with(first ? Feature.FIRST_ARROW : Feature.SECOND_ARROW, 1)
                .with(first ? Feature.FIRST_HITS : Feature.SECOND_HITS, hit)
                .with(Feature.WUMPUS_IN_THE_WAY, wumpusOnEdge)
                .with(Feature.DANGER_WITHOUT_WUMPUS, leastOtherDanger)
                .with(Feature.WUMPUS_BESIDE, wumpusBeside);
    }
}
