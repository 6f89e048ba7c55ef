"""A place lists just the commands, options and choices that --help does.

check_options.py markdown|man|bash|zsh
"""

import re
import sys
from collections.abc import Iterator

import interfaces
import man_pages
import markdown_pages
from project import CLI, PROGRAMS, name_of, report

LISTS = {
    "markdown": interfaces.in_markdown,
    "man": interfaces.in_man_pages,
    "bash": interfaces.in_bash,
    "zsh": interfaces.in_zsh,
}
# The manual also tells of GNU parallel, CMake, apt and the like.
OF_OTHER_PROGRAMS = {"--basefile", "--jobs", "--resume", "--resume-failed"}
OTHER_PROGRAMS = re.compile(r"\b(apt|apt-get|cmake|ctest|git|run|tar) ")


def mentions(place: str) -> Iterator[tuple[str, str]]:
    """The pieces of running text that may name a command or an option, each with its page."""
    if place == "man":
        yield from ((f"{program}.1", man_pages.source(program)) for program in PROGRAMS)
    if place == "markdown":
        for page in markdown_pages.readmes() + markdown_pages.docs():
            for code in re.findall(r"`([^`]+)`", markdown_pages.prose(page)):
                if not OTHER_PROGRAMS.search(code) and not code.startswith("--benchmark_"):
                    yield name_of(page), code


def problems(place: str) -> Iterator[str]:
    real, listed = set(interfaces.in_help()), set(LISTS[place]())
    yield from (f"{place} lacks: {phrase}" for phrase in sorted(real - listed))
    yield from (f"{place} has, but --help lacks: {phrase}" for phrase in sorted(listed - real))

    words = {word for phrase in real for word in phrase.split()} | OF_OTHER_PROGRAMS
    for page, text in mentions(place):
        commands = re.findall(rf"^{CLI} ([a-z]+)\b", text)
        for word in commands + interfaces.LONG_OPTION.findall(text):
            if word not in words:
                yield f"{page} names {word}, which --help lacks"


if __name__ == "__main__":
    report(problems(sys.argv[1]))
