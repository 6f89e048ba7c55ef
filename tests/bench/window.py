"""Measures the real window under Xvfb: window.py PROGRAM [MINUTES_OF_PLAY]"""

import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

WIDTH, HEIGHT = 1366, 768
STARTS = 9
PAUSED_SECONDS = 20
PATIENCE_SECONDS = 30


class Screen:
    """An X server whose pixels can be read without asking it."""

    def __init__(self, folder: Path, display: str) -> None:
        self.environment = {**os.environ, "DISPLAY": f":{display}", "HOME": str(folder),
                            "XDG_CONFIG_HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
        with open(folder / "Xvfb_screen0", "rb") as file:
            self.pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def middle_line(self) -> bytes:
        start = len(self.pixels) - HEIGHT // 2 * WIDTH * 4
        return self.pixels[start : start + WIDTH * 4]

    def wait_until(self, painted: bool) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while (len(set(self.middle_line())) > 8) != painted:
            if time.monotonic() > deadline:
                sys.exit("The window did not appear, or did not go.")
            time.sleep(0.002)

    def press(self, key: str) -> None:
        # With no window manager, nothing else gives the window the keyboard.
        focus = ["search", "--onlyvisible", "--name", "BitQueens", "windowfocus", "--sync"]
        for command in focus, ["sleep", "0.5", "key", key]:
            subprocess.run(["xdotool", *command], env=self.environment, check=True)


@contextmanager
def new_screen() -> Iterator[Screen]:
    with tempfile.TemporaryDirectory() as folder, subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-noreset", "-nocursor", "-fbdir", folder,
         "-screen", "0", f"{WIDTH}x{HEIGHT}x24"],
        stdout=subprocess.PIPE, text=True,
    ) as server:
        try:
            assert server.stdout
            yield Screen(Path(folder), server.stdout.readline().strip())
        finally:
            server.terminate()


@contextmanager
def painted_window(program: str, screen: Screen) -> Iterator[int]:
    with subprocess.Popen([program, "8"], env=screen.environment) as window:
        try:
            screen.wait_until(painted=True)
            yield window.pid
        finally:
            window.terminate()
    screen.wait_until(painted=False)


def memory(pid: int) -> str:
    """The system may drop pages of code at any time, so growth shows best in the rest."""
    _, resident, shared, *_ = Path(f"/proc/{pid}/statm").read_text().split()
    whole, of_files = (int(pages) * mmap.PAGESIZE / 1e6 for pages in (resident, shared))
    return f"{whole:.1f} MB resident, {whole - of_files:.1f} MB its own"


def processor_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def seconds_to_start(program: str, screen: Screen) -> float:
    start = time.monotonic()
    with painted_window(program, screen):
        return time.monotonic() - start


def measure_pause(pid: int, when: str) -> None:
    time.sleep(3)
    before = processor_seconds(pid)
    time.sleep(PAUSED_SECONDS)
    used = (processor_seconds(pid) - before) * 1000
    print(f"Paused {when}: {memory(pid)}, "
          f"{used:.1f} ms of processor time in {PAUSED_SECONDS} s", flush=True)


def measure_play(pid: int, screen: Screen, minutes: int) -> None:
    screen.press("space")
    for minute in range(1, minutes + 1):
        before = processor_seconds(pid)
        time.sleep(60)
        share = (processor_seconds(pid) - before) / 60
        if share == 0:
            sys.exit("The search is not playing.")
        print(f"Playing, minute {minute}: {memory(pid)}, {share:.0%} of a core", flush=True)
    screen.press("space")


def main(program: str, minutes: int) -> None:
    with new_screen() as screen:
        starts = [seconds_to_start(program, screen) for _ in range(STARTS)]
        print(f"Painted after {statistics.median(starts):.3f} s (median of {STARTS}; "
              f"first {starts[0]:.3f}, slowest {max(starts):.3f})", flush=True)
        with painted_window(program, screen) as pid:
            measure_pause(pid, "at the start")
            measure_play(pid, screen, minutes)
            measure_pause(pid, "after play")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 10)
