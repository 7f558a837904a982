"""A sheet with the players along one side and the nights along the other, either way round."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, partial
from itertools import pairwise

from companion.log.names import name_key
from companion.spreadsheets import dates, figures, headings, strips
from companion.spreadsheets.columns import (
    Header,
    mostly_dates,
    mostly_text,
    plainly_dates,
    player_column,
)
from companion.spreadsheets.figures import FigureReader
from companion.spreadsheets.findings import (
    NO_AMOUNT,
    NO_DATE,
    NO_PLAYER,
    Findings,
    WrittenNight,
)
from companion.spreadsheets.grids import Cell, Cells
from companion.spreadsheets.questions import NO, YES, YES_OR_NO, Query
from companion.spreadsheets.strips import Reader, Results, Strip
from engines.words import Message, Typed, listing, side_by_side

_PARTS = ("net", *headings.SIGNS)
_MAY_BE_NO_PLAYER = Message("Its figures look like sums or stakes, and not like a player's.")
_MAY_BE_A_PLAYER = Message("It reads as a heading, but more nights add up if it is a player.")


def _is_night(label: Cell) -> bool:
    if headings.role(label):
        return False
    is_loss = str(label).startswith("-")
    return not is_loss and (bool(dates.written(label)) or headings.is_numbered_night(label))


def _dated(lines: Sequence[Strip]) -> list[Strip]:
    """Among days, "Feb 2025" is a subtotal."""
    dated = [line for line in lines if _is_night(line.label)]
    days = [line for line in dated if not re.fullmatch(r"\D+\d{4}\D*", str(line.label))]
    return days if 2 * len(days) > len(dated) else dated


def _is_name(label: Cell) -> bool:
    is_junk = figures.written(label) or dates.written(label)
    return bool(name_key(str(label))) and not headings.role(label) and not is_junk


def _owner_and_part(title: Cell) -> tuple[Cell, str | None]:
    words = str(title).split()
    for count in range(1, 0 if headings.role(title) == "other" else min(4, len(words))):
        rest = " ".join(words[count:])
        if headings.role(rest) in _PARTS and headings.rank(rest) < headings.LOOSE:
            return " ".join(words[:count]).rstrip(" -:"), headings.role(rest)
    return title, "net"


@dataclass(frozen=True)
class CrossTable:
    header: Header
    labels: int  # The column that names the rows.
    nights_across: bool

    @cached_property
    def _is_split(self) -> bool:
        """Whether each heading stands over several columns, such as In, Out and Net."""
        below = self.header.grid.rows[self.header.at + 1 : self.header.at + 2]
        return sum(headings.role(cell) in _PARTS for row in below for cell in row) > 2

    @cached_property
    def _headings(self) -> list[tuple[Cell, str | None]]:
        """Whose each column is, and which part it holds. "Ana In" says both."""
        titles, *below = self.header.grid.rows[self.header.at : self.header.at + 2]
        if self._is_split:
            return [*zip(titles, map(headings.role, below[0]), strict=True)]
        joined = [*map(_owner_and_part, titles)]
        if sum(owner != title for (owner, _), title in zip(joined, titles, strict=True)) > 2:
            return joined
        return [(title, "net") for title in titles]

    @cached_property
    def _columns(self) -> dict[int, dict[str | None, int]]:
        """For each heading's first column, the columns that hold its parts."""
        columns: dict[int, dict[str | None, int]] = {}
        first = 0
        for column, (owner, part) in enumerate(self._headings):
            is_same = owner == self._headings[first][0] and part not in columns.get(first, ())
            if not is_same and (owner != "" or not self._is_split):
                first = column
            columns.setdefault(first, {}).setdefault(part, column)
        columns.pop(self.labels, None)
        return columns

    @cached_property
    def _end(self) -> int:
        """Where the headings come again, another table begins."""
        rows, titles = self.header.grid.rows, self.header.grid.rows[self.header.at]
        for at in range(self.header.at + 1 + self._is_split, len(rows)):
            cells = [cell for cell in rows[at] if cell != ""]
            if len(cells) < 3 or figures.mostly_figures(cells):
                continue
            is_same = rows[at][self.labels] == titles[self.labels]
            has_dates = mostly_dates(cells) and 2 * len(set(cells)) > len(cells)
            if is_same and (has_dates or not self.nights_across):
                return at
        return len(rows)

    @property
    def dates_told(self) -> int:
        """A row of dates has more than one that numbers the nights, or has stakes of 1/2."""
        return (
            len({*filter(dates.written, self.header.titles)}) if self.nights_across else self.size
        )

    @cached_property
    def size(self) -> int:
        """How many of its headings fit, to choose between rows that could be the headings."""
        fits = _is_night if self.nights_across else _is_name
        return sum(
            fits(self._headings[at][0]) and any(map(figures.written, self.header.under(at)))
            for at in self._columns
        )

    def _amount(self, found: Findings, reader: FigureReader, row: int, at: int) -> Decimal | None:
        def part(name: str) -> Decimal | None:
            column = self._columns[at].get(name)
            if column is None or figures.is_blank(cell := found.grid.rows[row][column]):
                return None
            amount = reader.read(cell)
            if amount is None:
                where = side_by_side(found.row(row), found.column(column), between=", ")
                found.leave_out(where, [cell], NO_AMOUNT)
            return amount

        parts = self._columns[at]
        if "net" in parts or ("won" in parts and ("in" in parts) == ("out" in parts)):
            return part("net" if "net" in parts else "won")
        paid = {name: it for name in headings.SIGNS if (it := part(name)) is not None}
        signed = (-abs(it) if headings.SIGNS[name] < 0 else it for name, it in paid.items())
        return sum(signed, Decimal()) if paid else None

    def _settle_players(
        self, won: Results, lines: Sequence[Strip], nights: Sequence[Strip], read: Reader
    ) -> Results:
        """Asks about each line whose figures belie its label."""
        interview = self.header.interview
        for who in strips.false_players(won):
            if not interview.wants(str(who.label), _MAY_BE_NO_PLAYER):
                del won[who]
        unnamed = [line for line in lines if not _is_name(line.label)]
        for who, amounts in strips.missed_players(won, unnamed, nights, read).items():
            if interview.wants(str(who.label), _MAY_BE_A_PLAYER):
                won[who] = amounts
        if not strips.zeros_are_absences(won):
            return won
        file = self.header.grid.title
        interview.note(Message("{file} has no empty cells, so 0 means did not play.", file=file))
        return {who: {at: it for at, it in its.items() if it} for who, its in won.items()}

    def _wants(self, undated: Sequence[Strip], dated: Sequence[Strip], *, in_totals: bool) -> bool:
        """An empty label among the dates is a merged cell, or else a subtotal: nothing tells."""
        is_doubtful = any(it.label == "" and dated[0].at < it.at < dated[-1].at for it in undated)
        lines = listing(side_by_side(it.where, Typed(str(it.label))) for it in undated[:10])
        about = Message("{file} has {columns}.", file=self.header.grid.title, columns=lines)
        words = Message("Are the figures with no date nights too?")
        query = Query("undated", words, YES_OR_NO, ("--undated yes", "--undated no"), about)
        unless_told = None if is_doubtful else NO
        return self.header.interview.ask(query, YES if in_totals else unless_told) == YES

    def read(self) -> Findings:
        grid, top = self.header.grid, self.header.at
        found, reader = Findings(grid, top), FigureReader(grid, self.header.interview)
        found.end = self._end if self._end < len(grid.rows) else None
        for above in range(top):
            found.leave_out_row(above)
        body = range(top + 1 + self._is_split, self._end)
        down = [Strip(at, grid.rows[at][self.labels], found.row(at)) for at in body]
        across = [Strip(at, self._headings[at][0], found.column(at)) for at in self._columns]
        players, nights = (down, across) if self.nights_across else (across, down)

        def cells(strip: Strip, *, is_row: bool) -> Cells:
            return grid.rows[strip.at] if is_row else [row[strip.at] for row in grid.rows[top:]]

        def amount(player: Strip, night: Strip, told: Findings = found) -> Decimal | None:
            row, column = (player, night) if self.nights_across else (night, player)
            return self._amount(told, reader, row.at, column.at)

        quietly = partial(amount, told=Findings(grid, top))
        dated = _dated(nights)
        others = sorted({*nights} - {*dated})
        won = strips.results_by_player([it for it in players if _is_name(it.label)], dated, amount)
        won = self._settle_players(won, players, dated, quietly)
        totals = strips.own_totals(won, others, quietly)
        if dated and (undated := strips.undated_nights(won, others, quietly)):
            met = partial(strips.totals_met, won, totals=totals)
            if self._wants([*undated], dated, in_totals=met(undated.values()) > met([])):
                for line, night_won in undated.items():
                    for who, its_amount in night_won.items():
                        won[who][line.at] = its_amount
        for night in nights:
            its = [
                (str(who.label), all_[night.at]) for who, all_ in won.items() if night.at in all_
            ]
            if any(amount for _, amount in its):
                found.nights.append(_night(night.label, its, found.nights))
            else:
                why = NO_DATE if night in others else NO_AMOUNT
                found.leave_out(night.where, cells(night, is_row=not self.nights_across), why)
        for player in players:
            if not won.get(player):
                why = NO_AMOUNT if player in won else NO_PLAYER
                found.leave_out(player.where, cells(player, is_row=self.nights_across), why)
        found.totals = {str(who.label): total for who, total in totals.items()}
        found.signs = reader.signs
        return found


