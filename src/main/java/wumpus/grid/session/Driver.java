package wumpus.grid.session;

import java.util.Optional;
import wumpus.grid.coach.AutoWalk;
import wumpus.grid.coach.Pilot;
import wumpus.grid.player.Action;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Player;

/** Chooses each action. It comes from the automatic walk if there is one, or else the pilot, or else the person. */
final class Driver implements Player {
    private final Frontend frontend;
    private Optional<Pilot> pilot;
    private Optional<AutoWalk> walk = Optional.empty();
    private Next leftFor = new Next.Quit();

    Driver(Frontend frontend, Optional<Pilot> pilot) {
        this.frontend = frontend;
        this.pilot = pilot;
    }

    boolean isOnAutopilot() {
        return pilot.isPresent();
    }

    void dropPilot() {
        pilot = Optional.empty();
    }

    String pilotArguments() {
        return pilot.isPresent() ? pilot.get().arguments() : "";
    }

    @Override
    public Optional<Action> choose(Journal journal) {
        if (walk.isPresent()) {
            Optional<Action> step = walk.get().next(journal);
            if (step.isPresent() && frontend.showStep(walk.get())) {
                return step;
            }
        }
        frontend.showTurn(endWalk());
        return ask(journal);
    }

    /** Tells who made the latest choice. */
    Chooser chooser() {
        if (walk.isPresent()) {
            return walk.get().target().isEmpty() ? Chooser.EXPLORE : Chooser.WALK;
        }
        return isOnAutopilot() ? Chooser.PILOT : Chooser.PERSON;
    }

    /** Takes back the latest choice, which a lesson does not allow, and asks for another. */
    Optional<Action> chooseAgain(Journal journal, Action unproved) {
        Optional<AutoWalk> stopped = endWalk().filter(begun -> !begun.start().equals(journal));
        if (stopped.isPresent()) {
            frontend.showTurn(stopped);
        }
        frontend.showUnproved(unproved);
        return ask(journal);
    }

    private Optional<Action> ask(Journal journal) {
        while (true) {
            Decision decision = pilot.isPresent() ? frontend.watch(pilot.get()) : frontend.ask();
            if (decision instanceof Decision.Act act) {
                return Optional.of(act.action());
            } else if (decision instanceof Decision.Leave leave) {
                leftFor = leave.next();
                return Optional.empty();
            } else if (decision instanceof Decision.Walk wanted) {
                Optional<Action> first = wanted.walk().next(journal);
                if (first.isPresent()) {
                    walk = Optional.of(wanted.walk());
                    return first;
                }
                frontend.showRefused(wanted.walk());
            } else {
                dropPilot();
            }
        }
    }

    /** Returns what the player wanted on leaving the game. */
    Next leftFor() {
        return leftFor;
    }

    /** Shows the ending and asks what comes next. A player who left the game unfinished has said so already. */
    Next finish(Journal journal) {
        if (!journal.isOver()) {
            return leftFor;
        }
        pilot.ifPresent(watched -> watched.finish(journal));
        return frontend.showEnding(endWalk());
    }

    private Optional<AutoWalk> endWalk() {
        Optional<AutoWalk> ended = walk;
        walk = Optional.empty();
        return ended;
    }
}
