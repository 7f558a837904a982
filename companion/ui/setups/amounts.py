"""Stakes when their unit changes: the number that was in sight stays.

>>> from companion.money.currency import currency
>>> dollars, euros, yen = map(currency, ["USD", "EUR", "JPY"])
>>> same_figure(50, dollars, euros), same_figure(5, yen, dollars)
(50, 500)
"""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction

from companion.money.currency import POINTS, Currency
from companion.ui.setups.form import changed
from companion.ui.setups.rows import OptionsT
from engines.fields import MOST
from engines.levels import Level

# Where a tenth of the unit is too little to play for.
_WHOLE_UNITS = {POINTS: 1, "MXN": 2, "INR": 10, "RUB": 10, "ARS": 100, "CLP": 100, "COP": 500}


def small_change(money: Currency) -> int:
    """The amount that default stakes are built from."""
    unit: int = 10**money.decimals
    if money.code in _WHOLE_UNITS:
        return _WHOLE_UNITS[money.code] * unit
    return max(unit // 10, 10)


def scaled(amount: int, by: Fraction) -> int:
    """To the nearest unit. A stake never rounds away to nothing."""
    return min(max(round(amount * by), 1), MOST) if amount else 0


def same_figure(amount: int, old: Currency, new: Currency) -> int:
    return scaled(amount, Fraction(10**new.decimals, 10**old.decimals))


def amounts_in(options: object, names: Iterable[str]) -> Iterator[int]:
    for name in names:
        match getattr(options, name):
            case int(amount):
                yield amount
            case (Level(), *_) as levels:
                yield from (each for level in levels for each in (*level.blinds, level.ante))
            case tuple(amounts):
                yield from amounts
            case dict(by_player):
                yield from by_player.values()


def converted(options: OptionsT, names: Iterable[str], convert: Callable[[int], int]) -> OptionsT:
    values: dict[str, object] = {}
    for name in names:
        match getattr(options, name):
            case int(amount):
                values[name] = convert(amount)
            case (Level(), *_) as levels:
                values[name] = tuple(
                    Level(it.minutes, tuple(map(convert, it.blinds)), convert(it.ante))
                    for it in levels
                )
            case tuple(amounts):
                values[name] = tuple(map(convert, amounts))
            case dict(by_player):
                values[name] = {who: convert(amount) for who, amount in by_player.items()}
    return changed(options, **values)
