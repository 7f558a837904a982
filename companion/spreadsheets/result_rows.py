"""A sheet with a row for each result: a player, a date, and a net or a buy-in and a cash-out."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import groupby, pairwise
from typing import NamedTuple

from companion.log.names import name_key
from companion.spreadsheets import dates, figures, headings
from companion.spreadsheets.columns import Header, ResultColumns, result_columns
from companion.spreadsheets.dates import WrittenDate
from companion.spreadsheets.figures import FigureReader
from companion.spreadsheets.findings import (
    NO_AMOUNT,
    NO_DATE,
    NO_PLAYER,
    Findings,
    WrittenNight,
    adds_up,
    caption,
)
from companion.spreadsheets.grids import Cells, unusable
from companion.spreadsheets.questions import NO, YES, Interview, Query
from engines.words import Message, Typed, Words, listing, side_by_side

_REBUYS: dict[str, Words] = {
    "money": Message("Money, on top of the buy-in"),
    "count": Message("A number of buy-ins"),
    "included": Message("Already in the buy-in"),
}


_LIKE_A_HEADING = Message("It reads as a heading, but it may be a player.")


class _RowResult(NamedTuple):
    at: int  # The index of its row.
    title: int | None  # That of the line above it that gave the date, if one did.
    name: str
    date: WrittenDate | None
    label: str
    group: str
    net: Decimal
    paid_in: Decimal = Decimal()
    rebuys: Decimal = Decimal()

    def after_rebuys(self, way: str, first: int) -> Decimal:
        """`first` is 1 if a count includes the first buy-in."""
        paid = {"money": self.rebuys, "count": (self.rebuys - first) * self.paid_in}
        return self.net - paid.get(way, 0)


def _money(row: Cells, at: ResultColumns, reader: FigureReader) -> tuple[Decimal, ...] | None:
    """The net, and then what was paid in and the rebuys, if it was worked out from those."""
    if at.net is not None and not figures.is_blank(row[at.net]):
        net = reader.read(row[at.net])
        paid = [row[each] for each in (at.paid_in, at.paid_out) if each is not None]
        if net == 0 and paid == ["", ""]:  # A formula, for someone who did not play.
            return None
        if net is not None and at.kind is not None:
            sign = headings.SIGNS.get(headings.role(row[at.kind]) or "")
            net = sign * abs(net) if sign else None
        return None if net is None else (net,)
    if at.paid_in is None or at.paid_out is None:
        return None
    cells = [row[each] for each in (at.paid_out, at.paid_in, *at.rebuys)]
    read = [Decimal() if figures.is_blank(cell) else reader.read(cell) for cell in cells]
    if None in read or all(map(figures.is_blank, cells)):
        return None
    paid_out, paid_in, *rebuys = (each or Decimal() for each in read)
    return paid_out - abs(paid_in), abs(paid_in), abs(sum(rebuys, Decimal()))


def _dates_every_row(found: Findings, at: ResultColumns) -> bool:
    """Rather than once for each night, when no two rows running would have the same."""
    days = [] if at.date is None else [row[at.date] for row in found.grid.rows[found.header :]]
    return any(day != "" and day == following for day, following in pairwise(days))


def _is_a_title(rows: Sequence[Cells]) -> bool:
    """Whether the first heads a night's rows, as a note beside an absent player does not."""
    first = next((cell for cell in rows[0] if cell != ""), "")
    is_label = dates.written(first) or headings.role(first) or headings.is_numbered_night(first)
    return bool(is_label) or "player" in map(headings.role, rows[-1])


def _results(found: Findings, at: ResultColumns, reader: FigureReader) -> Iterator[_RowResult]:
    """A date that is written once, beside or above a night's rows, holds until the next."""
    rows, date, label = found.grid.rows, found.caption_date if at.date is None else None, ""
    dates_every_row, title = _dates_every_row(found, at), None
    for number in range(found.header + 1, len(rows)):
        row = rows[number]
        name, money = str(row[at.player]), _money(row, at, reader)
        filled = [cell for cell in row if cell != ""]
        if dates_every_row and not filled:  # What follows with no date may be the standings.
            date, label = None, ""
        if at.date is None and money is None and _is_a_title(rows[number : number + 2]):
            told = dates.in_caption(caption(row))
            date, title = (told, number) if told else (date, title)
        has_id = at.player_id is not None and row[at.player_id] != ""
        is_result = bool(name_key(name)) and (has_id or headings.role(name) != "total")
        if at.date is not None and row[at.date] != "":
            before, date = date, dates.written(row[at.date])
            title = number if money is None and not name else None
            label = label if date and date == before else ""
            if date is None and headings.is_numbered_night(row[at.date]):
                label = str(row[at.date])
            if len(filled) == 1 and (date or label):
                continue
        if at.night is not None and row[at.night] != "":
            label = str(row[at.night])
        if money is None or not is_result:
            found.leave_out_row(number, NO_AMOUNT if money is None else NO_PLAYER)
        elif at.date is not None and not (date or label or found.is_ledger):
            found.leave_out_row(number, NO_DATE)
        else:
            if at.player_id is not None and has_id:
                found.ids.setdefault(str(row[at.player_id]), {})[name] = None
            group = "" if at.group is None else str(row[at.group])
            yield _RowResult(number, title, name, date, label, group, *money)


