"""Where things are, and how a check reports. CMakeLists.txt names the programs."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[2]
WINDOW = "bitqueens"
CLI = "bitqueens-cli"
PROGRAMS = (WINDOW, CLI)


def built(program: str) -> Path:
    return Path(os.environ[program.upper().replace("-", "_")]).resolve()


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def man_template(program: str) -> str:
    """The hand-written part of its man page."""
    return read(ROOT / "installer/manual" / f"{program}.1.in").replace(r"\-", "-")


def name_of(path: Path) -> str:
    return path.relative_to(ROOT).as_posix()


def report(problems: Iterable[str]) -> NoReturn:
    sys.exit("\n".join(problems) or 0)
