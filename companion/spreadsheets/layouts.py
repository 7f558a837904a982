"""Finding a file's tables, and the layout of each."""

from collections.abc import Iterator, Sequence

from companion.spreadsheets import columns, figures, own_export, regions, repeats
from companion.spreadsheets.columns import Header, mostly_dates
from companion.spreadsheets.cross_tables import cross_tables
from companion.spreadsheets.findings import Findings
from companion.spreadsheets.grids import Grid, about_file, unusable
from companion.spreadsheets.questions import Interview, Unanswered
from companion.spreadsheets.result_rows import read_rows
from engines.refusal import Refusal
from engines.words import Message, Typed, Verbatim, Words, listing, side_by_side

_MOST_STACKED = 50  # Tables in one grid.
_MOST_NAMED = 10  # Cells in one message.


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
    headers = [*regions.headers(grid, interview)]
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
    if not found.amounts and found.left_out:
        example = found.left_out[len(found.left_out) // 2]
        raise unusable(Message("None of its rows can be used, such as: {row}", row=example))
    if min(found.amounts, default=0) >= 0:
        raise unusable(Message("Nobody loses in it, so it does not hold what was won and lost."))


def _tables(grid: Grid, interview: Interview) -> Iterator[Findings]:
    found = _table(grid, interview)
    if not found.is_ledger:  # A game that never began must not keep the other ledgers out.
        repeats.leave_out_legend(found, interview)
        _check_has_results(found)
    yield found
    for _ in range(_MOST_STACKED):
        if found.end is None:
            return
        try:
            below = _table(found.grid.part(slice(found.end, None)), interview)
        except Refusal:
            break
        found = below
        yield found
    for at in range(found.end or len(found.grid.rows), len(found.grid.rows)):
        found.leave_out_row(at)


def _unsaved(grid: Grid) -> Words:
    cells = ", ".join(grid.unsaved[:_MOST_NAMED]) + "…" * (len(grid.unsaved) > _MOST_NAMED)
    return Message(
        "The formulas in {cells} have no saved value, and count as empty."
        " Open the file in a spreadsheet program, and save it again.",
        cells=Verbatim(cells),
    )


def in_file(grids: Sequence[Grid], interview: Interview) -> tuple[list[Findings], list[Words]]:
    """The tables of one file, and a line for each that is left out."""
    unsaved = [grid for grid in grids if grid.unsaved]
    for grid in unsaved:
        interview.note(side_by_side(grid.title, _unsaved(grid)))
    tables: list[Findings] = []
    refused: dict[Grid, Refusal] = {}
    for grid in (part for whole in grids for part in regions.regions(whole, interview)):
        try:
            tables += [*_tables(grid, interview)]
        except Refusal as why:
            refused[grid] = why
    asked = {it.query.name for it in refused.values() if isinstance(it, Unanswered)}
    if unsaved and not tables and asked <= {"net"}:  # The results may be what is missing.
        raise about_file(unsaved[0].title, unusable(_unsaved(unsaved[0])))
    has_dates = any(found.days for found in tables)
    for refusal in refused.values():
        # Beside worksheets of nights, one with unknown headings is most likely something else.
        if isinstance(refusal, Unanswered) and not (
            has_dates and refusal.query.name in columns.NAMED
        ):
            raise refusal
    if not tables:
        grid = max(refused, key=lambda each: len(each.rows))
        raise about_file(grid.title, refused[grid])
    taken, left_out = repeats.sift(tables, interview)
    for grid, refusal in refused.items():
        row = None if grid.first_row == 1 else Findings(grid, 0).row(0)
        left_out.append(side_by_side(grid.title, row, refusal.message))
    return taken, left_out
