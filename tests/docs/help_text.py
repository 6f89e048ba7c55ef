"""What the programs say of themselves in --help."""

import os
import re
import subprocess
from functools import cache

from project import CLI, WINDOW, built


@cache
def help_of(program: str, *arguments: str) -> str:
    language = ["--lang", "en"] if program == WINDOW else []
    return subprocess.check_output(
        [built(program), *language, *arguments, "--help"],
        env={**os.environ, "LC_ALL": "C.UTF-8"},
        encoding="utf-8",
    )


def section(text: str, heading: str) -> str:
    """The lines below the heading, up to the next that is not indented."""
    found = re.search(rf"(?mi)^{heading}:\n((?:(?: .*)?\n)+)", text)
    if not found:
        raise ValueError(f"no {heading} in this help:\n{text}")
    return found[1]


def commands() -> list[str]:
    return re.findall(r"(?m)^  (\w+)", section(help_of(CLI), "Subcommands"))


def option_lines(program: str, *arguments: str) -> list[str]:
    """Each option with its value, as in `-o,--output FILE`."""
    options = section(help_of(program, *arguments), "Options")
    return re.findall(r"(?m)^ {1,10}(-\w, *--[\w-]+(?: \S+)?|--[\w-]+(?: \S+)?)", options)


def choices_when_refused(option: str) -> list[str]:
    """The window's help gives choices in prose, but its refusal of a bad one lists them."""
    arguments = ["--lang", "en", "4", "--export", "no-such-folder/x.gif", option, "?"]
    refusal = subprocess.run(
        [built(WINDOW), *arguments], capture_output=True, encoding="utf-8", check=False
    )
    found = re.search(rf"{option} must be one of (.*), not", refusal.stderr)
    return found[1].split(", ") if found else []
