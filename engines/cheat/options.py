"""What a table can choose about Cheat."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from engines.cards import RANKS, Rank
from engines.refusal import Refusal, check_option
from engines.words import Message

Sequence = Literal["ascending", "descending", "neighboring", "neighboring_or_same", "any", "rounds"]
STEPS: Mapping[Sequence, tuple[int, ...]] = {
    "ascending": (1,),
    "descending": (-1,),
    "neighboring": (-1, 1),
    "neighboring_or_same": (-1, 0, 1),
    "any": tuple(range(13)),
    "rounds": (0,),
}
_LEFT_OUT = {52: "", 40: "89T", 36: "2345"}  # The ranks that each pack lacks.


@dataclass(frozen=True)
class Options:
    stake: int = 0
    decks: int = 1
    sequence: Sequence = "ascending"
    counts: bool = True
    pack: int = 52
    jokers: int = 0

    def __post_init__(self) -> None:
        check_option(Message("The number of decks"), self.decks, 1, 2)
        check_option(Message("The number of jokers"), self.jokers, 0, 2)
        if self.pack not in _LEFT_OUT:
            message = Message("A deck has 52, 40 or 36 cards, not {count}.", count=self.pack)
            raise Refusal("bad_option", message)

    @cached_property
    def ranks(self) -> tuple[Rank, ...]:
        return tuple(rank for rank in RANKS if rank not in _LEFT_OUT[self.pack])

    @property
    def in_rounds(self) -> bool:
        return self.sequence == "rounds"

    @property
    def opens_with_any(self) -> bool:
        return self.sequence in ("any", "rounds")

    @property
    def deck(self) -> int:
        """How many cards are dealt."""
        return self.pack * self.decks + self.jokers

    @property
    def largest_play(self) -> int:
        return 4 * self.decks + self.jokers

    def moved_on(self, rank: Rank, steps: int) -> Rank:
        """
        >>> Options().moved_on(Rank("K"), 2), Options(pack=40).moved_on(Rank("J"), -1)
        ('2', '7')
        """
        return self.ranks[(self.ranks.index(rank) + steps) % len(self.ranks)]

    @property
    def step(self) -> int:
        """How far a fixed sequence moves with each play; 0 where the ranks to come are unknown."""
        steps = STEPS[self.sequence]
        return steps[0] if len(steps) == 1 else 0
