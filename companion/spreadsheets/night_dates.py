"""When each night was: the order of day and month, and the years that are not written."""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from companion.spreadsheets import dates
from companion.spreadsheets.dates import WrittenDate
from companion.spreadsheets.findings import Findings, WrittenNight
from companion.spreadsheets.grids import unusable
from companion.spreadsheets.questions import NO, YES, YES_OR_NO, Interview, Query
from engines.words import Message, Typed, Verbatim, Words

DAY_FIRST, MONTH_FIRST = "day-first", "month-first"
_ORDERS: dict[str, Words] = {DAY_FIRST: Message("The day"), MONTH_FIRST: Message("The month")}
_SLIP = 45  # Days. A date that is so little out of order has not gone round to another year.
_YEARS_OFFERED = 12
_EARLIEST_SHORT = 2013  # Of years that are written first, in two digits. 12 may be a month.


def _written(found: Findings) -> list[WrittenDate]:
    return [night.date for night in found.nights if night.date]


def _orders_shown(written: Sequence[WrittenDate]) -> set[str]:
    telling = (each for each in written if each.either_way and max(each.month, each.day) > 12)
    return {DAY_FIRST if each.month > 12 else MONTH_FIRST for each in telling}


def _year_first(written: WrittenDate) -> WrittenDate | None:
    """What a date such as 25-01-16 is if it starts with its year, as it could."""
    assert written.year
    year, month, day = 2000 + written.month, written.day, written.year % 100
    if _EARLIEST_SHORT <= year <= date.today().year and dates.is_real(year, month, day):
        return written._replace(year=year, month=month, day=day, either_way=False)
    return None


def _settle_short_years(tables: Sequence[Findings], interview: Interview) -> None:
    """Asks if all could start with the year, and waits if they are else older, or yet to come."""
    nights = [(night, night.date) for found in tables for night in found.nights if night.date]
    short = [it for _, it in nights if it.either_way and it.year and not dates.year_in(it.text)]
    turned = {it: other for it in short if (other := _year_first(it))}
    if not short or len(turned) < len({*short}):
        return
    years = [it.year or 0 for it in short]
    is_earlier = min(it.year or 0 for it in turned.values()) <= min(years)
    is_likely = "order" in interview.answers or (is_earlier and max(years) <= date.today().year)
    words = Message("Does {date} start with its year?", date=Typed(short[0].text))
    query = Query("year first", words, YES_OR_NO, ("--year-first", f"--{DAY_FIRST}"))
    if interview.ask(query, NO if is_likely else None) == YES:
        for night, written in nights:
            night.date = turned.get(written, written)


def _order(found: Findings, in_all: set[str], interview: Interview) -> str:
    """As this table's own dates show it, or else as the other tables' do."""
    written = _written(found)
    shown = _orders_shown(written)
    doubtful = [it for it in written if it.either_way and 12 >= it.month != it.day <= 12]
    if len(shown) == 1 or not doubtful:
        order = min(shown, default=MONTH_FIRST)
        if shown and interview.answers.get("order", order) != order:
            message = Message(
                "The dates in {file} can be read only the other way round.", file=found.grid.title
            )
            interview.note(message)
        return order
    words = Message("Which comes first in {date}?", date=Typed(doubtful[0].text))
    about = Message("The dates in {file} can be read either way.", file=found.grid.title)
    query = Query("order", words, _ORDERS, (f"--{DAY_FIRST}", f"--{MONTH_FIRST}"), about)
    return interview.ask(query, min(in_all) if len(in_all) == 1 else None)


def _in_order(written: WrittenDate, order: str) -> WrittenDate:
    if written.either_way and written.day <= 12 and (order == DAY_FIRST or written.month > 12):
        return written._replace(month=written.day, day=written.month)
    return written