def _night(
    label: Cell, won: Sequence[tuple[str, Decimal]], earlier: Sequence[WrittenNight]
) -> WrittenNight:
    """One with a name in place of a date takes the date of the night before it."""
    date = dates.written(label)
    night = WrittenNight(
        date or (earlier[-1].date if earlier else None), "" if date else str(label)
    )
    for name, amount in won:
        night.add(name, amount)
    return night


def _night_labels(header: Header) -> int | None:
    named = [header.answered("date"), header.first("date", lambda it: any(map(dates.written, it)))]
    dated = (at for at in header.holding(plainly_dates) if header.roles[at] != "other")
    numbered = (
        at
        for at in range(min(2, len(header.roles)))
        if (cells := header.under(at)) and headings.is_numbered_night(cells[0])
        if header.roles[at] in ("night", "date") or not figures.written(cells[0])
    )
    return next((at for at in (*named, *dated, *numbered) if at is not None), None)


def _are_counted(labels: Cells) -> bool:
    """As 1, 2, 3 are, and 12.05, 19.05."""
    numbers = [int(text) for text in map(str, labels) if text.isdecimal()]
    steps = [later - earlier for earlier, later in pairwise(numbers)]
    return len(labels) > 1 and (
        steps.count(1) == len(labels) - 1 or all(map(dates.written, labels))
    )


