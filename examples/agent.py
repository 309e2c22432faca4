#!/usr/bin/env python3
"""An agent for the grid game, to copy and improve. See docs/your-agent.md.

    java -jar target/wumpus.jar bench --command "python3 examples/agent.py"

It explores rooms that it knows to be safe, fires blindly at a stench, and
guesses when it must. Standard output is for replies only.
"""

import json
import random
import sys
from collections import deque

STEPS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}
WARNINGS = {"stench", "wings", "breeze"}


class Agent:
    """Plays one game. A room is (row, column), counted from 1."""

    def __init__(self, first):
        self.size = first["size"]
        self.rope = tuple(first["room"])
        self.visited = set()
        self.safe = set()

    def act(self, seen):
        """Returns the action and the direction that answer an observation."""
        here = tuple(seen["room"])
        exits = self.exits(here)
        self.visited.add(here)
        self.safe.add(here)
        if WARNINGS.isdisjoint(seen["percepts"]):
            self.safe.update(exits.values())

        if "stench" in seen["percepts"]:
            suspects = [way for way in exits if exits[way] not in self.safe]
            return "shoot", random.choice(suspects or list(exits))

        done = seen["hasGold"] and not seen["wumpusAlive"]
        return "move", (
            (done and self.way_to(here, lambda room: room == self.rope))
            or self.way_to(here, lambda room: room in self.safe and room not in self.visited)
            or self.way_to(here, lambda room: room not in self.safe)  # A guess.
        )

    def exits(self, room):
        """Maps each direction that is not a wall to the room there."""
        rooms = {way: (room[0] + down, room[1] + right) for way, (down, right) in STEPS.items()}
        return {way: there for way, there in rooms.items() if 1 <= min(there) <= max(there) <= self.size}

    def way_to(self, start, is_goal):
        """Returns the first step through safe rooms to the nearest goal, or None."""
        first_step = {start: None}
        queue = deque([start])
        while queue:
            room = queue.popleft()
            exits = list(self.exits(room).items())
            random.shuffle(exits)  # Or it would guess the same bats for ever.
            for way, there in exits:
                if there not in first_step:
                    first_step[there] = first_step[room] or way
                    if is_goal(there):
                        return first_step[there]
                    if there in self.safe:
                        queue.append(there)
        return None


def main():
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "observation":  # A "hello" or a "result" needs no reply.
            if message["event"] == "start":
                random.seed(line.strip())  # For each game, so that one run alone goes as it did among many.
                agent = Agent(message)
            action, direction = agent.act(message)
            print(json.dumps({"action": action, "direction": direction}), flush=True)


if __name__ == "__main__":
    main()
