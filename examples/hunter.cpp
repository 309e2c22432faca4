// An agent for the BSD game wump that starts the game itself. See docs/your-agent.md.
//
//     g++ -O2 -o hunter examples/hunter.cpp
//     java -jar target/wumpus.jar bsd bench --starts-wump --command ./hunter
//
// It plays one game. At a stench it shoots into an exit that it has not tried,
// and otherwise it takes the exit that looks safest. It may print what it likes.
// It needs fork, so on Windows it needs WSL.

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cctype>
#include <cstdio>
#include <map>
#include <sstream>
#include <string>
#include <vector>

// The game, as a child process at the other end of two pipes.
class Wump {
 public:
  Wump() {
    if (pipe(to) != 0 || pipe(from) != 0 || (child = fork()) < 0) {
      perror("cannot start wump");
      _exit(1);
    }
    if (child == 0) {
      dup2(to[0], STDIN_FILENO);
      dup2(from[1], STDOUT_FILENO);
      for (int end : {to[0], to[1], from[0], from[1]}) close(end);
      execlp("wump", "wump", static_cast<char *>(nullptr));
      perror("cannot start wump");
      _exit(1);
    }
    close(to[0]);
    close(from[1]);
  }

  ~Wump() {
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
  }

  // Returns the text up to the next prompt, or "" if the game has gone.
  std::string readToPrompt() {
    std::string text;
    char piece[4096];
    while (!endsWith(text, "(y-n) ") && !endsWith(text, "(m-s) ")) {
      ssize_t count = read(from[0], piece, sizeof piece);
      if (count <= 0) return "";
      text.append(piece, count);
    }
    return text;
  }

  void send(const std::string &line) { dprintf(to[1], "%s\n", line.c_str()); }

  static bool endsWith(const std::string &text, const std::string &end) {
    return text.size() >= end.size() && text.compare(text.size() - end.size(), end.size(), end) == 0;
  }

 private:
  int to[2], from[2];
  pid_t child;
};

// Reads the numbers in "There are tunnels to rooms 4, 6, and 20."
std::vector<int> exitsIn(const std::string &text) {
  std::istringstream words(text.substr(text.rfind("tunnels to rooms")));
  std::vector<int> exits;
  for (std::string word; words >> word;) {
    if (isdigit(word[0])) exits.push_back(std::stoi(word));
  }
  return exits;
}

int main() {
  Wump wump;
  if (wump.readToPrompt().empty()) return 1;
  wump.send("n");

  std::map<int, int> worry;  // It starts high beside a draft, and grows with each visit.
  std::map<int, bool> ruledOut;
  std::string text;
  while (Wump::endsWith(text = wump.readToPrompt(), "(m-s) ")) {
    bool stench = text.find("*sniff*") != std::string::npos;
    bool draft = text.find("*whoosh*") != std::string::npos;
    int best = 0, target = 0;
    for (int room : exitsIn(text)) {
      worry.emplace(room, draft ? 20 : 0);
      if (best == 0 || worry[room] < worry[best]) best = room;
      if (stench && !ruledOut[room]) target = room;
    }
    if (target != 0) {
      ruledOut[target] = true;
    } else {
      ruledOut[best] = true;  // The Wumpus is not in a room that we come out of alive.
      worry[best]++;
    }
    std::string command = target != 0 ? "s " + std::to_string(target) : "m " + std::to_string(best);
    printf("%s\n", command.c_str());
    wump.send(command);
  }
  if (text.empty()) return 1;
  puts(text.find("*thwock!*") != std::string::npos ? "I won." : "I lost.");
}
