"""Signed amounts as spreadsheets show them, in any currency.

>>> [str(written(cell).value(".")) for cell in ("($2.50)", "−1 500", "20,00 €", "1,25,000", "5-")]
['-2.50', '-1500', '20.00', '125000', '-5']
"""

import re
import unicodedata
from collections import Counter
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import NamedTuple

from babel import numbers

from companion.spreadsheets.grids import Cell, Grid
from companion.spreadsheets.questions import Interview, Query
from engines.words import Message, Typed, Verbatim

_SAME = str.maketrans("−–—‐‑’'\xa0\u202f，．－", "-----    ,.-")
_SIGN = re.compile(
    r"[a-z]{0,2}[$¢-¥฿₠-⃀]|(?<![^\W\d])(?:rs|руб[а-я]*|р|रु|रू|kr|zł|fr|pts|([a-z]{3}))(?![^\W\d])\.?"
)
_FIGURE = re.compile(r"(\()? *([-+])? *([.,]?\d[\d., ]*?)(e[-+]?\d\d?)?(?:[.,/]-|\.)? *(-)? *\)?")
_GROUPED = re.compile(r"\d*|[1-9]\d{0,2}([., ])(?:\d\d\d?\1)*\d{3}")
_DOUBTFUL = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_ABSENT = re.compile(r"[\W_]*|x|n/?a|nan|null|none|dnp|absent|нет", re.IGNORECASE)


class WrittenFigure(NamedTuple):
    digits: str  # With its marks, and a minus.
    mark: str  # The decimal mark, where the figure itself shows which that is.
    is_doubtful: bool  # As "1,500" and "1.500" are.
    sign: str  # Its currency's, if it has one.

    def value(self, mark: str) -> Decimal:
        """`mark` is the decimal mark of a doubtful one."""
        mark = mark if self.is_doubtful else self.mark
        grouping = {".": "[, ]", ",": "[. ]", "": "[., ]"}[mark]
        return Decimal(re.sub(grouping, "", self.digits).replace(",", "."))


@lru_cache(maxsize=4096)
def written(cell: Cell) -> WrittenFigure | None:
    if isinstance(cell, Decimal):
        return WrittenFigure(f"{cell:f}", ".", False, "")
    visible = (c for c in cell[:60].lower() if unicodedata.category(c) != "Cf")
    text, sign = "".join(str(unicodedata.decimal(c, c)) for c in visible).translate(_SAME), ""
    if (found := _SIGN.search(text)) and (not found[1] or numbers.is_currency(found[1].upper())):
        text, sign = text[: found.start()] + " " + text[found.end() :], found[0]
    if not (parts := _FIGURE.fullmatch(text.strip())):
        return None
    bracket, before, digits, exponent, after = parts.groups()
    marks = re.findall("[.,]", digits)
    mark = marks[-1] if marks and marks.count(marks[-1]) == 1 else ""
    whole, _, decimals = digits.partition(mark) if mark else (digits, "", "0")
    if not _GROUPED.fullmatch(whole) or not decimals.isdecimal():
        return None
    minus = "-" if bracket or after or before == "-" else ""
    is_doubtful = bool(_DOUBTFUL.fullmatch(digits)) and not exponent
    return WrittenFigure(minus + digits + (exponent or ""), mark, is_doubtful, sign)


def is_blank(cell: Cell) -> bool:
    """Empty, or a mark for someone who did not play."""
    return isinstance(cell, str) and bool(_ABSENT.fullmatch(cell))


def mostly_figures(cells: list[Cell]) -> bool:
    filled = [cell for cell in cells if not is_blank(cell)]
    return 2 * sum(written(cell) is not None for cell in filled) > len(filled)


class FigureReader:
    """Reads one grid's amounts, and settles "1,500" by the others there."""

    def __init__(self, grid: Grid, interview: Interview) -> None:
        self._grid, self._interview = grid, interview
        self.signs: set[str] = set()  # Of currencies, on the amounts read so far.

    @cached_property
    def _figures(self) -> list[WrittenFigure]:
        cells = {cell: None for row in self._grid.rows for cell in row if isinstance(cell, str)}
        return [figure for cell in cells if (figure := written(cell))]

    @cached_property
    def _mark(self) -> str:
        plain = [each for each in self._figures if not each.is_doubtful]
        doubtful = [each for each in self._figures if each.is_doubtful]
        if shown := Counter(each.mark for each in plain if each.mark):
            return shown.most_common(1)[0][0]
        first = doubtful[0]
        grouped = "." if first.mark == "," else ","
        # Beside whole numbers, no program would write one and a half as 1.500.
        is_grouped = first.mark == "," or any(each.digits.endswith("0") for each in doubtful)
        is_likely = plain and is_grouped and self._interview.money.decimals < 3
        query = Query(
            "decimal",
            Message("What does {figure} mean?", figure=Typed(first.digits)),
            {mark: Verbatim(f"{first.value(mark).normalize():f}") for mark in ".,"},
            ("--decimal .", "--decimal ,"),
        )
        return self._interview.ask(query, grouped if is_likely else None)

    def read(self, cell: Cell) -> Decimal | None:
        figure = written(cell)
        if figure is None:
            return None
        self.signs.add(figure.sign)
        return figure.value(self._mark if figure.is_doubtful else "")
