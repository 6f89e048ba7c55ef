"""As much of Markdown as the manual uses."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from project import ROOT, read

FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


def readmes() -> list[Path]:
    return sorted(ROOT.glob("README*.md"))


def docs() -> list[Path]:
    return sorted(ROOT.glob("docs/*.md"))


def code_blocks(page: Path) -> list[tuple[str, str]]:
    """The language and the text of each."""
    return FENCED.findall(read(page))


def prose(page: Path) -> str:
    return FENCED.sub("", read(page))


def links(text: str) -> list[str]:
    """The targets of links and images, whether inline, by reference or in HTML."""
    text = re.sub(r"`[^`\n]*`", "", text)
    forms = (r"\]\(([^)\s]+)", r"(?m)^\[[^]]+\]: +(\S+)", r'\b(?:src|href)="([^"]+)"')
    return [target for form in forms for target in re.findall(form, text)]


def anchors(page: Path) -> Iterator[str]:
    """Those that GitHub makes of the headings."""
    seen: Counter[str] = Counter()
    for heading in re.findall(r"(?m)^#+ +(.+)", prose(page)):
        anchor = re.sub(r"[^\w -]", "", heading.strip().lower()).replace(" ", "-")
        yield f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
        seen[anchor] += 1


def table_rows(page: Path, first_heading: str) -> Iterator[list[str]]:
    """The cells of the tables whose first column has that heading."""
    for body in re.findall(rf"(?m)^\| {first_heading} \|.*\n.*\n((?:\|.*\n)+)", prose(page)):
        for row in body.splitlines():
            yield [cell.strip().replace(r"\|", "|") for cell in re.split(r"(?<!\\)\|", row)[1:-1]]
