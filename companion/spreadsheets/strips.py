"""Which rows and columns of a cross table hold results, as its sums tell."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import NamedTuple

from companion.log.names import name_key
from companion.spreadsheets import headings
from companion.spreadsheets.findings import adds_up
from companion.spreadsheets.grids import Cell
from engines.words import Words


class Strip(NamedTuple):
    """A row or a column."""

    at: int
    label: Cell
    where: Words


_Amounts = dict[int, Decimal]  # One player's, by the index of the night's row or column.
_Reader = Callable[[Strip, Strip], Decimal | None]


def _balanced(players: Sequence[_Amounts]) -> int:
    nights: dict[int, list[Decimal]] = {}
    for amounts in players:
        for night, amount in amounts.items():
            nights.setdefault(night, []).append(amount)
    return sum(len(each) > 1 and adds_up(each) for each in nights.values())


def results_by_player(
    named: Sequence[Strip], nights: Sequence[Strip], read: _Reader
) -> dict[Strip, _Amounts]:
    """Without a name's second line, such as a running total, or lines such as the stakes."""
    won: dict[Strip, _Amounts] = {}
    first: dict[str, _Amounts] = {}
    for who in named:
        amounts = {it.at: amount for it in nights if (amount := read(who, it)) is not None}
        earlier = first.setdefault(name_key(str(who.label)), amounts)
        if earlier is amounts or earlier.keys().isdisjoint(amounts):
            won[who] = amounts
    # Whatever it is called, a line is no player if it never loses and spoils the sums.
    played = len({night for amounts in won.values() for night in amounts})
    suspects = [
        who for who, its in won.items() if 2 * len(its) > played and min(its.values()) >= 0
    ][:5]
    choices = [[], *([who] for who in suspects), suspects]
    out = max(choices, key=lambda out: _balanced([won[who] for who in won if who not in out]))
    return {who: amounts for who, amounts in won.items() if who not in out}


def missed_players(
    won: dict[Strip, _Amounts], lines: Sequence[Strip], nights: Sequence[Strip], read: _Reader
) -> dict[Strip, _Amounts]:
    """Lines with a heading's word for a name, such as Kitty, that make more nights add up."""
    losing = {}
    for line in lines:
        if headings.role(line.label) not in (None, "total", "net"):
            amounts = {it.at: amount for it in nights if (amount := read(line, it)) is not None}
            if min(amounts.values(), default=0) < 0:
                losing[line] = amounts
    choices = [{}, *({line: losing[line]} for line in [*losing][:5]), losing]
    return max(choices, key=lambda more: _balanced([*won.values(), *more.values()]))


def zeros_are_absences(won: dict[Strip, _Amounts]) -> bool:
    amounts = [amount for its in won.values() for amount in its.values()]
    is_full = len({len(its) for its in won.values() if its}) == 1
    return is_full and 5 * amounts.count(Decimal()) > len(amounts) > 12


def own_totals(
    won: dict[Strip, _Amounts], others: Sequence[Strip], read: _Reader
) -> dict[Strip, Decimal]:
    lines = [each for each in others if headings.role(each.label) in ("total", "net", "won")]
    found = [
        {who: total for who in won if (total := read(who, line)) is not None} for line in lines
    ]
    if len(found) > 1:  # Some may be of a part, or in big blinds.
        found = [totals for totals in found if _are_sums_of(won, totals)]
    return found[0] if found else {}


def _are_sums_of(won: dict[Strip, _Amounts], totals: dict[Strip, Decimal]) -> bool:
    """For most players. The totals may be in dollars, and the nights in cents."""
    agreeing = (
        any(adds_up([-total * scale, *won[who].values()]) for scale in (1, 100))
        for who, total in totals.items()
        if total
    )
    return 2 * sum(agreeing) > len(totals)


def add_named_nights(
    won: dict[Strip, _Amounts],
    others: Sequence[Strip],
    totals: dict[Strip, Decimal],
    read: _Reader,
) -> list[Strip]:
    """Lines such as "Christmas" are nights too, if the sheet's own totals count them."""
    lines = {}
    for line in others if totals else ():
        amounts = {who: amount for who in won if (amount := read(who, line)) is not None}
        if not headings.role(line.label) and min(amounts.values(), default=0) < 0:
            lines[line] = amounts

    def agreeing(extra: Sequence[dict[Strip, Decimal]]) -> int:
        return sum(
            adds_up([-total, *won[who].values(), *(it[who] for it in extra if who in it)])
            for who, total in totals.items()
        )

    if agreeing([*lines.values()]) <= agreeing([]):
        return []
    for line, amounts in lines.items():
        for who, amount in amounts.items():
            won[who][line.at] = amount
    return [*lines]
