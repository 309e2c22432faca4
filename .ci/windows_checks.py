"""The checks of .ci/windows, run by a Windows Python: JAVA JAR WORK_FOLDER [CHECK...]

Wine does not draw the full screen rightly, but its console keeps all that was
written, so the checks read that, and inject keys as a console would get them.
"""

import ctypes
import json
import msvcrt
import os
import shutil
import struct
import subprocess
import sys
import time
from pathlib import Path

JAVA, JAR, WORK = (Path(argument).absolute() for argument in sys.argv[1:4])
EXAMPLES = Path(__file__).absolute().parent.parent / "examples"
TOUR = ["--cave", EXAMPLES / "tour.txt", "--seed", "1"]
QUICK = [JAVA, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]
PATIENCE = 30
ESCAPE_CODES_ON = 4
RIGHT_BUTTON = 2
SYNCHRONIZE_AND_TERMINATE = 0x100001
kernel = ctypes.windll.kernel32


def run(command, typed="", seconds=2 * PATIENCE, **options):
    """Runs a command to its end. Its streams are files, as Wine's helper processes can hold a pipe open."""
    given, out, err = (WORK / f"{os.getpid()}-{time.time_ns()}.{name}" for name in ("in", "out", "err"))
    given.write_text(typed)
    with given.open() as stdin, out.open("w") as stdout, err.open("w") as stderr:
        code = subprocess.call(command, stdin=stdin, stdout=stdout, stderr=stderr, timeout=seconds, cwd=WORK, **options)
    return subprocess.CompletedProcess(command, code, out.read_text(), err.read_text())


def wumpus(*arguments, typed=""):
    return run([*QUICK, "-jar", JAR, *arguments], typed)


def last_row(result):
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout.splitlines()[-1])


def a_whole_game_in_line_mode():
    assert "You win" in wumpus(*TOUR, typed="n\ne\ns\nn\nshoot e\nw\ns\n").stdout


def the_printed_command_resumes_a_saved_game():
    out = wumpus(*TOUR, "--record", "my game.txt", typed="n\ne\n").stdout
    arguments = out.split("Go on: ")[1].split("Same cave")[0].split(" resume ")[1]
    command = f'"{JAVA}" -jar "{JAR}" resume {arguments}'
    rest = run(command, "s\nn\nshoot e\nw\ns\n")
    assert "You win" in rest.stdout, rest.stderr


def an_agent_plays_from_a_path_with_a_space_or_an_apostrophe():
    for folder, quoted in ("my work", '"my work\\agent.py"'), ("O'Neil", "O'Neil\\agent.py"):
        (WORK / folder).mkdir()
        shutil.copy(EXAMPLES / "agent.py", WORK / folder)
        row = last_row(wumpus("bench", "--games", "20", "--json", "--command", f'"{sys.executable}" {quoted}'))
        assert row["games"] == 20 and row["wins"] > 4, row


def bystanders_survive_many_crashes_of_an_agent():
    # Each bystander's parent has exited, so an agent may be given the id that the bystander still calls its parent.
    parent = "import subprocess as s; print(s.Popen('cmd /c pause', stdin=open('CONIN$'), stdout=s.DEVNULL, stderr=s.DEVNULL).pid)"
    ids = [int(run([sys.executable, "-SIc", parent]).stdout) for _ in range(25)]
    bystanders = [kernel.OpenProcess(SYNCHRONIZE_AND_TERMINATE, False, pid) for pid in ids]
    # It loses one game fairly and then exits, so it never fails ten in a row.
    (WORK / "crash.bat").write_text('@echo {"action":"shoot","direction":"north"}\n' * 3)
    row = last_row(wumpus("bench", "20", "--games", "120", "--json", "--command", "cmd /c crash.bat"))
    killed = sum(kernel.WaitForSingleObject(bystander, 0) == 0 for bystander in bystanders)
    for bystander in bystanders:
        kernel.TerminateProcess(bystander, 0)
    assert row["losses"]["exited"] >= 50, row
    assert killed == 0, f"{killed} of {len(ids)} bystanders were killed"


def the_download_is_built_and_plays_with_no_java():
    """Runs what the Maven profile runs, on a copy of the project. Debian's Maven does not start under Wine."""
    project = EXAMPLES.parent
    for folder in "docs", "examples", "src/dist", "src/main/resources":
        shutil.copytree(project / folder, WORK / folder, copy_function=shutil.copy)
    shutil.copy(project / "README.md", WORK)
    (WORK / "target").mkdir()
    shutil.copy(JAR, WORK / "target/wumpus.jar")
    libraries = ";".join([str(JAR), str(project / "target/test-classes"), str(WORK / "libraries/*")])
    built = run([*QUICK, "-cp", libraries, "wumpus.cli.DistBuilder", "0"], seconds=4 * PATIENCE)
    assert built.returncode == 0, built.stderr
    shutil.unpack_archive(next(WORK.glob("target/*.zip")), WORK / "my games")
    (WORK / "target").rename(WORK / "moved away")
    path = {**os.environ, "PATH": str(next(WORK.glob("my games/*/bin")))}
    game = run("wumpus --cave examples/tour.txt --seed 1", "n\ne\ns\nn\nshoot e\nw\ns\n", shell=True, env=path)
    assert "You win" in game.stdout and "Same cave: wumpus --cave" in game.stdout, game.stdout + game.stderr
    assert last_row(run("wumpus bench --games 20 --json", shell=True, env=path))["games"] == 20
    assert run("wumpus 3", shell=True, env=path).returncode == 2


