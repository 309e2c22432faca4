#!/usr/bin/env python3
"""An agent for the BSD game wump, to copy and improve. See docs/your-agent.md.

    java -jar target/wumpus.jar bsd bench --command "python3 examples/hunter.py"

It plays one game. It keeps rough odds of a pit, bats and the Wumpus in each
room, shoots next door when the Wumpus is likely enough there, and otherwise
takes the safest exit. Standard output is for commands only.
"""

import re
import sys

PROMPTS = ("(y-n) ", "(m-s) ")


class Room:
    """What is known of one room."""

    def __init__(self, wumpus):
        self.exits = []
        self.visits = 0
        self.may_hold = {"pit": True, "bats": True}
        self.warned_of = set()
        self.wumpus = wumpus  # The chance that it is here.

    def chance(self, hazard, rooms):
        """Returns the rough odds of a pit or bats here: the worst that any one warning suggests."""
        if not self.may_hold[hazard]:
            return 0
        return max(
            (
                1 / sum(other.may_hold[hazard] for other in room.exits)
                for room in rooms
                if hazard in room.warned_of and self in room.exits
            ),
            default=0.15,
        )


class Hunter:
    def __init__(self, banner):
        count = int(re.search(r"with (\d+) rooms", banner)[1])
        self.rooms = {number: Room(1 / count) for number in range(1, count + 1)}
        self.has_moved = False

    def act(self, text):
        """Returns the command that answers the description of a room."""
        number, arrows = map(int, re.search(r"in room (\d+) of the cave, and have (\d+)", text).groups())
        exits = [int(n) for n in re.findall(r"\d+", text.split("tunnels to rooms")[-1])]
        here = self.rooms[number]
        if not here.exits:
            self.guess_ring(number, exits)
        here.exits = [self.rooms[n] for n in exits]
        self.note_hazards(here, text)
        self.note_stench(here, "*sniff*" in text)

        target = max(exits, key=lambda n: self.rooms[n].wumpus)
        if self.rooms[target].wumpus > (0.5 if arrows == 1 else 0.15):
            self.rooms[target].wumpus = 0
            if arrows == 2:  # The fourth miss moves the Wumpus.
                for room in self.rooms.values():
                    room.wumpus = 1 / len(self.rooms)
            return f"s {target}"
        self.has_moved = True
        return f"m {min(exits, key=lambda n: self.cost(self.rooms[n]))}"

    def cost(self, room):
        pit, bats = (room.chance(hazard, self.rooms.values()) for hazard in ("pit", "bats"))
        return pit + 0.25 * bats + room.wumpus + 0.02 * room.visits  # Or it would pace for ever.

    def guess_ring(self, number, exits):
        """Every room leads to those some hop above and below it, and the first room gives the hop away."""

        def either_side(n, hop):
            return {(n - 1 + step) % len(self.rooms) + 1 for step in (hop, -hop)}

        for hop in range(1, (len(self.rooms) + 1) // 2):
            if either_side(number, hop) <= set(exits):
                for n, room in self.rooms.items():
                    room.exits = [self.rooms[other] for other in either_side(n, hop)]

    def note_hazards(self, here, text):
        here.visits += 1
        if self.has_moved and "rocky outcrop" not in text:  # The first room may hide a pit or bats.
            here.may_hold["pit"] = here.may_hold["bats"] = False
        for hazard, marker in ("pit", "*whoosh*"), ("bats", "*rustle*"):
            if marker in text:
                here.warned_of.add(hazard)
            else:
                for room in here.exits:
                    room.may_hold[hazard] = False

    def note_stench(self, here, stench):
        """Weighs each room by how well a Wumpus there would explain the stench, or its absence."""
        near = set(here.exits).union(*(room.exits for room in here.exits))
        unseen_tunnels = sum(not room.visits for room in here.exits)
        for room in self.rooms.values():
            smelled = 1 if room in near else unseen_tunnels / len(self.rooms)
            room.wumpus *= smelled if stench else 1 - smelled
        here.wumpus = 0
        total = sum(room.wumpus for room in self.rooms.values())
        for room in self.rooms.values():
            room.wumpus = room.wumpus / total if total else 1 / len(self.rooms)


def read_to_prompt():
    """Returns the text up to the next prompt, which has no newline, or None at the end."""
    text = ""
    while not text.endswith(PROMPTS):
        letter = sys.stdin.read(1)
        if not letter:
            return None
        text += letter
    return text


def main():
    hunter = None
    while text := read_to_prompt():
        if text.endswith("(m-s) "):
            hunter = hunter or Hunter(text)
            print(hunter.act(text), flush=True)
        else:
            print("n", flush=True)
        if "another game" in text:
            break


if __name__ == "__main__":
    main()
