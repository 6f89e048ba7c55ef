"""The manual lists just the commands, options and choices that --help does.

Each list is a set of phrases, such as `bitqueens-cli trace`, `bitqueens-cli trace --bit0` and
`bitqueens-cli trace --bit0 left`. An option goes by its long name.
"""

import re
from collections.abc import Iterable, Iterator

import help_text
import markdown_pages
from markdown_pages import table_rows
from project import CLI, PROGRAMS, ROOT, WINDOW, man_template, name_of, report

LONG_OPTION = re.compile(r"(?<![\w-])--[a-z][\w-]*")
CHOICES = re.compile(r"[\w-]+(?:\|[\w-]+)+")
# The manual also tells of GNU parallel, CMake, apt and the like.
OF_OTHER_PROGRAMS = {"--basefile", "--jobs", "--resume", "--resume-failed"}
OTHER_PROGRAMS = re.compile(r"\b(apt|apt-get|cmake|ctest|git|run|tar) ")


def phrases(users: Iterable[str], option: str, choices: Iterable[str]) -> Iterator[str]:
    endings = [option, *(f"{option} {choice}" for choice in choices)]
    return (f"{user} {ending}" for user in users for ending in endings)


def phrases_of_tag(users: Iterable[str], tag: str) -> Iterator[str]:
    """A tag is like `--bit0 left|right` or `--block R,C, --pin R,C`."""
    choices = CHOICES.search(tag)
    for option in LONG_OPTION.findall(tag):
        yield from phrases(users, option, choices[0].split("|") if choices else [])


def cli_commands(names: Iterable[str]) -> list[str]:
    return [f"{CLI} {name}" for name in names]


def commands_meant(words: str) -> list[str]:
    """By `count, heat`, by `all`, or by `all but puzzle and density`."""
    named = [word for word in re.findall(r"\w+", words) if word not in ("and", "but", "command")]
    if named[0] in ("all", "Every"):
        named = [command for command in help_text.commands() if command not in named]
    return cli_commands(named)


def in_help() -> Iterator[str]:
    for arguments in [[], *([command] for command in help_text.commands())]:
        user = " ".join([CLI, *arguments])
        if arguments:
            yield user
        for line in help_text.option_lines(CLI, *arguments):
            yield from phrases_of_tag([user], line)
    for line in help_text.option_lines(WINDOW):
        option = LONG_OPTION.findall(line)[0]
        choices = help_text.choices_when_refused(option) if "<" in line else []
        yield from phrases([WINDOW], option, choices)


def in_markdown() -> Iterator[str]:
    page = ROOT / "docs/command-line.md"
    yield from cli_commands(row[0].strip("`") for row in table_rows(page, "Command"))
    for tag, users, _ in table_rows(page, "Option"):
        yield from phrases_of_tag([CLI] if users == "No command" else commands_meant(users), tag)
    for tag, *_ in table_rows(ROOT / "docs/window.md", "Option"):
        yield from phrases_of_tag([WINDOW], tag)


def mentions() -> Iterator[tuple[str, str]]:
    """The pieces of running text that may name a command or an option, each with its page."""
    yield from ((f"{program}.1.in", man_template(program)) for program in PROGRAMS)
    for page in markdown_pages.readmes() + markdown_pages.docs():
        for code in re.findall(r"`([^`]+)`", markdown_pages.prose(page)):
            if not OTHER_PROGRAMS.search(code) and not code.startswith("--benchmark_"):
                yield name_of(page), code


def problems() -> Iterator[str]:
    real, listed = set(in_help()), set(in_markdown())
    yield from (f"the manual lacks: {phrase}" for phrase in sorted(real - listed))
    yield from (f"the manual has, but --help lacks: {phrase}" for phrase in sorted(listed - real))

    words = {word for phrase in real for word in phrase.split()} | OF_OTHER_PROGRAMS
    for page, text in mentions():
        commands = re.findall(rf"^{CLI} ([a-z]+)\b", text)
        for word in commands + LONG_OPTION.findall(text):
            if word not in words:
                yield f"{page} names {word}, which --help lacks"


if __name__ == "__main__":
    report(problems())