class FullScreen:
    """The game in a console of its own, with its writes to System.out logged by ModeProbe."""

    def __enter__(self):
        self.keys = open("CONIN$", "rb", buffering=0)
        self.screen = open("CONOUT$", "wb", buffering=0)
        self.log = WORK / "modes.txt"
        self.game = subprocess.Popen(
            [*QUICK, "-cp", f"{JAR};{WORK}", "ModeProbe", self.log, *TOUR, "--record", WORK / f"{time.time_ns()}.txt"],
            stdin=self.keys, stdout=self.screen, stderr=self.screen,
        )
        self.wait_for(" help")
        return self

    def __exit__(self, *failure):
        self.game.kill()

    def handle(self, file):
        return ctypes.c_void_p(msvcrt.get_osfhandle(file.fileno()))

    def inject(self, record):
        assert kernel.WriteConsoleInputW(self.handle(self.keys), record.ljust(20, b"\0"), 1, ctypes.byref(ctypes.c_ulong()))

    def press(self, letter, control=False):
        typed = ord(letter) & 0x1F if control else ord(letter)
        self.inject(struct.pack("<HxxIHHHHI", 1, 1, 1, ord(letter.upper()), 0, typed, 8 if control else 0))

    def click(self, column, line, button):
        self.inject(struct.pack("<HxxhhIII", 2, column, line, button, 0, 0))
        self.inject(struct.pack("<HxxhhIII", 2, column, line, 0, 0, 0))

    def paste(self, text):
        records = b"".join(struct.pack("<HxxIHHHHI", 1, 1, 1, ord(letter.upper()), 0, ord(letter), 0) for letter in text)
        assert kernel.WriteConsoleInputW(self.handle(self.keys), records, len(text), ctypes.byref(ctypes.c_ulong()))

    def rows(self):
        info = ctypes.create_string_buffer(22)
        assert kernel.GetConsoleScreenBufferInfo(self.handle(self.screen), info)
        top, _, bottom = struct.unpack_from("<3h", info.raw, 12)
        return bottom - top + 1

    def resize(self, columns, rows):
        assert kernel.SetConsoleWindowInfo(self.handle(self.screen), True, struct.pack("<4h", 0, 0, columns - 1, rows - 1))
        self.inject(struct.pack("<Hxxhh", 4, columns, rows))

    def wait_for(self, text):
        written = ctypes.create_unicode_buffer(1 << 16)
        deadline = time.monotonic() + PATIENCE / 2
        while text not in written.value:
            assert time.monotonic() < deadline, f"{text!r} was never written"
            # Waiting on the game, so that there is a pause between looks.
            kernel.WaitForSingleObject(int(self.game._handle), 100)
            kernel.ReadConsoleOutputCharacterW(self.handle(self.screen), written, len(written) - 1, 0, ctypes.byref(ctypes.c_ulong()))


def a_key_plays_on_the_full_screen():
    with FullScreen() as screen:
        screen.press("w")
        screen.press("q")
        screen.wait_for("Left after 1 turn")


def a_right_click_marks_a_room():
    with FullScreen() as screen:
        # The map is in the middle of the window, and the room north of the player is just above that.
        screen.click(7, screen.rows() // 2 - 4, RIGHT_BUTTON)
        screen.press("w")
        screen.wait_for("You marked")


def a_paste_is_ignored():
    with FullScreen() as screen:
        screen.paste("wd a")
        # A key that comes close after a paste is taken as part of it, so this one is pressed until it works.
        for _ in range(PATIENCE):
            screen.press("q")
            if kernel.WaitForSingleObject(int(screen.game._handle), 500) == 0:
                break
        screen.wait_for("Left after 0 turns")


def a_resize_redraws_the_full_screen():
    with FullScreen() as screen:
        screen.resize(38, 20)
        screen.wait_for("needs 40x12")


def ctrl_c_leaves_the_full_screen():
    with FullScreen() as screen:
        screen.press("c", control=True)
        assert screen.game.wait(PATIENCE / 2) == 130


def the_resets_on_the_full_screen_come_while_escape_codes_are_on():
    with FullScreen() as screen:
        screen.press("q")
        screen.game.wait(PATIENCE)
        modes = [int(line.split()[0]) for line in screen.log.read_text().splitlines() if "\033[?1049l" in line]
        assert len(modes) == 1 and modes[0] & ESCAPE_CODES_ON, f"the console's mode was {modes}"


CHECKS = [
    a_whole_game_in_line_mode,
    the_printed_command_resumes_a_saved_game,
    an_agent_plays_from_a_path_with_a_space_or_an_apostrophe,
    bystanders_survive_many_crashes_of_an_agent,
    the_download_is_built_and_plays_with_no_java,
    a_key_plays_on_the_full_screen,
    a_right_click_marks_a_room,
    a_paste_is_ignored,
    a_resize_redraws_the_full_screen,
    ctrl_c_leaves_the_full_screen,
    the_resets_on_the_full_screen_come_while_escape_codes_are_on,
]


def passes(name):
    """Runs a check in a process of its own, which has a fresh console that no window shows."""
    start = time.monotonic()
    this = Path(__file__).absolute()
    result = run([sys.executable, this, JAVA, JAR, WORK, "--inside", name], "", 4 * PATIENCE, creationflags=subprocess.CREATE_NO_WINDOW)
    print("ok    " if result.returncode == 0 else "FAILED", name.replace("_", " "), f"({time.monotonic() - start:.0f} s)", flush=True)
    if result.returncode != 0:
        print(result.stderr[-600:], flush=True)
    return result.returncode == 0


if __name__ == "__main__":
    if sys.argv[4:5] == ["--inside"]:
        globals()[sys.argv[5]]()
    else:
        sys.exit(not all([passes(name) for name in sys.argv[4:] or [check.__name__ for check in CHECKS]]))
