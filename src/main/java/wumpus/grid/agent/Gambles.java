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

/** Lists the possible gambles when nothing safe is left, and measures their features. */
final class Gambles {
    /** Added to a chance before taking its logarithm, as the logarithm of zero is not finite. */
    private static final double FLOOR = 0.002;

    private final Observation now;
    private final int size;
    private final Belief belief;
    private final List<Position> region;
    private final Prospects prospects;
    private double wumpusOnEdge;
    private double leastOtherDanger = 1;
    private double bestProgress;

    /** {@code region} is the rooms that the player can reach safely, nearest first. */
    Gambles(Journal journal, Belief belief, List<Position> region) {
        this.now = journal.now();
        this.size = journal.size();
        this.belief = belief;
        this.region = region;
        this.prospects = new Prospects(journal, belief, region);
        // Add in a fixed order. If rounding depended on the player's room, the AI could walk back and forth for ever.
        for (int index = 0; index < size * size; index++) {
            Position room = Position.numbered(index, size);
            if (prospects.isOutside(room) && !room.neighbours(size).stream().allMatch(prospects::isOutside)) {
                Odds odds = belief.at(room);
                wumpusOnEdge += odds.wumpus();
                bestProgress = Math.max(bestProgress, prospects.progressChance(room));
                leastOtherDanger = Math.min(leastOtherDanger, odds.pit() + odds.bats());
            }
        }
    }

    /** Returns at least one gamble, nearest first. Steps to certain death are listed only if there is nothing else. */
    List<Gamble> list() {
        List<Gamble> survivable = new ArrayList<>();
        List<Gamble> fatal = new ArrayList<>();
        Set<Position> edge = new HashSet<>();
        for (Position from : region) {
            for (Direction direction : Direction.ALL) {
                Position room = from.step(direction);
                if (room.isInside(size) && prospects.isOutside(room) && edge.add(room)) {
                    (Odds.isCertain(death(room)) ? fatal : survivable).add(step(from, direction));
                }
                double hit = belief.hitChance(from, direction);
                if (hit > 0) {
                    survivable.add(shot(from, direction, hit));
                }
            }
        }
        return survivable.isEmpty() ? fatal : survivable;
    }

    /** Returns the chance that a step kills the player. A flight goes on until it ends in a room without bats. */
    private double death(Position room) {
        Odds odds = belief.at(room);
        int killers = Rules.PITS + (now.wumpusAlive() ? 1 : 0);
        return odds.pit() + odds.wumpus() + odds.bats() * killers / (size * size - Rules.BATS);
    }

    /** Returns the share of the cave that the player can walk safely. */
    private double safeShare() {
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
            newRooms += prospects.isOutside(next) ? 1 - beside.danger() : 0;
            calm *= 1 - beside.danger();
        }
        double bestHit = 0;
        for (Direction aim : Direction.ALL) {
            bestHit = Math.max(bestHit, belief.hitChance(room, aim));
        }
        return new Gamble(from, Action.move(direction))
                .with(Feature.STEP, 1)
                .with(Feature.DEATH, death(room))
                .with(Feature.LOG_SURVIVAL, StrictMath.log(FLOOR + 1 - death(room)))
                .with(Feature.LOG_PROGRESS, StrictMath.log(FLOOR + prospects.progressChance(room)))
                .with(Feature.BATS, odds.bats())
                .with(Feature.BATS_AFTER_KILL, now.wumpusAlive() ? 0 : odds.bats())
                .with(Feature.BATS_WITH_GOLD, now.hasGold() ? odds.bats() : 0)
                .with(Feature.BATS_WITH_SPACE, odds.bats() * safeShare())
                .with(Feature.KNOWN_BATS, Odds.isCertain(odds.bats()) ? 1 : 0)
                .with(Feature.EARLY_PIT, odds.pit() * (1 - safeShare()))
                .with(Feature.NEARS_WUMPUS, harmless * wumpusBeside)
                .with(Feature.PITS_BESIDE, harmless * pitsBeside)
                .with(Feature.GOLD, odds.gold())
                .with(Feature.GOLD_BESIDE, harmless * goldBeside)
                .with(Feature.WUMPUS, odds.wumpus())
                .with(Feature.HIT_FROM_THERE, harmless * bestHit)
                .with(Feature.NEW_ROOMS, harmless * newRooms)
                .with(Feature.CALM, newRooms > 0 ? harmless * calm : 0);
    }

    private Gamble shot(Position from, Direction direction, double hit) {
        double wumpusBeside = 0;
        double hazardsBeside = 0;
        for (Position next : from.neighbours(size)) {
            Odds beside = belief.at(next);
            wumpusBeside += beside.wumpus();
            hazardsBeside += beside.pit() + beside.bats();
        }
        Gamble shot = new Gamble(from, Action.shoot(direction))
                .with(Feature.HITS_NEXT_ROOM, belief.at(from.step(direction)).wumpus())
                .with(Feature.HAZARDS_BESIDE, hazardsBeside)
                .with(Feature.SHOT_WITH_GOLD, now.hasGold() ? 1 : 0)
                .with(Feature.SHOT_WITH_SPACE, safeShare())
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
