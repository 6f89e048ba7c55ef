"""As much of roff as the manual pages use."""

import re
from pathlib import Path

from project import ROOT, read


def path_of(program: str) -> Path:
    return ROOT / "installer" / "man" / f"{program}.1"


def source(program: str) -> str:
    return read(path_of(program)).replace(r"\-", "-")


def section(program: str, heading: str) -> str:
    return source(program).split(f"\n.SH {heading}\n")[1].split("\n.SH ")[0] + "\n"


def tags(text: str) -> list[str]:
    """The heads of the tagged paragraphs, without their fonts."""
    lines = re.findall(r"(?m)^\.TP\n\.\w+ (.*)", text)
    pieces = (re.findall(r'"([^"]*)"|(\S+)', re.sub(r"\\f\w", "", line)) for line in lines)
    return ["".join(quoted + bare for quoted, bare in words) for words in pieces]
