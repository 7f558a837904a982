"""Tables, nights and names that hold no results, such as standings. Each can be wanted."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal

from companion.log.names import name_key
from companion.spreadsheets import headings
from companion.spreadsheets.findings import (
    NO_PLAYER,
    Findings,
    WrittenNight,
    adds_up,
    is_lopsided,
    summed,
)
from companion.spreadsheets.questions import NO, Interview
from engines.words import Message, Words, side_by_side

_FEWEST = 3  # Nights, or players. With fewer, figures can look so by chance.
_MOST_CHIPS = 8  # Colours.
_LOPSIDED = Message("Its wins are far from its losses, so it may not hold what was won and lost.")
_SAME_DATES = Message("It has only dates that another table has.")
_SURPLUS = Message("These figures are all wins, and the nights add up without them.")
_SUMS = Message("It only adds up the other nights.")


def _is_lopsided(found: Findings) -> bool:
    nights = [night.won.values() for night in found.nights]
    is_telling = len(nights) >= _FEWEST or [*map(len, nights)] == [1, 1]  # As two payments are.
    return is_telling and is_lopsided(nights)


def _claim(found: Findings) -> tuple[int, Decimal]:
    """Of two with the same dates, the one with larger figures has running totals, or chips."""
    return -len(found.days), sum(map(abs, found.amounts), Decimal())


def _why_not(found: Findings, days_taken: set[object], *, has_dates: bool) -> Words | None:
    if headings.says_payments(found.grid.worksheet):
        return Message("Its name says that it holds payments.")
    if not found.days and has_dates:
        return Message("It has no dates, so it may only add up the others.")
    if _is_lopsided(found):
        return _LOPSIDED
    return _SAME_DATES if len(found.days) > 1 and found.days <= days_taken else None


def _results(found: Findings) -> set[object]:
    return {
        (night.date and night.date[:3], frozenset(it for it in night.won.items() if it[1]))
        for night in found.nights
    }


def sift(tables: Sequence[Findings], interview: Interview) -> tuple[list[Findings], list[Words]]:
    """Of one file's tables, those to bring in, and a line for each of the others."""
    sound = [found for found in tables if not _is_lopsided(found)]
    has_dates, days_taken = any(found.days for found in tables), set[object]()
    has_others = any(found.days or not has_dates for found in sound)
    results_taken: set[object] = set()
    left_out: dict[Findings, Words] = {}
    for found in sorted(tables, key=_claim):
        why = _why_not(found, days_taken, has_dates=has_dates)
        # Running totals start with the other's first night. Other games of those days do not.
        may_be_games = why is _SAME_DATES and results_taken.isdisjoint(_results(found))
        waits = may_be_games or len(tables) == 1 or (why is _LOPSIDED and not has_others)
        if why is None or interview.wants(found.grid.name, why, None if waits else NO):
            days_taken |= found.days
            results_taken |= _results(found)
        else:
            left_out[found] = side_by_side(found.grid.title, found.row(found.header), why)
    return [found for found in tables if found not in left_out], [*left_out.values()]


def _surplus(night: WrittenNight) -> list[str]:
    """Its last names, if each wins a different amount, and it adds up without them."""
    names, amounts = [*night.won], [*night.won.values()]
    for first in range(len(amounts) - 1, 0, -1)[:_MOST_CHIPS]:
        if amounts[first] <= 0 or amounts[first] in amounts[first + 1 :]:
            break
        if adds_up(amounts[:first]):
            return names[first:]
    return []


def leave_out_legend(found: Findings, interview: Interview) -> None:
    """Such as the chips' values: names that only ever come after a night that is complete."""
    played = Counter(name for night in found.nights for name in night.won)
    runs = [*map(_surplus, found.nights)]
    surplus = Counter(name for run in runs for name in run)
    runs = [run for run in runs if all(surplus[name] == played[name] for name in run)]
    # One figure often equals a night's error by chance. Two can, so it waits for an answer.
    names = {name: None for run in runs for name in run if len(run) > 1 or played[name] > 1}
    if names and not interview.wants(", ".join(names), _SURPLUS, likely=None):
        for name in names:
            amounts = [night.won.pop(name) for night in found.nights if name in night.won]
            found.leave_out(NO_PLAYER, [name, *amounts])


def leave_out_standings(tables: Sequence[Findings], interview: Interview) -> None:
    """A night in which most players have the sum of all their other nights is none."""
    nights = [(found, night) for found in tables for night in found.nights]
    totals = summed((night for _, night in nights), name_key)
    on_day = Counter(night.date and night.date[:3] for _, night in nights)
    for found, night in nights if len(nights) >= _FEWEST else ():
        if len(found.nights) > 1 and night.date and on_day[night.date[:3]] == 1:
            continue  # It has a date of its own in a list of nights.
        won = night.won.items()
        agreeing = sum(adds_up([2 * it, -totals[name_key(name)]]) for name, it in won if it)
        is_sum = agreeing >= _FEWEST and 2 * agreeing > len(totals)
        if is_sum and not interview.wants(f"{found.grid.name}:sums", _SUMS):
            found.nights.remove(night)
            found.leave_out(_SUMS, (f"{name} {amount}" for name, amount in won))
