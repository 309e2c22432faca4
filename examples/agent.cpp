// An agent for the grid game, to copy and improve. See docs/your-agent.md.
//
//     g++ -O2 -o agent examples/agent.cpp
//     java -jar target/wumpus.jar bench --command ./agent
//
// It goes deeper from each room with no warning, and otherwise steps back. It fires at a stench. When it is back at the
// rope with nothing safe left, it resigns. Standard output is for replies only.

#include <cstdio>
#include <iostream>
#include <set>
#include <string>
#include <utility>
#include <vector>

// Opposite directions are two places apart.
const std::string WAYS[] = {"north", "east", "south", "west"};
const int DOWN[] = {-1, 0, 1, 0};
const int RIGHT[] = {0, 1, 0, -1};

bool has(const std::string& line, const std::string& text) {
    return line.find(text) != std::string::npos;
}

std::string reply(const std::string& action, int way) {
    return R"({"action":")" + action + R"(","direction":")" + WAYS[way] + R"("})";
}

struct Agent {
    std::set<std::pair<int, int>> visited;
    std::vector<int> way_back;
    int shots = 0;

    // Answers an observation. Its JSON is simple enough to search as text.
    std::string act(const std::string& seen) {
        int size, row, column;
        std::sscanf(&seen[seen.find(R"("size")")], R"("size":%d)", &size);
        std::sscanf(&seen[seen.find(R"("room")")], R"("room":[%d,%d])", &row, &column);
        visited.insert({row, column});
        bool done = has(seen, R"("hasGold":true)") && has(seen, R"("wumpusAlive":false)");
        bool quiet = !has(seen, "breeze") && !has(seen, "wings");

        for (int turned = 0; turned < 4 && !done; turned++) {
            int way = (turned + shots) % 4;  // After a miss, it tries another direction first.
            int r = row + DOWN[way], c = column + RIGHT[way];
            bool is_new = r >= 1 && r <= size && c >= 1 && c <= size && !visited.count({r, c});
            if (is_new && has(seen, "stench")) {
                shots++;
                return reply("shoot", way);
            }
            if (is_new && quiet) {
                way_back.push_back((way + 2) % 4);
                return reply("move", way);
            }
        }
        if (way_back.empty()) {
            return R"({"action":"resign"})";
        }
        int way = way_back.back();
        way_back.pop_back();
        return reply("move", way);
    }
};

int main() {
    Agent agent;
    for (std::string line; std::getline(std::cin, line);) {
        if (has(line, R"("event":"start")")) {
            agent = Agent();
        }
        if (has(line, R"("type":"observation")")) {  // A "hello" or a "result" needs no reply.
            std::cout << agent.act(line) << std::endl;  // std::endl also flushes.
        }
    }
}
