"""The rules pages: a folder of Markdown for each language. The manual links to the same files.

A page has `##` headings, paragraphs, list items, and our rulings as `>` quotes, one a line.
What is between `<!-- published -->` and `<!-- /published -->` is left out for a table whose house
rules have made it another game, such as plain poker.
"""

import re
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from companion.language.catalogue import PSEUDO_CODE, pseudo
from companion.language.languages import Language

FOLDER = Path(__file__).parent
Kind = Literal["heading", "paragraph", "item", "ruling"]
_MARKS: dict[str, Kind] = {"## ": "heading", "- ": "item", "> ": "ruling"}
_PUBLISHED = re.compile(r"<!-- published -->(.*?)<!-- /published -->", re.DOTALL)


class Block(NamedTuple):
    kind: Kind
    spans: tuple[tuple[str, bool], ...]  # Each is some text, and whether it is bold.


def _block(line: str, code: str) -> Block:
    """
    >>> _block("- **Up:** go up", "en")
    Block(kind='item', spans=(('Up:', True), (' go up', False)))
    """
    mark = next((mark for mark in _MARKS if line.startswith(mark)), "")
    parts = re.split(r"\*\*", line.removeprefix(mark))
    spans = []
    for at, text in enumerate(parts):
        if text:
            spans.append((pseudo(text) if code == PSEUDO_CODE else text, at % 2 == 1))
    return Block(_MARKS.get(mark, "paragraph"), tuple(spans))


@cache
def _page(name: str, code: str, renamed: bool) -> tuple[Block, ...]:
    for folder in (code, "en"):
        file = FOLDER / folder / f"{name}.md"
        if file.exists():
            text = _PUBLISHED.sub("" if renamed else r"\1", file.read_text(encoding="utf-8"))
            _title, *lines = text.splitlines()
            return tuple(_block(line, code) for line in lines if line.strip())
    return ()


def page(name: str, language: Language, *, renamed: bool = False) -> tuple[Block, ...]:
    """In English until it is translated, and empty for a game that has no page."""
    return _page(name, language.code, renamed)