def _by_day(results: Iterable[_RowResult]) -> defaultdict[object, Decimal]:
    sums = defaultdict[object, Decimal](Decimal)
    for each in results:
        sums[each.date and each.date[:3]] += each.net
    return sums


def _doubtful_names(results: Sequence[_RowResult], found: Findings) -> set[str]:
    """Such as Pot and Average. Anything can be a nickname."""
    with_id = {name for names in found.ids.values() for name in names}
    return {it.name for it in results if headings.role(it.name) in ("other", "net")} - with_id


def _of_players(
    results: Sequence[_RowResult], found: Findings, at: ResultColumns, interview: Interview
) -> list[_RowResult]:
    """A doubtful name is likely a player's if it has dates, and brings the nights nearer to 0."""
    doubtful, unwanted = _doubtful_names(results, found), set[str]()
    sure, every = _by_day(it for it in results if it.name not in doubtful), _by_day(results)
    by_name = sorted((it for it in results if it.name in doubtful), key=lambda it: it.name)
    for name, rows in groupby(by_name, lambda it: it.name):
        its = [*rows]
        is_dated = at.date is not None and all(found.grid.rows[it.at][at.date] != "" for it in its)
        nets = _by_day(its).items()
        # The other doubtful names may be players too, or not.
        mends = sum(abs(sure[day] + net) - abs(sure[day]) for day, net in nets) < 0
        mends |= sum(abs(every[day]) - abs(every[day] - net) for day, net in nets) < 0
        likely = YES if is_dated and mends else NO
        if not ((is_dated or mends) and interview.wants(name, _LIKE_A_HEADING, likely)):
            unwanted.add(name)
    for each in results:
        if each.name in unwanted:
            found.leave_out_row(each.at, NO_PLAYER)
    return [each for each in results if each.name not in unwanted]


def _with_rebuys(
    results: list[_RowResult], found: Findings, interview: Interview
) -> list[_RowResult]:
    """The likely way to read them is the only one by which the sheet all but adds up."""
    if not any(each.rebuys for each in results):
        return results
    doubtful = _doubtful_names(results, found)
    sure = [each for each in results if each.name not in doubtful]
    first = int(all(each.rebuys for each in sure))
    nets = {way: [each.after_rebuys(way, first) for each in sure] for way in _REBUYS}
    gaps = {way: abs(sum(its, Decimal())) for way, its in nets.items()}
    best, second, _ = sorted(gaps, key=gaps.__getitem__)
    flags = tuple(f"--rebuys {way}" for way in _REBUYS)
    query = Query("rebuys", Message("What are the rebuys?"), _REBUYS, flags)
    way = interview.ask(query, best if 2 * gaps[best] < gaps[second] else None)
    return [each._replace(net=each.after_rebuys(way, first)) for each in results]


def _completes(night: Sequence[_RowResult], rest: Sequence[_RowResult]) -> bool:
    """Whether these are other players, and both parts are far nearer to 0 together."""
    one, other = (sum((it.net for it in part), Decimal()) for part in (night, rest))
    are_others = {it.name for it in night}.isdisjoint(it.name for it in rest)
    return are_others and 2 * abs(one + other) < min(abs(one), abs(other))


def _across_notes(results: Sequence[_RowResult], found: Findings) -> list[_RowResult]:
    """Words with a date are only a note if the rows right under them complete the night above."""
    nights: list[list[_RowResult]] = []
    for (title, _), run in groupby(results, lambda it: (it.title, it.date)):
        rows = [*run]
        line = caption(found.grid.rows[rows[0].at - 1]) if title == rows[0].at - 1 else ""
        if title and any(map(str.isalpha, line)) and nights and _completes(nights[-1], rows):
            found.leave_out_row(title, Message("a note, and not a night's date"))
            last = nights[-1][-1]
            nights[-1] += [it._replace(date=last.date, label=last.label) for it in rows]
        else:
            nights.append(rows)
    return [each for night in nights for each in night]


