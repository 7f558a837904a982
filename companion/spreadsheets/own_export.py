"""Tableside's own CSV, of a club or of a table, in whichever language it was saved."""

import re
from collections.abc import Callable

from companion.club.exports import night_label, what_heading, winnings_label
from companion.language.languages import LANGUAGES
from companion.language.wording import Wording
from companion.spreadsheets import dates, figures
from companion.spreadsheets.findings import Findings, WrittenNight, summed
from companion.spreadsheets.grids import Cell, Grid, unusable
from companion.spreadsheets.questions import Interview
from engines.words import Message, Verbatim, Words

_NOT_WINNINGS = Message("not winnings")


def _filling(make: Callable[[Words], Words], cell: Cell) -> str | None:
    """What stands for the placeholder, if the cell is that message in some language."""
    for language in LANGUAGES.values():
        before, _, after = Wording(language).say(make(Verbatim("\0"))).partition("\0")
        if found := re.fullmatch(f"{re.escape(before)}(.+){re.escape(after)}", str(cell)):
            return found[1]
    return None


def currency_of(grid: Grid) -> str | None:
    """None if it is not one of ours."""
    codes = (_filling(what_heading, cell) for cell in grid.rows[0][:2])
    return next((code for code in codes if code and re.fullmatch("[A-Z]{3}|points", code)), None)


def read_export(grid: Grid, interview: Interview) -> Findings:
    """A night's row has its balances. A later row has its winnings, if those differ."""
    if (code := currency_of(grid) or "") != interview.money.code:
        raise unusable(Message("It counts in {currency}.", currency=Verbatim(code)))
    found, titles = Findings(grid, 0), grid.rows[0]
    is_club = _filling(what_heading, titles[0]) is None
    names = {at: str(titles[at]) for at in range(1 + is_club, len(titles) - 1)}  # Then the kitty.
    tables_total = {Wording(each).say(Message("Winnings")) for each in LANGUAGES.values()}
    nights: dict[str, WrittenNight] = {}
    rest = WrittenNight(None if is_club else found.caption_date)
    for number, row in enumerate(grid.rows[1:], start=1):
        written = {name: figures.written(row[at]) for at, name in names.items()}
        won = {name: it.value(it.mark) for name, it in written.items() if it and it.value(it.mark)}
        of = _filling(winnings_label, row[is_club])
        date = dates.written(row[0]) if is_club else None
        if date and (night := _filling(night_label, of or row[1])):
            nights[night] = WrittenNight(date, won=won)
        elif (of and not date) if is_club else row[0] in tables_total:
            for name, amount in won.items():
                rest.add(name, amount)
        else:
            found.leave_out_row(number, _NOT_WINNINGS)
    found.nights = [each for each in nights.values() if each.won]
    rest.date = found.nights[-1].date if found.nights else rest.date
    for name, amount in summed(found.nights).items():
        rest.add(name, -amount)
    rest.won = {name: amount for name, amount in rest.won.items() if amount}
    if rest.won and found.nights:
        interview.note(Message("Winnings that belong to no night come in as one more night."))
    found.nights += [rest] if rest.won else []
    return found
