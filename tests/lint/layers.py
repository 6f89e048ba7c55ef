"""Fails on an include that goes against the layers of docs/architecture.md."""

import re
import sys
from pathlib import Path

APP = Path(__file__).resolve().parents[2] / "app"

# Each folder may include the core, itself, these, and whatever these may.
USES = {
    "io": [],
    "program": ["io"],
    "course": ["program"],
    "tracer": ["program"],
    "grader": ["tracer"],
    "cli": ["grader"],
    "gui/common": ["course"],
    "gui/documents": ["gui/common"],
    "gui/state": ["gui/documents"],
    "gui/views": ["gui/state"],
    "gui/export": ["gui/views"],
    "gui/modes": ["gui/export", "gui/check"],
    "gui/check": ["gui/views", "grader"],
    "gui/shell": ["gui/check"],
    "gui": ["gui/shell"],
}
for mode in (APP / "gui/modes").iterdir():
    if mode.is_dir():
        USES[f"gui/modes/{mode.name}"] = ["gui/modes"]
        USES["gui/shell"].append(f"gui/modes/{mode.name}")

# Views draw snapshots, and so need not know these.
KINDS_OF_EXECUTION = re.compile(r"program/(\w+_execution|interpreter)\.h")


def layer_of(path: str) -> str | None:
    return max((layer for layer in USES if path.startswith(layer + "/")), key=len, default=None)


def below(layer: str) -> set[str]:
    return {layer}.union(*map(below, USES[layer]))


def is_allowed(layer: str, include: str) -> bool:
    if include.startswith("Q"):
        return layer.startswith("gui")
    if layer == "gui/views" and KINDS_OF_EXECUTION.fullmatch(include):
        return False
    return layer_of(include) in below(layer) | {None}


def main() -> int:
    faults = [
        f"{name} may not include {include}"
        for source in sorted(APP.rglob("*"))
        if source.suffix in (".h", ".cpp") and (name := source.relative_to(APP).as_posix())
        for include in re.findall(r'(?m)^#include ["<](.+)[">]', source.read_text("utf-8"))
        if not is_allowed(layer_of(name), include)
    ]
    print(*faults, sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
