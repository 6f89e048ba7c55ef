"""Kills two real windows that hold unsaved work, starts the program again, and gets it all back.

usage: xvfb-run python3 kill_and_recover.py BITQUEENS
"""
import os
import pathlib
import signal
import subprocess
import sys
import tempfile
import time

PATIENCE_SECONDS = 120


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        if time.monotonic() > deadline:
            sys.exit(f"Gave up waiting for {what}")
        time.sleep(0.05)
    return found


def xdotool(*arguments):
    return subprocess.run(["xdotool", *arguments], capture_output=True, text=True).stdout.split()


class Program:
    running = []

    def __init__(self, *files):
        self.process = subprocess.Popen([sys.argv[1], *files])
        self.running.append(self.process)

    def windows(self, title):
        return xdotool("search", "--all", "--onlyvisible", "--pid", str(self.process.pid),
                       "--name", title)

    def send(self, title, *command):
        window = wait_for(lambda: self.windows(title), f"a window called {title}")[-1]
        xdotool("windowfocus", "--sync", window)
        xdotool(*command)


def check(home):
    os.environ.update(XDG_CONFIG_HOME=str(home / "config"), XDG_DATA_HOME=str(home / "data"),
                      QT_QPA_PLATFORM="xcb", LC_ALL="C.UTF-8", LANGUAGE="en")
    boards = [home / "first.in", home / "second.in"]
    for board in boards:
        board.write_text("3\n.**\n***\n***\n")
    lesson = home / "mine.bqlesson"
    lesson.write_text('{"bitqueens-lesson": 1, "scenes": [{"board": 4, "panels": []}]}')

    def copies():
        return [copy.read_bytes() for copy in home.glob("data/**/*.work")]

    first = Program(boards[0], lesson)
    first.send("^mine.bqlesson", "key", "ctrl+1")
    first.send("^first.in", "key", "ctrl+l", "ctrl+m")
    first.send("^first.in", "type", "kept")
    wait_for(lambda: any(b"kept" in copy for copy in copies()), "the lesson's copy")
    second = Program(boards[1])
    second.send("^second.in", "key", "ctrl+l")
    wait_for(lambda: len(copies()) == 3, "the second board's copy")
    for program, how in (first, signal.SIGTERM), (second, signal.SIGKILL):
        program.process.send_signal(how)
        program.process.wait()

    # The offers come newest first: the second board with the lesson, and then the first board.
    again = Program("8")
    again.send("^Recover Unsaved Work", "key", "Return")
    wait_for(lambda: again.windows(r"^second.in\*"), "the second board")
    again.send("^Recover Unsaved Work", "key", "Escape")
    again.send("^second.in", "key", "ctrl+s")
    again.send("^second.in ", "key", "ctrl+q")
    again.send("^BitQueens$", "key", "Return")
    wait_for(lambda: "kept" in lesson.read_text(), "the lesson to be saved")
    last = Program("8")
    last.send("^Recover Unsaved Work", "key", "Return")
    last.send(r"^first.in\*", "key", "ctrl+s")
    wait_for(lambda: all(board.read_text() == "3\n***\n***\n***\n" for board in boards),
             "both cleared boards to be saved")
    wait_for(lambda: not copies(), "the copies to go")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        try:
            check(pathlib.Path(folder))
        finally:
            for process in Program.running:
                process.kill()
                process.wait()
