"""Several players' chips as they are counted: as totals, or one stack at a time by colour."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from companion.present.count_pad import CountPad
from engines.colours import by_colour, total
from engines.fields import Counts, Review
from engines.words import Message


@dataclass(frozen=True)
class StackPad:
    totals: CountPad
    stacks: Mapping[Hashable, CountPad] = field(default_factory=dict)  # As typed, by row.
    in_colours: bool = False  # The selected row is being counted by colour.

    def keeping(self, earlier: "StackPad") -> "StackPad":
        """A stack's numbers are kept for as long as its row shows their total."""
        totals = self.totals.keeping(earlier.totals)
        colours = totals.field.colours
        stacks = {
            key: stack
            for key, stack in earlier.stacks.items()
            if colours == earlier.totals.field.colours
            and earlier._total(stack) in (None, totals.answer.get(key))
        }
        same_row = totals.row.key == earlier.totals.row.key
        return StackPad(totals, stacks, earlier.in_colours and same_row)

    def put_down(self, *, answered: bool) -> "StackPad":
        return replace(self, totals=self.totals.put_down(answered=answered))

    @property
    def stack(self) -> CountPad:
        """The selected row's numbers, one for each colour."""
        asked, row = self.totals.field, self.totals.row

        def review(chips: int) -> Review[str]:
            counts = self.totals.answer | {row.key: chips}
            results = asked.review(counts).results if asked.review else {}
            return Review(asked.shown(chips), result=results.get(row.key))

        question = Message("{who}'s chips", who=row.label)
        colours: Counts[Any] = by_colour(asked.colours or {}, question, review, money=asked.money)
        fresh = CountPad.of(colours, 0)
        return fresh.keeping(self.stacks[row.key]) if row.key in self.stacks else fresh

    @property
    def at_last_colour(self) -> bool:
        return self.stack.at == len(self.stack.numbers) - 1

    def _total(self, stack: CountPad) -> int | None:
        numbers = {str(colour): number for colour, number in stack.answer.items()}
        return total(self.totals.field.colours or {}, numbers) if numbers else None

    def with_stack(self, stack: CountPad) -> "StackPad":
        """Until a number is typed, the row keeps any total that it had."""
        totals, key = self.totals, self.totals.row.key
        if stack.answer or self.stack.answer:
            totals = totals.with_value(self._total(stack))
        return replace(self, totals=totals, stacks={**self.stacks, key: stack})

    def next_stack(self) -> "StackPad":
        """To a player who has no count yet, or else back to the totals."""
        if self.totals.complete or self.totals.row.key not in self.totals.answer:
            return replace(self, in_colours=False)
        return replace(self, totals=self.totals.next())
