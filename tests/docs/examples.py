"""Finds the commands that the manual, the manual pages and the help show."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Optional

import help_text
import markdown_pages
from project import CLI, PROGRAMS, man_template, name_of

SHELLS = ("sh", "bash", "shell", "console")
STARTS_WITH_A_COMMAND = re.compile(r" *(\$ |\./run\b|(\S*/)?bitqueens(-cli)? )")


@dataclass
class Example:
    command: str
    status: int = 0
    # All that it prints, if that is shown. An ellipsis stands for the rest of a line.
    output: Optional[str] = None


# The examples of one page share a folder, and run in order.
Page = tuple[str, list[Example]]


def example_of(line: str, lines_below: str = "") -> Example:
    """A comment of numbers is the output, and `# exit status 2` the status. Others are prose."""
    command, comment = (*re.split(r"\s+# ", line.strip(), maxsplit=1), "")[:2]
    status = re.fullmatch(r"exit status (\d+)", comment)
    output = comment if re.fullmatch(r"[\d ]+", comment) else lines_below.strip() or None
    return Example(command, int(status[1]) if status else 0, output)


def examples_in(block: str) -> list[Example]:
    """Either each line is a command, or those after `$ ` are and the rest is their output."""
    block = re.sub(r"\\\n *", "", block)
    if block.lstrip().startswith("$ "):
        return [example_of(*turn.split("\n", 1)) for turn in re.split(r"(?m)^ *\$ ", block)[1:]]
    return [example_of(line) for line in block.splitlines() if re.match(r"\s*[^#\s]", line)]


def in_markdown() -> Iterator[Page]:
    for page in markdown_pages.readmes() + markdown_pages.docs():
        blocks = [
            text
            for language, text in markdown_pages.code_blocks(page)
            if language in SHELLS or (not language and STARTS_WITH_A_COMMAND.match(text))
        ]
        if blocks:
            yield name_of(page), [example for block in blocks for example in examples_in(block)]


def in_man_pages() -> Iterator[Page]:
    for program in PROGRAMS:
        blocks = re.findall(r"(?ms)^\.EX\n(.*?)^\.EE$", man_template(program))
        yield f"{program}.1", [example for block in blocks for example in examples_in(block)]


def in_help() -> Iterator[Page]:
    for arguments in [[], *([command] for command in help_text.commands())]:
        block = help_text.section(help_text.help_of(CLI, *arguments), "Examples")
        yield " ".join([CLI, *arguments, "--help"]), examples_in(block)
