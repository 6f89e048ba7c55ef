"""tidy.py BUILD_FOLDER FILE...: runs clang-tidy on the files, in the batches that they compile in.

clang-tidy spends most of its time in the libraries' headers, so a batch costs little more than one
file. CMake's batch only includes its files, and several checks and compiler warnings pass over
whatever is included. So the files are pasted into one, and each finding is traced back.
"""

import bisect
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LOCAL_INCLUDE = re.compile(r'(?m)^#include "(.+)"')
USING_DECLARATION = re.compile(r"(?m)^ *using (?:\w*::)+(\w+);")


def members_of(unit: Path) -> list[Path]:
    if unit.parent.name != "Unity":
        return [unit]
    return [Path(name).resolve() for name in LOCAL_INCLUDE.findall(unit.read_text("utf-8"))]


def movable_text_of(source: Path) -> str:
    def anchored(include: re.Match) -> str:
        beside = source.parent / include[1]
        return f'#include "{beside}"' if beside.exists() else include[0]

    return LOCAL_INCLUDE.sub(anchored, source.read_text("utf-8")) + "\n"


def tidy(database: Path, unit: Path) -> tuple[bool, str]:
    command = ["clang-tidy-16", "--quiet", f"--config-file={ROOT}/.clang-tidy", "-p", database, unit]
    result = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", check=False
    )
    return result.returncode == 0, re.sub(r"(?m)^\d+ (warning|error).* generated\.\n", "", result.stdout)


def tidy_batch(entry: dict, sources: list[Path]) -> tuple[bool, str]:
    folder = Path(entry["file"] + ".pasted")
    folder.mkdir(exist_ok=True)
    pasted = folder / "batch.cpp"
    texts = [movable_text_of(source) for source in sources]
    pasted.write_text("".join(texts), "utf-8")
    command = entry["command"].replace(entry["file"], str(pasted))
    (folder / "compile_commands.json").write_text(
        json.dumps([{**entry, "file": str(pasted), "command": command}]), "utf-8"
    )

    lines_before = [0]
    for text in texts:
        lines_before.append(lines_before[-1] + text.count("\n"))

    def traced(place: re.Match) -> str:
        index = bisect.bisect_left(lines_before, int(place[1])) - 1
        return f"{sources[index]}:{int(place[1]) - lines_before[index]}"

    passed, report = tidy(folder, pasted)
    return passed, re.sub(re.escape(str(pasted)) + r":(\d+)", traced, report)


def unused_declarations(source: Path) -> str:
    """In a batch, misc-unused-using-decls takes a later file's use of the name for this file's."""
    text = source.read_text("utf-8")
    return "".join(
        f"{source}: error: using decl '{name}' is unused\n"
        for name in USING_DECLARATION.findall(text)
        if len(re.findall(rf"\b{name}\b", text)) == 1
    )


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    wanted = {Path(name).resolve() for name in sys.argv[2:] if name.endswith(".cpp")}
    batches = []
    for entry in json.loads((build / "compile_commands.json").read_text("utf-8")):
        sources = [source for source in members_of(Path(entry["file"])) if source in wanted]
        if len(sources) > 1 or (sources and sources[0] != Path(entry["file"]).resolve()):
            batches.append((entry, sources))
    batched = {source for _, sources in batches for source in sources}

    unused = "".join(map(unused_declarations, sorted(batched)))
    print(unused, end="")
    failed = bool(unused)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = [pool.submit(tidy_batch, *batch) for batch in batches]
        jobs += [pool.submit(tidy, build, source) for source in sorted(wanted - batched)]
        for job in jobs:
            passed, report = job.result()
            print(report, end="", flush=True)
            failed |= not passed
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
