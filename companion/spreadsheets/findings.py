"""What is found in a grid, whatever its layout, and what is left out of it."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import chain
from pathlib import PurePath

from companion.spreadsheets import dates, figures
from companion.spreadsheets.dates import WrittenDate
from companion.spreadsheets.grids import Cell, Cells, Grid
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
    def amounts(self) -> list[Decimal]:
        return [amount for night in self.nights for amount in night.won.values()]

    @property
    def days(self) -> set[object]:
        return {night.date[:3] for night in self.nights if night.date}

    @property
    def captions(self) -> list[str]:
        """What may say when it was played, the most telling first."""
        titles = map(caption, self.grid.rows[: self.header + 1])
        return [self.grid.worksheet, *titles, PurePath(self.grid.file).stem]

    @property
    def caption_date(self) -> WrittenDate | None:
        worksheet, *others = self.captions
        found = [*filter(None, map(dates.in_caption, others))]
        with_year = (each for each in found if each.year)
        return dates.written(worksheet) or next(chain(with_year, found), None)

    def leave_out(self, where: Words, cells: Iterable[Cell], why: Words | None = None) -> None:
        if quote := " | ".join(str(cell) for cell in cells if cell != ""):
            cut = quote if len(quote) <= _LONGEST_QUOTE else quote[:_LONGEST_QUOTE] + "…"
            self.left_out.append(side_by_side(self.grid.title, where, why, Typed(cut)))

    def row(self, at: int) -> Words:
        return Message("row {number}", number=Typed(str(self.grid.first_row + at)))

    def column(self, at: int) -> Words:
        return Message("column {letter}", letter=Typed(self.grid.letter(at)))

    def leave_out_row(self, at: int, why: Words | None = None) -> None:
        self.leave_out(self.row(at), self.grid.rows[at], why)


def summed(nights: Iterable[WrittenNight], key: Callable[[str], str] = str) -> dict[str, Decimal]:
    """Each player's total, by the key of their name."""
    total = WrittenNight(None)
    for name, amount in (each for night in nights for each in night.won.items()):
        total.add(key(name), amount)
    return total.won


def caption(row: Cells) -> str:
    """The words of a row that is not part of a table."""
    return " | ".join(str(cell) for cell in row if cell != "" and not figures.written(cell))


def adds_up(amounts: Iterable[Decimal]) -> bool:
    return abs(sum(amounts, Decimal())) < Decimal("0.005")


def is_lopsided(nights: Collection[Collection[Decimal]]) -> bool:
    """Whether most of the money that is won is lost by nobody, or the other way round."""
    moved = sum(abs(amount) for night in nights for amount in night)
    return 2 * sum(abs(sum(night, Decimal())) for night in nights) > moved


NO_AMOUNT = Message("no amount")
NO_DATE = Message("no date")
NO_PLAYER = Message("not a player")
