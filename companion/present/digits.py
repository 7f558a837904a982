"""A number as it is typed on our own pad.

>>> typed = Digits(decimals=2).press("1").press("2").press(POINT).press("5")
>>> typed.value, typed.written("es")
(1250, '12,5')
>>> typed.press(ERASE).press(ERASE).value
1200
>>> typed.press(PLUS).press("3").value
1550
"""

from dataclasses import dataclass, replace
from typing import Any

from babel import numbers

from companion.money.currency import decimal_mark
from engines.fields import MOST, Amount, Counts

POINT, PLUS, ERASE, SIGN = ".", "+", "erase", "sign"


@dataclass(frozen=True)
class Digits:
    decimals: int = 0
    typed: str = ""  # A number, or the sum so far, `PLUS` and the number that is being added.
    negative: bool = False
    offered: bool = False  # It was there already, so the first digit replaces it.

    @classmethod
    def of(cls, value: int | None, decimals: int) -> "Digits":
        if value is None:
            return cls(decimals)
        whole, fraction = divmod(abs(value), 10**decimals)
        typed = f"{whole}{POINT}{fraction:0{decimals}}" if fraction else str(whole)
        return cls(decimals, typed, negative=value < 0, offered=True)

    @property
    def value(self) -> int | None:
        """In the smallest unit; None while nothing is typed."""
        if not self.typed:
            return None
        terms = (term.partition(POINT) for term in self.typed.split(PLUS) if term)
        size = sum(int(whole + fraction.ljust(self.decimals, "0")) for whole, _, fraction in terms)
        return -size if self.negative else size

    def press(self, button: str) -> "Digits":
        """A digit, "00", `POINT`, `PLUS`, `ERASE` or `SIGN`. What does not fit changes nothing."""
        if button == SIGN:
            return replace(self, negative=not self.negative)
        if button == ERASE:
            negative = self.negative and bool(self.typed)
            return Digits(self.decimals, self.typed[:-1], negative)
        if button == PLUS:
            so_far = Digits.of(self.value, self.decimals).typed
            return Digits(self.decimals, so_far + PLUS, self.negative) if so_far else self
        so_far, plus, typed = ("" if self.offered else self.typed).rpartition(PLUS)
        for character in button:
            typed = self._with(typed, character)
        pressed = Digits(self.decimals, so_far + plus + typed, self.negative)
        return pressed if abs(pressed.value or 0) <= MOST else self

    def _with(self, typed: str, character: str) -> str:
        _, point, fraction = typed.partition(POINT)
        if character == POINT:
            return typed if point or not self.decimals else (typed or "0") + POINT
        if point and len(fraction) == self.decimals:
            return typed
        return character if typed == "0" else typed + character

    def written(self, locale: str) -> str:
        """Exactly what was typed, with the viewer's separators."""
        terms = (_written(term, locale) for term in self.typed.split(PLUS))
        return ("−" if self.negative else "") + PLUS.join(terms)


def _written(term: str, locale: str) -> str:
    whole, point, fraction = term.partition(POINT)
    grouped = numbers.format_decimal(int(whole), locale=locale) if whole else ""
    return grouped + (decimal_mark(locale) if point else "") + fraction


def beside_the_digits(field: Amount | Counts[Any], decimals: int) -> list[str]:
    """The pad's other buttons. Where a number may be negative, a sum would be misread."""
    rows = field.rows if isinstance(field, Counts) else ()
    lows = [field.low] if isinstance(field, Amount) else [row.low for row in rows]
    adding = [] if any(low < 0 for low in lows) else [PLUS]
    if decimals:
        return [*adding, POINT]
    is_few_chips = any(row.chip and row.high < MOST for row in rows)  # Never round hundreds.
    return adding if is_few_chips else [*adding, "00"]
