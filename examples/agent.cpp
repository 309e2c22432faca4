// An agent for the grid game, to copy and improve. You only need to change Agent::act. See docs/your-agent.md.
//
//     g++ -O2 -o agent examples/agent.cpp
//     java -jar target/wumpus.jar bench --command ./agent
//
// A new Agent is made for each game. Standard output is for replies only, so print your messages to std::cerr.

#include <algorithm>
#include <cctype>
#include <iostream>
#include <set>
#include <string>
#include <vector>

enum class Direction { north, east, south, west };

enum class Percept { stench, wings, breeze, glimmer };

// What has just happened. bumped and no_arrows mean that the action was refused.
enum class Event { start, moved, took_gold, hit, missed, bumped, no_arrows };

// Rows and columns count from 1, at the top left.
struct Room {
    int row, column;

    Room next(Direction direction) const {
        switch (direction) {
            case Direction::north: return {row - 1, column};
            case Direction::east: return {row, column + 1};
            case Direction::south: return {row + 1, column};
            default: return {row, column - 1};
        }
    }

    bool is_inside(int size) const { return row >= 1 && row <= size && column >= 1 && column <= size; }

    bool operator<(const Room& other) const { return row != other.row ? row < other.row : column < other.column; }
};

// All that the agent is told in a turn.
struct Observation {
    int size, turn;
    Room room;
    int arrows;
    bool has_gold, wumpus_alive;
    Event event;
    std::vector<Room> bat_rooms;  // The rooms where bats picked it up on the way here
    std::set<Percept> percepts;
};

struct Action {
    enum Kind { move, shoot, resign } kind;
    Direction direction;
};

Direction turned(Direction direction, int quarters) {
    return Direction((int(direction) + quarters) % 4);
}

struct Agent {
    std::set<Room> visited;
    std::vector<Direction> way_back;
    int shots = 0;

    // Chooses the next action. This agent goes deeper from each room with no warning, and otherwise steps back. It
    // fires at a stench. When it is back at the rope with no safe room left, it resigns.
    Action act(const Observation& seen) {
        visited.insert(seen.room);
        bool done = seen.has_gold && !seen.wumpus_alive;
        bool warned = seen.percepts.count(Percept::breeze) || seen.percepts.count(Percept::wings);

        for (int i = 0; i < 4 && !done; i++) {
            // After a miss, it tries another direction first.
            Direction direction = turned(Direction::north, i + shots);
            Room next = seen.room.next(direction);
            bool is_new = next.is_inside(seen.size) && !visited.count(next);
            if (is_new && seen.percepts.count(Percept::stench)) {
                shots++;
                return {Action::shoot, direction};
            }
            if (is_new && !warned) {
                way_back.push_back(turned(direction, 2));
                return {Action::move, direction};
            }
        }
        if (way_back.empty()) {
            return {Action::resign, Direction::north};
        }
        Direction back = way_back.back();
        way_back.pop_back();
        return {Action::move, back};
    }
};

// The rest of this file speaks the protocol. You do not need to read it.

namespace protocol {

using Words = std::vector<std::string>;

// These are in the same order as the enums.
const Words DIRECTIONS = {"north", "east", "south", "west"};
const Words PERCEPTS = {"stench", "wings", "breeze", "glimmer"};
const Words EVENTS = {"start", "moved", "took-gold", "hit", "missed", "bumped", "no-arrows"};
const Words ACTIONS = {"move", "shoot", "resign"};

// Returns the numbers or the words in a field. It may hold one value, a list, or a list of lists.
Words values(const std::string& line, const std::string& field) {
    Words words;
    std::string word;
    int depth = 0;
    for (size_t i = line.find('"' + field + "\":") + field.size() + 3; i < line.size(); i++) {
        char c = line[i];
        depth += (c == '[') - (c == ']');
        if (std::isalnum(c) || c == '-') {
            word += c;
        } else if (!word.empty()) {
            words.push_back(word);
            word.clear();
        }
        if (depth == 0 && c == ',') {
            break;
        }
    }
    return words;
}

int index_of(const std::string& word, const Words& words) {
    return int(std::find(words.begin(), words.end(), word) - words.begin());
}

std::vector<Room> rooms(const Words& numbers) {
    std::vector<Room> found;
    for (size_t i = 0; i < numbers.size(); i += 2) {
        found.push_back({std::stoi(numbers[i]), std::stoi(numbers[i + 1])});
    }
    return found;
}

Observation read(const std::string& line) {
    Observation seen;
    seen.size = std::stoi(values(line, "size")[0]);
    seen.turn = std::stoi(values(line, "turn")[0]);
    seen.room = rooms(values(line, "room"))[0];
    seen.arrows = std::stoi(values(line, "arrows")[0]);
    seen.has_gold = values(line, "hasGold")[0] == "true";
    seen.wumpus_alive = values(line, "wumpusAlive")[0] == "true";
    seen.event = Event(index_of(values(line, "event")[0], EVENTS));
    seen.bat_rooms = rooms(values(line, "batRooms"));
    for (const std::string& word : values(line, "percepts")) {
        seen.percepts.insert(Percept(index_of(word, PERCEPTS)));
    }
    return seen;
}

std::string write(Action action) {
    std::string direction = R"(,"direction":")" + DIRECTIONS[int(action.direction)] + '"';
    return R"({"action":")" + ACTIONS[action.kind] + '"' + (action.kind == Action::resign ? "" : direction) + "}";
}

}  // namespace protocol

int main() {
    Agent agent;
    for (std::string line; std::getline(std::cin, line);) {
        // A "hello" or a "result" needs no reply.
        if (protocol::values(line, "type")[0] == "observation") {
            Observation seen = protocol::read(line);
            if (seen.event == Event::start) {
                agent = Agent();
            }
            std::cout << protocol::write(agent.act(seen)) << std::endl;  // std::endl also flushes.
        }
    }
}
