"""Relative links, images and anchors resolve, and each README's table has every page."""

from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_pages import anchors, docs, links, prose, readmes
from project import ROOT, name_of, report


def broken_links(page: Path) -> Iterator[str]:
    for link in links(prose(page)):
        url = urlsplit(link)
        if url.scheme:
            continue
        target = page.parent / unquote(url.path) if url.path else page
        anchor = unquote(url.fragment)
        if not target.exists():
            yield f"{name_of(page)}: {link}: no such file"
        elif anchor and target.suffix == ".md" and anchor not in anchors(target):
            yield f"{name_of(page)}: {link}: no such heading"


def unlisted_pages(readme: Path) -> Iterator[str]:
    tables = "\n".join(line for line in prose(readme).splitlines() if line.startswith("|"))
    for page in docs():
        if name_of(page) not in links(tables):
            yield f"{name_of(readme)}: its table lacks {name_of(page)}"


def problems() -> Iterator[str]:
    for page in [*readmes(), ROOT / "CONTRIBUTING.md", *docs()]:
        yield from broken_links(page)
    for readme in readmes():
        yield from unlisted_pages(readme)


if __name__ == "__main__":
    report(problems())