def _first_year(found: Findings, interview: Interview, *, has_dates: bool) -> int:
    """A worksheet's name can tell it. A title that has a year only suggests it."""
    if year := dates.year_in(found.grid.worksheet):
        return year
    named = next(filter(None, map(dates.year_in, found.captions)), None)
    this_year = date.today().year
    years = sorted({named or this_year, *range(this_year, this_year - _YEARS_OFFERED, -1)})
    about = Message("The dates in {file} have no year.", file=found.grid.title)
    if not has_dates:
        about = Message("{file} has no dates.", file=found.grid.title)
    ways = {str(year): Verbatim(str(year)) for year in reversed(years)}
    query = Query("year", Message("In which year was the first night?"), ways, ("--year Y",), about)
    if named and not has_dates and "year" not in interview.answers:
        return named
    return int(interview.ask(query))


def _day_of_year(written: WrittenDate) -> int:
    return date(2000, written.month, written.day).timetuple().tm_yday


def years_passed(days: Sequence[int]) -> list[int]:
    """For days of the year, listed from the earliest or from the latest.

    >>> years_passed([352, 364, 8, 8]), years_passed([15, 8, 364, 352]), years_passed([9, 2, 30])
    ([0, 0, 1, 1], [1, 1, 0, 0], [0, 0, 0])
    """
    steps = [(later - earlier) % 366 for earlier, later in pairwise(days) if later != earlier]
    if len(steps) > 1 and 2 * sum(step > 183 for step in steps) > len(steps):
        return _forwards(days[::-1])[::-1]
    return _forwards(days)


def _forwards(days: Sequence[int]) -> list[int]:
    years = [0]
    for earlier, later in pairwise(days):
        years.append(years[-1] + (later < earlier - _SLIP))
    return years


def _give_years(tables: Sequence[Findings], interview: Interview) -> None:
    """These tables follow on from each other. A date that has a year gives it to those near it."""
    nights = [(night, night.date) for found in tables for night in found.nights if night.date]
    if all(written.year for _, written in nights):
        return
    passed = years_passed([_day_of_year(written) for _, written in nights])
    starts = (it.year - years for (_, it), years in zip(nights, passed, strict=True) if it.year)
    start = next(starts, None) or _first_year(tables[0], interview, has_dates=True)
    for (night, written), years in zip(nights, passed, strict=True):
        start = written.year - years if written.year else start
        if not dates.is_real(start + years, written.month, written.day):
            year = Verbatim(str(start + years))
            raise unusable(Message("{year} has no {date}.", year=year, date=Typed(written.text)))
        night.date = written._replace(year=start + years)


def _date_the_rest(found: Findings, interview: Interview) -> None:
    if not (undated := [night for night in found.nights if night.date is None]):
        return
    written = _written(found)
    if not written:
        year = _first_year(found, interview, has_dates=False)
        written = [WrittenDate(year, 1, 1, False, "", "")]
        message = Message(
            "{file} has no dates, so it is put on the first day of {year}.",
            file=found.grid.title,
            year=Verbatim(str(year)),
        )
        interview.note(message)
    for night in undated:
        night.date = min(written, key=lambda each: each[:3])


def settle_dates(tables: Sequence[Findings], interview: Interview) -> None:
    """Afterwards each night has a whole date."""
    _settle_short_years([found for found in tables if len(found.nights) == 1], interview)
    for found in tables:
        if len(found.nights) > 1:
            _settle_short_years([found], interview)
    in_all = _orders_shown([each for found in tables for each in _written(found)])
    for found in tables:
        order = _order(found, in_all, interview)
        for night in found.nights:
            night.date = night.date and _in_order(night.date, order)
    following_on = []
    for found in tables:
        if dates.year_in(found.grid.worksheet) or any(each.year for each in _written(found)):
            _give_years([found], interview)
        elif _written(found):
            following_on.append(found)
    _give_years(following_on, interview)
    for found in tables:
        _date_the_rest(found, interview)


def started(night: WrittenNight) -> str:
    """With no offset, so that every viewer sees the sheet's date, unless the sheet gives one."""
    assert night.date
    assert night.date.year
    day = date(night.date.year, night.date.month, night.date.day)
    return f"{day}T{night.date.time or '00:00:00'}"
