"""What is found in a grid, whatever its layout, and what is left out of it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import PurePath

from companion.spreadsheets import dates, figures
from companion.spreadsheets.dates import WrittenDate
from companion.spreadsheets.grids import Cell, Grid
from engines.words import Message, Typed, Words, side_by_side

_LONGEST_QUOTE = 80


@dataclass(eq=False)
class WrittenNight:
    date: WrittenDate | None
    label: str = ""  # Such as "Game 3".
    group: str = ""
    won: dict[str, Decimal] = field(default_factory=dict)  # By the name as it is spelled there.

    def add(self, name: str, amount: Decimal) -> None:
        self.won[name] = self.won.get(name, 0) + amount


@dataclass(eq=False)
class Findings:
    grid: Grid
    header: int  # The index of the row of headings.
    nights: list[WrittenNight] = field(default_factory=list)
    left_out: list[Words] = field(default_factory=list)
    totals: Mapping[str, Decimal] = field(default_factory=dict)  # The sheet's own, by name.
    ids: dict[str, dict[str, None]] = field(default_factory=dict)  # The names that each has had.
    signs: set[str] = field(default_factory=set)  # Of currencies.
    is_ledger: bool = False  # PokerNow's, whose whole numbers may be cents.
    says_cents: bool = False
    end: int | None = None  # The index of the row at which another table begins.

    @property
    def captions(self) -> list[str]:
        """What may say when it was played, the most telling first."""
        above = (str(cell) for row in self.grid.rows[: self.header] for cell in row)
        titles = (text for text in above if text and not figures.written(text))
        return [self.grid.worksheet, *titles, PurePath(self.grid.file).stem]

    @property
    def caption_date(self) -> WrittenDate | None:
        """Without a year, only a worksheet's name counts: "1/2" in a title is the stakes."""
        found = filter(None, map(dates.written, self.captions))
        return next((each for each in found if each.year or each.text == self.grid.worksheet), None)

    def leave_out(self, where: Words, cells: Iterable[Cell], why: Words | None = None) -> None:
        if quote := " | ".join(str(cell) for cell in cells if cell != ""):
            cut = quote if len(quote) <= _LONGEST_QUOTE else quote[:_LONGEST_QUOTE] + "…"
            self.left_out.append(side_by_side(self.grid.title, where, why, Typed(cut)))

    def row(self, at: int) -> Words:
        return Message("row {number}", number=Typed(str(self.grid.first_row + at)))

    def column(self, at: int) -> Words:
        return Message("column {letter}", letter=Typed(letters(at)))

    def leave_out_row(self, at: int, why: Words | None = None) -> None:
        self.leave_out(self.row(at), self.grid.rows[at], why)


def letters(at: int) -> str:
    """
    >>> letters(0), letters(26)
    ('A', 'AA')
    """
    return (letters(at // 26 - 1) if at >= 26 else "") + chr(ord("A") + at % 26)


def adds_up(amounts: Iterable[Decimal]) -> bool:
    return abs(sum(amounts, Decimal())) < Decimal("0.005")


NO_AMOUNT = Message("no amount")
NO_DATE = Message("no date")
NO_PLAYER = Message("not a player")
