"""Runs every example: check_examples.py markdown|man|help"""

import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from itertools import dropwhile, groupby
from pathlib import Path

import examples
from examples import Example, Page
from project import PROGRAMS, ROOT, WINDOW, report
from scratch import Scratch

PLACES = {"markdown": examples.in_markdown, "man": examples.in_man_pages, "help": examples.in_help}

# These stay within the scratch folder.
RUN = {*PROGRAMS, "cat", "cut", "echo", "head", "ls", "mkdir", "parallel", "paste", "seq", "sort",
       "tail", "wc"}
# These build or install, or need what was installed. Any other program fails the test.
NOT_RUN = {"run", "apt", "apt-get", "cd", "cmake", "cpack", "ctest", "dpkg", "git", "lupdate",
           "man", "tar", "unzip"}
NEEDS_NO_WINDOW = {"--export", "-h", "--help", "--help-all", "-v", "--version"}


def simple_commands(line: str) -> list[list[str]]:
    """The words of each command in a pipeline or list, from its program on."""
    words = shlex.shlex(line, posix=True, punctuation_chars="|&;")
    words.whitespace_split = True
    return [
        list(dropwhile(lambda word: re.fullmatch(r"sudo|\w+=.*", word), group))
        for is_operator, group in groupby(words, lambda word: word in ("|", "||", "&", "&&", ";"))
        if not is_operator
    ]


def opens_window(program: str, arguments: list[str]) -> bool:
    return program == WINDOW and not NEEDS_NO_WINDOW & {word.split("=")[0] for word in arguments}


def is_window_argument(word: str, scratch: Scratch) -> bool:
    return bool(re.fullmatch(r"-.*|\d+(\.\.\d+)?", word)) or (scratch.folder / word).exists()


def check_run_script(arguments: list[str], scratch: Scratch) -> Iterator[str]:
    usage = subprocess.check_output([ROOT / "run", "help"], encoding="utf-8")
    listed = ["help", *re.findall(r"(?m)^\./run ([a-z-]+)", usage)]
    if arguments and arguments[0] not in listed and not is_window_argument(arguments[0], scratch):
        yield f"./run help does not list {arguments[0]}"


def check_window(command: str, arguments: list[str], scratch: Scratch) -> Iterator[str]:
    # The window would report a missing file in a dialog, and stay open.
    for before, word in zip(["", *arguments], arguments):
        if before != "--lang" and not is_window_argument(word, scratch):
            yield f"{word} is not in tests/docs/inputs"
    status, output = scratch.open_window(command)
    if status is not None:
        yield f"the window closed with status {status}: {output}"
    elif output:
        yield f"the window complained: {output}"


def check_outcome(command: str, example: Example, scratch: Scratch) -> Iterator[str]:
    status, output = scratch.run(command)
    if status != example.status:
        yield f"exit status {status}, not {example.status}: {output}"
    elif example.output is not None:
        if not re.fullmatch(re.escape(example.output).replace("…", ".*"), output.strip()):
            yield f"printed\n{output}and not\n{example.output}"


def check(example: Example, scratch: Scratch) -> Iterator[str]:
    commands = filter(None, simple_commands(example.command))
    parts = [(Path(path).name, arguments) for path, *arguments in commands]
    programs = {program for program, _ in parts}
    if unknown := programs - RUN - NOT_RUN:
        yield f"add {', '.join(sorted(unknown))} to RUN or NOT_RUN in check_examples.py"
    elif programs & NOT_RUN or re.search(r"\bsudo\b", example.command):
        if programs & set(PROGRAMS):
            yield "this line cannot be run; give the program a line of its own"
        for program, arguments in parts:
            if program == "run":
                yield from check_run_script(arguments, scratch)
    else:
        command = re.sub(r"(^|[|&;] *)\S*/(?=bitqueens(-cli)?( |$))", r"\1", example.command)
        if not any(opens_window(*part) for part in parts):
            yield from check_outcome(command, example, scratch)
        elif len(parts) == 1:
            yield from check_window(command, parts[0][1], scratch)
        else:
            yield "give a command that opens the window a line of its own"


def check_pages(pages: Iterable[Page]) -> Iterator[str]:
    for name, shown in pages:
        print(f"{name}: {len(shown)} examples", flush=True)
        if not shown:
            yield f"{name}: found no examples"
        with tempfile.TemporaryDirectory(prefix="bitqueens-docs-") as folder:
            scratch = Scratch(Path(folder))
            for example in shown:
                for problem in check(example, scratch):
                    yield f"{name}: {example.command}\n    {problem}"


if __name__ == "__main__":
    report(check_pages(PLACES[sys.argv[1]]()))
