"""A folder with the examples' input files, and a home of its own, in which to run them."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import Optional

from project import PROGRAMS, built

SECONDS_TO_STAY_OPEN = 1

# Stands in for GNU parallel, so that its job is run here whatever machines an example names.
PRELUDE = """
set -o pipefail
parallel() {
    local job=${!#} part
    while read -r part; do sh -c "${job//'{}'/$part}" || return; done
}
"""


class Scratch:
    def __init__(self, root: Path) -> None:
        self.folder = root / "work"
        shutil.copytree(Path(__file__).with_name("inputs"), self.folder)
        for name in ("bin", "home", "runtime"):
            (root / name).mkdir(mode=0o700)
        for program in PROGRAMS:
            (root / "bin" / program).symlink_to(built(program))
        self.environment = {
            **{name: value for name, value in os.environ.items() if "SAN_" in name},
            "PATH": f"{root / 'bin'}:{os.environ['PATH']}",
            "HOME": str(root / "home"),
            "XDG_RUNTIME_DIR": str(root / "runtime"),
            "LC_ALL": "C.UTF-8",
        }

    def run(self, command: str) -> tuple[int, str]:
        """The exit status, and all that a terminal would show. There is no display."""
        with self._start(PRELUDE + command) as process:
            output = process.communicate()[0]
        return process.returncode, output

    def open_window(self, command: str) -> tuple[Optional[int], str]:
        """The same, with no status if the window stayed open."""
        with self._start(f"exec env QT_QPA_PLATFORM=offscreen {command}") as process:
            try:
                output = process.communicate(timeout=SECONDS_TO_STAY_OPEN)[0]
                return process.returncode, output
            except subprocess.TimeoutExpired:
                process.kill()
                return None, process.communicate()[0]

    def _start(self, script: str) -> "subprocess.Popen[str]":
        return subprocess.Popen(
            ["bash", "-c", script],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
