#!/usr/bin/env python3
"""Lets a wump agent play on a server, under a name. See docs/teaching.md.

    python3 examples/join.py HOST PORT NAME GAMES COMMAND...
"""

import socket
import subprocess
import sys
import threading


def send_replies(agent, server, name):
    """Passes each of the agent's lines on. The name goes after the first."""
    try:
        server.sendall(agent.stdout.readline().strip() + b" " + name.encode() + b"\n")
        for line in agent.stdout:
            server.sendall(line.strip() + b"\n")
        server.shutdown(socket.SHUT_WR)
    except OSError:
        pass  # The server has ended the game.


def play(address, name, command):
    with socket.create_connection(address, timeout=90) as server:
        agent = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        threading.Thread(target=send_replies, args=(agent, server, name), daemon=True).start()
        try:
            while text := server.recv(4096):
                agent.stdin.write(text)
        except BrokenPipeError:
            pass  # The agent has exited.
        agent.kill()
        agent.wait()


if __name__ == "__main__":
    if len(sys.argv) < 6:
        sys.exit(__doc__)
    host, port, name, games, *command = sys.argv[1:]
    for _ in range(int(games)):
        play((host, int(port)), name, command)