def _check_titles(results: Sequence[_RowResult], found: Findings, interview: Interview) -> None:
    """With a date both above and below a night's headings, nothing tells which is a note."""
    rows = found.grid.rows
    for title in sorted({it.title for it in results if it.title and it.title > 1}):
        above = dates.in_caption(caption(rows[title - 2]))
        if above and "player" in map(headings.role, rows[title - 1]):
            message = Message(
                "It is taken as the night's date, and not {date}.", date=Typed(above.text)
            )
            interview.note(side_by_side(found.grid.title, found.row(title), message))


def _games(results: Sequence[_RowResult]) -> Iterator[WrittenNight]:
    """Those of one date. Another begins where the rows add up, and then the names come again."""
    times = Counter(each.date.time if each.date else "" for each in results)
    is_timed = min(times.values()) > 1  # Otherwise each row has a time of its own.
    nights: dict[str, WrittenNight] = {}
    for at, each in enumerate(results):
        time = each.date.time if each.date and is_timed else ""
        night = nights.get(time)
        if night and len(night.won) > 1 and adds_up(night.won.values()):
            coming = {later.name for later in results[at : at + 12]}
            if len(coming) > 1 and coming & night.won.keys():
                yield nights.pop(time)
        if time not in nights:
            nights[time] = WrittenNight(each.date, each.label, each.group)
        nights[time].add(each.name, each.net)
    yield from nights.values()


def _nights(results: Sequence[_RowResult]) -> Iterator[WrittenNight]:
    evenings: dict[object, list[_RowResult]] = {}
    labels = Counter(each.label for each in results)
    has_labels = 2 * len(labels) <= len(results)  # Otherwise they only number the rows.
    for run, (day, rows) in enumerate(groupby(results, lambda it: it.date and it.date[:3])):
        # Without a year, the same day further down is in another one.
        when = (day, run) if day and day[0] is None else day
        for each in rows:
            label = each.label if has_labels else ""
            evenings.setdefault((when, label, each.group), []).append(each)
    for evening in evenings.values():
        yield from _games(evening)


def _ledger_night(results: Sequence[_RowResult], found: Findings) -> list[WrittenNight]:
    """A ledger has a row for each time that someone sat down. It is dated by the earliest."""
    begun = (each.date for each in results if each.date and each.date.year)
    night = WrittenNight(min(begun, key=lambda it: (it[:3], it.time), default=found.caption_date))
    for each in results:
        night.add(each.name, each.net)
    if not any(night.won.values()):
        found.left_out.append(side_by_side(found.grid.title, NO_AMOUNT))
        return []
    return [night]


def _check_order(results: Sequence[_RowResult]) -> None:
    """A missing year is told from the order of the dates, which sorting by player loses."""
    runs = [name for name, _ in groupby(each.name for each in results)]
    is_by_player = 1 < len(runs) == len(set(runs)) and 2 * len(runs) <= len(results)
    if is_by_player and any(each.date and each.date.year is None for each in results):
        raise unusable(Message("Its dates have no year. Add the years, or sort it by date."))


def read_rows(header: Header) -> Findings:
    at, found = result_columns(header), Findings(header.grid, header.at)
    reader = FigureReader(header.grid, header.interview)
    found.is_ledger = headings.are_a_ledgers(header.titles)
    found.says_cents = headings.says_cents(header.titles[at.net or at.paid_in or 0])
    for above in range(header.at):
        found.leave_out_row(above)
    results = _with_rebuys([*_results(found, at, reader)], found, header.interview)
    results = _across_notes(_of_players(results, found, at, header.interview), found)
    _check_titles(results, found, header.interview)
    _check_order(results)
    if found.is_ledger and at.night is None:
        found.nights = _ledger_night(results, found)
    else:
        found.nights = [*_nights(results)]
    used = [*vars(at).values(), *at.rebuys]
    if unused := [header.titles[each] for each in header.holding(bool) if each not in used]:
        names = listing(map(Typed, unused), ",")
        found.left_out.append(Message("Columns that are not used: {names}", names=names))
    found.signs = reader.signs
    return found
