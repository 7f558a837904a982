"""The parts of a grid that has several tables, one above another or side by side."""

from collections.abc import Iterator
from itertools import pairwise

from companion.spreadsheets import dates, figures, headings
from companion.spreadsheets.columns import Header, mostly_text
from companion.spreadsheets.grids import Cells, Grid
from companion.spreadsheets.questions import Interview

_MOST_TITLES = 30  # Rows above the headings.
_NEAR = 3  # Rows between an empty one and the headings of the table that it begins.


def headers(grid: Grid, interview: Interview) -> Iterator[Header]:
    """No table begins under rows of results, so the search ends a few rows into them."""
    with_figures = 0
    for at, row in enumerate(grid.rows[:-1][:_MOST_TITLES]):
        filled = [cell for cell in row if cell != ""]
        if len(filled) > 1 or any(headings.role(cell) in ("net", "total") for cell in row[1:]):
            yield Header(grid, at, interview)
        with_figures += len(filled) > 2 and figures.mostly_figures(filled)
        if with_figures > 5:
            return


def _roles_of_headings(row: Cells) -> dict[int, str]:
    """Empty for any other row."""
    if any(map(figures.written, row)) or sum(cell != "" for cell in row) < 2:
        return {}
    roles = {at: role for at, cell in enumerate(row) if (role := headings.role(cell))}
    heads_dates = "date" in roles.values() and not any(map(dates.written, row))
    return roles if heads_dates or "player" in roles.values() else {}


def _tops(grid: Grid) -> Iterator[int]:
    """Where headings of another kind follow an empty row, or one ledger follows another."""
    before, before_at = dict[int, str](), 0
    for at, row in enumerate(grid.rows):
        if not (roles := _roles_of_headings(row)):
            continue
        near = range(at - 1, max(before_at + 2, at - 1 - _NEAR), -1)  # One row makes no table.
        empty = next((it for it in near if all(cell == "" for cell in grid.rows[it])), None)
        if before and headings.are_a_ledgers(row):
            yield at
        elif before and roles != before and empty:
            yield empty + 1
        before, before_at = roles, at


def _lefts(header: Header) -> list[int]:
    """At an empty column with a table on each side, and where the players' heading comes again."""
    row, players = header.grid.rows[header.at], sorted(header.having("player", mostly_text))
    days = header.having("date")
    if len(players) + len(days) < 2:
        return []
    amounts = header.holding(figures.mostly_figures)

    def is_table(columns: range) -> bool:
        roles = [header.roles[at] for at in amounts if at in columns]
        if any(at in columns for at in players):
            return bool(roles)
        return any(at in columns for at in days) and roles.count(None) > 1

    gaps = (at + 1 for at, title in enumerate(row) if title == "" and not header.under(at))
    tables = [left for left, end in pairwise([0, *gaps, len(row)]) if is_table(range(left, end))]
    return tables[1:] or [other for one, other in pairwise(players) if row[one] == row[other]]


def regions(grid: Grid, interview: Interview) -> Iterator[Grid]:
    for top, bottom in pairwise([0, *sorted({*_tops(grid)}), len(grid.rows)]):
        band = grid.part(slice(top, bottom))
        lefts = next(filter(None, map(_lefts, headers(band, interview))), [])
        for left, right in pairwise([0, *lefts, len(grid.rows[0])]):
            yield band.part(columns=slice(left, right))
