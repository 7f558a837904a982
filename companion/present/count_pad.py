"""Several numbers as they are typed, one row at a time.

>>> from engines.fields import Count
>>> from engines.words import NOTHING
>>> rows = (Count("a", NOTHING, 0, 99), Count("b", NOTHING, 0, 99))
>>> CountPad.of(Counts("chips", NOTHING, rows), 0).press("7").next().press("4").answer
{'a': 7, 'b': 4}
"""

from collections.abc import Hashable
from dataclasses import dataclass, replace

from companion.present.digits import Digits
from engines.fields import Count, Counts


def _unsent(field: Counts[Hashable]) -> list[Count[Hashable]]:
    return [replace(row, sent=None) for row in field.rows]


def _still_holds(number: Digits, was: Count[Hashable], row: Count[Hashable]) -> bool:
    is_by_hand = number.value != was.sent or (was.sent is not None and not number.offered)
    return was == row or (is_by_hand and replace(was, sent=row.sent) == row)


@dataclass(frozen=True)
class CountPad:
    field: Counts[Hashable]
    numbers: tuple[Digits, ...]  # One for each row.
    at: int = 0

    @classmethod
    def of(cls, field: Counts[Hashable], decimals: int) -> "CountPad":
        """It opens on the first row that must be typed, or else on the first row."""
        numbers = tuple(Digits.of(row.offered, decimals) for row in field.rows)
        empty = (at for at, row in enumerate(field.rows) if row.offered is None)
        return cls(field, numbers, next(empty, 0))

    def keeping(self, earlier: "CountPad") -> "CountPad":
        """With what was typed before, in the rows that the table has not changed since."""
        if earlier.field == self.field:
            return replace(earlier, field=self.field)
        typed = list(zip(earlier.field.rows, earlier.numbers, strict=True))
        numbers = tuple(
            next((number for was, number in typed if _still_holds(number, was, row)), fresh)
            for row, fresh in zip(self.field.rows, self.numbers, strict=True)
        )
        kept = replace(self, numbers=numbers, at=min(earlier.at, len(numbers) - 1))
        # A count that arrives must not interrupt the number that is being typed.
        return kept if _unsent(self.field) == _unsent(earlier.field) else kept.select(kept.at)

    def put_down(self, *, answered: bool) -> "CountPad":
        """A number that was left half typed is dropped. No later digit adds to any other."""
        number = self.numbers[self.at]
        if answered or number.offered:
            return self.select(self.at)
        return self._with(self.at, Digits.of(self.row.offered, number.decimals))

    @property
    def row(self) -> Count[Hashable]:
        return self.field.rows[self.at]

    @property
    def answer(self) -> dict[Hashable, int]:
        """The rows that have a number."""
        pairs = zip(self.field.rows, self.numbers, strict=True)
        return {row.key: number.value for row, number in pairs if number.value is not None}

    @property
    def complete(self) -> bool:
        return len(self.answer) >= (1 if self.field.blanks else len(self.numbers))

    @property
    def can_copy(self) -> bool:
        return bool(self.field.alike) and self.numbers[self.at].value is not None

    def press(self, button: str) -> "CountPad":
        return self._with(self.at, self.numbers[self.at].press(button))

    def with_value(self, value: int | None) -> "CountPad":
        return self._with(self.at, Digits.of(value, self.numbers[self.at].decimals))

    def select(self, at: int) -> "CountPad":
        """The next digit replaces that row's number."""
        offered = replace(self.numbers[at], offered=True)
        return replace(self._with(at, offered), at=at)

    def next(self) -> "CountPad":
        """To the next row that has no number, or else simply to the next."""
        if self.field.blanks:
            return self.select((self.at + 1) % len(self.numbers))
        if self.numbers[self.at].value is None:  # Or a double tap would pass a player by.
            return self
        count = len(self.numbers)
        later = [(self.at + step) % count for step in range(1, count)] or [self.at]
        return self.select(next((at for at in later if self.numbers[at].value is None), later[0]))

    def same_for_all(self) -> "CountPad":
        if not self.can_copy:
            return self
        copied = replace(self.numbers[self.at], offered=True)
        pairs = zip(self.field.rows, self.numbers, strict=True)
        numbers = tuple(copied if row.key in self.field.alike else own for row, own in pairs)
        return replace(self, numbers=numbers)

    def _with(self, at: int, number: Digits) -> "CountPad":
        return replace(self, numbers=(*self.numbers[:at], number, *self.numbers[at + 1 :]))