def _player_labels(header: Header) -> int | None:
    """None unless this row names nights. A row of results can seem to: 12.05 is also a date."""
    titles = header.grid.rows[header.at]
    named = (at for at, title in enumerate(titles) if _is_night(title))
    nights = [at for at in named if any(map(figures.written, header.under(at)))]
    if not nights:
        return None
    above = [row[at] for row in header.grid.rows[: header.at] for at in nights]
    if all(figures.written(titles[at]) for at in nights):
        has_corner = titles[0] == "" or headings.role(titles[0])
        is_likely = has_corner or _are_counted([titles[at] for at in nights])
        if not is_likely or any(cell != "" for cell in above):
            return None
    texts = (at for at in range(nights[0]) if mostly_text(header.under(at)))
    return next((at for at in (player_column(header), *texts) if at is not None), None)


def cross_tables(header: Header) -> Iterator[CrossTable]:
    """The ways in which this row could head one."""
    names = _player_labels(header)
    if names is not None and (table := CrossTable(header, names, nights_across=True)).size:
        yield table
    if header.answered("player") is None and (labels := _night_labels(header)) is not None:
        # Where dates repeat beside a column of text, that column is the players.
        days = header.under(labels)
        texts = [at for at in header.holding(mostly_text) if header.roles[at] in (None, "player")]
        has_names = 3 * len(set(days)) <= 2 * len(days) and texts
        if not has_names and (table := CrossTable(header, labels, nights_across=False)).size > 1:
            yield table
