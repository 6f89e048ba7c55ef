"""The commands, options and choices of the programs, as each place that lists them has it.

Each is a set of phrases, such as `bitqueens-cli trace`, `bitqueens-cli trace --bit0` and
`bitqueens-cli trace --bit0 left`. An option goes by its long name.
"""

import re
import subprocess
from collections.abc import Iterable, Iterator

import help_text
import man_pages
from markdown_pages import table_rows
from project import CLI, PROGRAMS, ROOT, WINDOW, read

LONG_OPTION = re.compile(r"(?<![\w-])--[a-z][\w-]*")
CHOICES = re.compile(r"[\w-]+(?:\|[\w-]+)+")

# As bash calls a completion: with the program, the word at the cursor and the word before.
ASK_BASH = """
source "$1"; shift
COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
compopt() { :; }
read -r _ _ function _ < <(complete -p "$1")
"$function" "$1" "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
echo "${COMPREPLY[@]}"
"""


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
    """By `count, heat`, by `all`, or by `Every command but puzzle and density`."""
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
    for tag, *_ in table_rows(ROOT / "docs/pictures.md", "Option"):
        yield from phrases_of_tag([WINDOW], tag)


def in_man_pages() -> Iterator[str]:
    yield from cli_commands(man_pages.tags(man_pages.section(CLI, "COMMANDS")))
    for heading, text in re.findall(
        r"(?ms)^\.SS (.*?)\n(.*?)(?=^\.SS|\Z)", man_pages.section(CLI, "OPTIONS")
    ):
        users = [CLI] if heading == "No command" else commands_meant(heading)
        for tag in man_pages.tags(text):
            yield from phrases_of_tag(users, tag)
    for tag in man_pages.tags(man_pages.section(WINDOW, "OPTIONS")):
        yield from phrases_of_tag([WINDOW], tag)


def bash_offers(*words: str) -> list[str]:
    script = ROOT / "installer/completion/bash" / words[0]
    return subprocess.check_output(["bash", "-c", ASK_BASH, "-", script, *words], text=True).split()


def in_bash() -> Iterator[str]:
    commands = cli_commands(bash_offers(CLI, ""))
    yield from commands
    yield from (f"{CLI} {option}" for option in bash_offers(CLI, "--"))
    for user in [WINDOW, *commands]:
        for option in bash_offers(*user.split(), "--"):
            yield from phrases([user], option, bash_offers(*user.split(), option, ""))


def zsh_specifications(users: list[str], text: str) -> Iterator[str]:
    for option, rest in re.findall(r"(--[\w-]+)=?(?:\}')?\[(.*)", text):
        choices = re.search(r":\(([\w -]+)\)'", rest)
        yield from phrases(users, option, choices[1].split() if choices else [])


def in_zsh() -> Iterator[str]:
    """Read and not run, since zsh completes only on a terminal."""
    window, cli = (read(ROOT / "installer/completion/zsh" / f"_{name}") for name in PROGRAMS)
    yield from zsh_specifications([WINDOW], window)
    before, arms, after = re.split(r"(?m)^(?:case .* in|esac)$", cli)
    commands = cli_commands(re.findall(r"(?m)^ +'(\w+):", before))
    yield from commands
    yield from zsh_specifications([CLI], before)
    yield from zsh_specifications(commands, after)
    left = commands
    for pattern, text, end in re.findall(r"(?ms)^([\w|*]+)\)(.*?)(;[;|])$", arms):
        matched = left if pattern == "*" else cli_commands(pattern.split("|"))
        yield from zsh_specifications(matched, text)
        if end == ";;":
            left = [command for command in left if command not in matched]
