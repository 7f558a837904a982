"""Finding the table in a grid, and which of a workbook's tables hold nights of their own."""

from collections.abc import Iterator, Sequence

from companion.spreadsheets import columns, figures, own_export
from companion.spreadsheets.columns import Header, mostly_dates
from companion.spreadsheets.cross_tables import cross_tables
from companion.spreadsheets.findings import Findings
from companion.spreadsheets.grids import Grid, about_file, unusable
from companion.spreadsheets.questions import Interview, Unanswered
from companion.spreadsheets.result_rows import read_rows
from engines.refusal import Refusal
from engines.words import Message, Typed, Words, listing, side_by_side

_MOST_TITLES = 30  # Rows above the headings.
_MOST_STACKED = 50  # Tables in one grid.


def _headers(grid: Grid, interview: Interview) -> Iterator[Header]:
    """No table begins under rows of results, so the search ends a few rows into them."""
    with_figures = 0
    for at, row in enumerate(grid.rows[:-1][:_MOST_TITLES]):
        filled = [cell for cell in row if cell != ""]
        if len(filled) > 1:
            yield Header(grid, at, interview)
        with_figures += len(filled) > 2 and figures.mostly_figures(filled)
        if with_figures > 5:
            return


def _check_is_not_expenses(header: Header) -> None:
    roles = set(header.roles)
    is_bill = {"cost", "category"} <= roles or {"cost", "amount"} <= roles
    if is_bill and roles.isdisjoint({"net", "won", "in", "out"}):
        pairs = zip(header.titles, header.roles, strict=True)
        telling = (Typed(title) for title, role in pairs if role in ("cost", "category"))
        message = Message(
            "It looks like shared expenses, not winnings: it has {columns}.",
            columns=listing(telling),
        )
        raise unusable(message)


def _table(grid: Grid, interview: Interview) -> Findings:
    if own_export.currency_of(grid):
        return own_export.read_export(grid, interview)
    headers = [*_headers(grid, interview)]
    for header in headers:
        _check_is_not_expenses(header)
    known = next(filter(columns.is_known, headers), None)
    if known and (known.answered("net") is not None or known.having("date", mostly_dates)):
        return read_rows(known)
    crossed = [table for header in headers for table in cross_tables(header)]
    if known:  # There may be a column for each night beside Player and Total, or above them.
        near = (it for it in crossed if it.nights_across)
        crossed = [it for it in near if known.at - 1 <= it.header.at <= known.at]
    if crossed:
        return max(crossed, key=lambda table: (table.dates_told, table.size)).read()
    wordy = (each for each in headers if not any(map(figures.written, grid.rows[each.at])))
    widest = max(wordy, key=lambda it: sum(cell != "" for cell in grid.rows[it.at]), default=None)
    if header_row := known or widest:
        return read_rows(header_row)
    raise unusable(Message("It has no table of players and amounts, with headings above them."))


def _check_has_results(found: Findings) -> None:
    amounts = [amount for night in found.nights for amount in night.won.values()]
    if not amounts and found.left_out:
        example = found.left_out[len(found.left_out) // 2]
        raise unusable(Message("None of its rows can be used, such as: {row}", row=example))
    if min(amounts, default=0) >= 0:
        raise unusable(Message("Nobody loses in it, so it does not hold what was won and lost."))


def _tables(grid: Grid, interview: Interview) -> Iterator[Findings]:
    found = _table(grid, interview)
    if not found.is_ledger:  # A game that never began must not keep the other ledgers out.
        _check_has_results(found)
    yield found
    for _ in range(_MOST_STACKED):
        if found.end is None:
            return
        try:
            below = _table(found.grid.from_row(found.end), interview)
        except Refusal:
            break
        found = below
        yield found
    for at in range(found.end or len(found.grid.rows), len(found.grid.rows)):
        found.leave_out_row(at)


def _days(found: Findings) -> set[object]:
    return {night.date[:3] for night in found.nights if night.date}


def _repeats(found: Findings, taken: Sequence[Findings], *, has_dates: bool) -> Words | None:
    """Why it seems only to tell again what the workbook's other tables do."""
    days = _days(found)
    if not days and has_dates:
        return Message("It has no dates, so it may only add up the others.")
    if len(days) > 1 and days <= {day for each in taken for day in _days(each)}:
        return Message("It has only dates that came before.")
    return None


def _is_wanted(found: Findings, why_not: Words, interview: Interview) -> bool:
    grid = found.grid
    name = grid.worksheet or grid.file
    name += f":{grid.first_row}" if grid.first_row > 1 else ""
    return interview.wants(name, why_not)


def in_file(grids: Sequence[Grid], interview: Interview) -> tuple[list[Findings], list[Words]]:
    """The tables of one file, and a line for each worksheet that is left out."""
    tables: list[Findings] = []
    refused: dict[Grid, Refusal] = {}
    for grid in grids:
        try:
            tables += [*_tables(grid, interview)]
        except Refusal as why:
            refused[grid] = why
    has_dates = any(map(_days, tables))
    for refusal in refused.values():
        # Beside worksheets of nights, one with unknown headings is most likely something else.
        if isinstance(refusal, Unanswered) and not (
            has_dates and refusal.query.name in columns.NAMED
        ):
            raise refusal
    if not tables:
        grid = max(refused, key=lambda each: len(each.rows))
        raise about_file(grid.title, refused[grid])
    left_out: list[Words] = [
        side_by_side(grid.title, refusal.message) for grid, refusal in refused.items()
    ]
    taken: list[Findings] = []
    for found in tables:
        why_not = _repeats(found, taken, has_dates=has_dates)
        if why_not is None or _is_wanted(found, why_not, interview):
            taken.append(found)
        else:
            left_out.append(side_by_side(found.grid.title, found.row(found.header), why_not))
    return taken, left_out
