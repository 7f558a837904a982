"""Which rows and columns of a cross table hold results, as its sums tell."""

from collections.abc import Callable, Collection, Sequence
from decimal import Decimal
from itertools import combinations
from typing import NamedTuple

from companion.log.names import name_key
from companion.spreadsheets import headings
from companion.spreadsheets.findings import adds_up, is_lopsided
from companion.spreadsheets.grids import Cell
from engines.words import Words

_MOST_TRIED = 5
_SUMS = ("total", "net", "won")


class Strip(NamedTuple):
    """A row or a column."""

    at: int
    label: Cell
    where: Words


_Amounts = dict[int, Decimal]  # One player's, by the index of the night's row or column.
_Figures = dict[Strip, Decimal]  # One night's, by player.
Results = dict[Strip, _Amounts]
Reader = Callable[[Strip, Strip], Decimal | None]


def _balanced(players: Sequence[_Amounts]) -> int:
    nights: dict[int, list[Decimal]] = {}
    for amounts in players:
        for night, amount in amounts.items():
            nights.setdefault(night, []).append(amount)
    return sum(len(each) > 1 and adds_up(each) for each in nights.values())


def _amounts(who: Strip, nights: Sequence[Strip], read: Reader) -> _Amounts:
    return {night.at: amount for night in nights if (amount := read(who, night)) is not None}


def _best(lines: Sequence[Strip], balanced: Callable[[Collection[Strip]], int]) -> list[Strip]:
    """The fewest of these lines with which most nights add up."""
    choices = (each for count in range(_MOST_TRIED + 1) for each in combinations(lines, count))
    return [*max(choices, key=balanced)]


def results_by_player(named: Sequence[Strip], nights: Sequence[Strip], read: Reader) -> Results:
    """Without a name's second line for the same nights, such as a running total."""
    won: Results = {}
    first: dict[str, _Amounts] = {}
    for who in named:
        amounts = _amounts(who, nights, read)
        earlier = first.setdefault(name_key(str(who.label)), amounts)
        if earlier is amounts or earlier.keys().isdisjoint(amounts):
            won[who] = amounts
    return won


def _is_their_sum(line: _Amounts, won: Results) -> bool:
    nights = {night for amounts in won.values() for night in amounts}
    return len(line) == len(nights) > 1 and all(
        adds_up([-2 * line[night], *(its[night] for its in won.values() if night in its)])
        for night in nights
    )


def false_players(won: Results) -> list[Strip]:
    """Whatever they are called: a last line that sums the others, and lines such as the stakes.

    Those spoil the sums, and either have one sign on most nights or repeat a name.
    """
    won = {who: amounts for who, amounts in won.items() if amounts}
    sums = [who for who in [*won][2:][-1:] if _is_their_sum(won[who], won)]
    played = len({night for amounts in won.values() for night in amounts})
    first = {name_key(str(who.label)): who for who in reversed(won)}.values()
    suspects = [
        who
        for who, its in won.items()
        if who not in first
        or (2 * len(its) > played and min(its.values()) * max(its.values()) >= 0)
    ]

    def balanced_without(out: Collection[Strip]) -> int:
        by_chance = any(who in first for who in out)  # One more night can add up so.
        return _balanced([won[who] for who in won if who not in out]) - by_chance

    return sums or _best(suspects[-_MOST_TRIED:], balanced_without)


def missed_players(
    won: Results, lines: Sequence[Strip], nights: Sequence[Strip], read: Reader
) -> Results:
    """Lines whose label does not read as a name, such as Kitty or 007, that mend the sums."""
    named = (it for it in lines if it.label != "" and headings.role(it.label) not in _SUMS)
    every = {line: _amounts(line, nights, read) for line in named}
    losing = [line for line, its in every.items() if min(its.values(), default=0) < 0]
    missed = _best(
        losing[:_MOST_TRIED], lambda more: _balanced([*won.values(), *map(every.__getitem__, more)])
    )
    return {line: every[line] for line in missed}


def zeros_are_absences(won: Results) -> bool:
    amounts = [amount for its in won.values() for amount in its.values()]
    is_full = len({len(its) for its in won.values() if its}) == 1
    return is_full and 5 * amounts.count(Decimal()) > len(amounts) > 12


def _night(won: Results, line: Strip, read: Reader) -> _Figures:
    return {who: amount for who in won if (amount := read(who, line)) is not None}


def own_totals(won: Results, others: Sequence[Strip], read: Reader) -> _Figures:
    lines = [each for each in others if headings.role(each.label) in _SUMS]
    found = [_night(won, line, read) for line in lines]
    if len(found) > 1:  # Some may be of a part, or in big blinds.
        found = [totals for totals in found if _are_sums_of(won, totals)]
    return found[0] if found else {}


def _are_sums_of(won: Results, totals: _Figures) -> bool:
    """For most players. The totals may be in dollars, and the nights in cents."""
    agreeing = (
        any(adds_up([-total * scale, *won[who].values()]) for scale in (1, 100))
        for who, total in totals.items()
        if total
    )
    return 2 * sum(agreeing) > len(totals)


def undated_nights(won: Results, others: Sequence[Strip], read: Reader) -> dict[Strip, _Figures]:
    """Lines such as "Christmas" that have no date, and whose figures could be a night's."""
    lines = {line: _night(won, line, read) for line in others if not headings.role(line.label)}
    return {
        line: its
        for line, its in lines.items()
        if any(its.values()) and not is_lopsided([its.values()]) and not _are_sums_of(won, its)
    }


def totals_met(won: Results, more: Collection[_Figures], totals: _Figures) -> int:
    """How many of the sheet's own totals are right if it has these nights too."""
    return sum(
        adds_up([-total, *won[who].values(), *(night[who] for night in more if who in night)])
        for who, total in totals.items()
    )
