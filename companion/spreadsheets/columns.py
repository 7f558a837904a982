"""Which column is which, in a sheet that has a row for each result."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from companion.log.names import name_key
from companion.spreadsheets import dates, figures, headings
from companion.spreadsheets.grids import Cell, Grid, unusable
from companion.spreadsheets.questions import Interview, Query, Unanswered
from engines.words import Message, Typed, Words, listing

_QUESTIONS = {
    "player": Message("Which column has the players?"),
    "date": Message("Which column has the dates?"),
    "net": Message("Which column has what each won or lost?"),
}
NAMED = tuple(_QUESTIONS)  # The roles whose column can be named in an answer.


def mostly_dates(cells: list[Cell]) -> bool:
    return 2 * sum(dates.written(cell) is not None for cell in cells) > len(cells)


def plainly_dates(cells: list[Cell]) -> bool:
    """With no heading to say so, 12.05 and 45000 are amounts."""
    return mostly_dates(cells) and not figures.mostly_figures(cells)


def mostly_text(cells: list[Cell]) -> bool:
    return bool(cells) and not figures.mostly_figures(cells) and not mostly_dates(cells)


@dataclass(frozen=True)
class Header:
    """A row of a grid, taken as its headings."""

    grid: Grid
    at: int
    interview: Interview

    @cached_property
    def titles(self) -> list[str]:
        row = self.grid.rows[self.at]
        return [str(cell) or self.grid.letter(at) for at, cell in enumerate(row)]

    @cached_property
    def roles(self) -> list[str | None]:
        return [headings.role(cell) for cell in self.grid.rows[self.at]]

    def under(self, column: int) -> list[Cell]:
        return self.grid.column(column, self.at)

    def holding(self, fits: Callable[[list[Cell]], bool]) -> list[int]:
        return [at for at in range(len(self.titles)) if fits(self.under(at))]

    def having(self, role: str, fits: Callable[[list[Cell]], bool] = bool) -> list[int]:
        """The likeliest first."""
        found = (at for at, its in enumerate(self.roles) if its == role and fits(self.under(at)))
        return sorted(found, key=lambda at: (at > self._edge, headings.rank(self.titles[at])))

    @cached_property
    def _edge(self) -> int:
        """Beyond an empty column there may be another table, such as the standings."""
        filled = [at for at, cell in enumerate(self.grid.rows[self.at]) if cell != ""]
        empty = (at for at in range(filled[:2][-1], filled[-1]) if not self.under(at))
        return next((at for at in empty if at not in filled), filled[-1])

    def first(self, role: str, fits: Callable[[list[Cell]], bool] = bool) -> int | None:
        return next(iter(self.having(role, fits)), None)

    def answered(self, role: str) -> int | None:
        wanted = name_key(self.interview.answers.get(role, ""))
        return next((at for at, it in enumerate(self.titles) if name_key(it) == wanted), None)

    def query(self, role: str, among: list[int]) -> Query:
        ways: dict[str, Words] = {self.titles[at]: Typed(self.titles[at]) for at in among[:30]}
        every = listing(Typed(self.titles[at]) for at in self.holding(bool)[:30])
        about = Message("{file} has {columns}.", file=self.grid.title, columns=every)
        return Query(role, _QUESTIONS[role], ways, (f"--{role} COL",), about)


@dataclass(frozen=True)
class ResultColumns:
    player: int
    date: int | None
    net: int | None
    paid_in: int | None
    paid_out: int | None
    rebuys: list[int]
    night: int | None
    group: int | None
    player_id: int | None
    kind: int | None  # Says whether the row's amount was paid in or out.


def _either(*columns: int | None) -> int | None:
    return next((at for at in columns if at is not None), None)


def _has_losses(cells: list[Cell]) -> bool:
    return any(each.digits.startswith("-") for each in map(figures.written, cells) if each)


def player_column(header: Header) -> int | None:
    return _either(header.answered("player"), header.first("player", mostly_text))


def _kind_column(header: Header) -> int | None:
    def are_kinds(cells: list[Cell]) -> bool:
        return {"in", "out"} <= {headings.role(cell) for cell in cells[:100]}

    return next(iter(header.holding(are_kinds)), None)


def _money_columns(header: Header) -> tuple[int | None, int | None, int | None]:
    """The net, what was paid in, and what was paid out. The last two come as a pair."""
    if (named := header.answered("net")) is not None:
        return named, None, None
    are_figures = figures.mostly_figures
    net = _either(*(header.first(role, _has_losses) for role in ("net", "won")))
    is_net = _has_losses if _kind_column(header) is None else are_figures
    vague = _either(*(header.first(role, is_net) for role in ("amount", "total")))
    lost = header.first("lost", are_figures) if net is None and vague is None else None
    paid_in = _either(header.first("in", are_figures), lost)
    paid_out = _either(*(header.first(role, are_figures) for role in ("out", "won", "net")))
    if paid_in is not None and paid_out is not None and paid_out != net:
        return net, paid_in, paid_out
    return _either(net, header.first("net", are_figures), vague), None, None


def is_known(header: Header) -> bool:
    """Whether the headings say where the players and their money are."""
    return player_column(header) is not None and _money_columns(header) != (None, None, None)


def _date_column(header: Header, player: int) -> int | None:
    named = _either(header.answered("date"), header.first("date", mostly_dates))
    if named is not None:
        return named
    # Stakes of 1/2 look like a date, and so may a note, which seldom is beside the first player.
    below = header.grid.rows[header.at + 1 :]
    top = below[: next((at for at, row in enumerate(below) if row[player] != ""), 0) + 1]
    found = [at for at in header.holding(plainly_dates) if header.roles[at] != "other"]
    found = [at for at in found if at != player and any(row[at] != "" for row in top)]
    if len(found) > 1:
        raise Unanswered(header.query("date", found))
    return found[0] if found else header.first("date")


def _rebuy_columns(header: Header, paid_in: int) -> list[int]:
    """Those that are only like rebuys, as Rebuy Total is, count where there are no others."""
    found = header.having("rebuy", figures.mostly_figures)
    found += [at for at, it in enumerate(header.titles) if it == header.titles[paid_in]][1:]
    return [at for at in found if headings.rank(header.titles[at]) < headings.LOOSE] or found[:1]


def result_columns(header: Header) -> ResultColumns:
    """Asks for those that the headings do not give."""
    texts, amounts = header.holding(mostly_text), header.holding(figures.mostly_figures)
    player, (net, paid_in, paid_out) = player_column(header), _money_columns(header)
    if (player is None and not texts) or not amounts:
        raise unusable(Message("It has no table of players and amounts."))
    if player is None:
        raise Unanswered(header.query("player", texts))
    if net is None and paid_in is None:
        raise Unanswered(header.query("net", amounts))
    date = _date_column(header, player)
    for role, at, others in (
        ("player", player, texts),
        ("date", date, header.holding(plainly_dates)),
        ("net", net, amounts),
    ):
        if at is not None:
            query = header.query(role, sorted({at, *others}))
            header.interview.columns.setdefault(role, (query, header.titles[at]))
    night = next((at for at in header.having("night") if at != date), None)
    rebuys = _rebuy_columns(header, paid_in) if net is None and paid_in is not None else []
    group, player_id = header.first("group"), header.first("id")
    kind = _kind_column(header)
    return ResultColumns(
        player, date, net, paid_in, paid_out, rebuys, night, group, player_id, kind
    )
