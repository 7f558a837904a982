"""Pots, side pots, and dividing whole numbers fairly."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from engines.actions import Groups
from engines.hand import added, negated
from engines.players import Player
from engines.ranking import best, ranked
from engines.refusal import Refusal
from engines.words import Message, Words, listing

K = TypeVar("K")
RUNS = (Message("First run"), Message("Second run"))


def split(amount: int, among: Sequence[Player]) -> dict[Player, int]:
    """Equal parts, with the odd units one each to the first.

    >>> split(7, [Player(1), Player(2)])
    {Player(1): 4, Player(2): 3}
    """
    each, odd = divmod(amount, len(among))
    return {who: each + (place < odd) for place, who in enumerate(among)}


def largest_remainder(numerators: Mapping[K, int], denominator: int) -> dict[K, int]:
    """Round fractions whose sum is whole, and keep that sum. Ties go to the first.

    >>> largest_remainder({"a": 10, "b": 10, "c": 10}, 3)
    {'a': 4, 'b': 3, 'c': 3}
    """
    rounded = {key: value // denominator for key, value in numerators.items()}
    spare = sum(numerators.values()) // denominator - sum(rounded.values())
    for key in sorted(numerators, key=lambda key: -(numerators[key] % denominator))[:spare]:
        rounded[key] += 1
    return rounded


class Pot(NamedTuple):
    paid: Mapping[Player, int]
    eligible: tuple[Player, ...]

    @property
    def amount(self) -> int:
        return sum(self.paid.values())


def side_pots(
    paid: Mapping[Player, int],
    live: Sequence[Player],
    all_in: Collection[Player],
    dead: Mapping[Player, int],
) -> list[Pot]:
    """The main pot, which takes the `dead` money, and then each side pot."""
    pots: list[Pot] = []
    floor = 0
    for level in sorted({paid[who] for who in live if who in all_in} | {max(paid.values())}):
        layer = {who: min(amount, level) - floor for who, amount in paid.items() if amount > floor}
        eligible = tuple(who for who in live if who not in all_in or paid[who] >= level)
        pots.append(Pot(layer if pots else added(layer, dead), eligible))
        floor = level
    return pots


def halves(pot: Pot) -> tuple[Pot, Pot]:
    """For running it twice. The first has any odd unit.

    The second hands out odd units from the other end, so that two ties are as even as one.
    """
    second = largest_remainder(pot.paid, 2)
    return Pot(added(pot.paid, negated(second)), pot.eligible), Pot(second, pot.eligible[::-1])


@dataclass(frozen=True)
class Award:
    """Who won one pot. What `shares` leaves of it is carried to the next hand."""

    pot: Pot
    high: tuple[Player, ...]
    low: tuple[Player, ...]
    shares: Mapping[Player, int]
    run: int = 0  # 1 for the second half of a pot that was run twice.

    @property
    def carried(self) -> int:
        return self.pot.amount - sum(self.shares.values())


def pot_undecided(rivals: Sequence[Player]) -> Refusal:
    names = listing(rivals)
    message = Message("A side pot is still open: say who is best of {names}.", names=names)
    return Refusal("pot_undecided", message)


def award(pot: Pot, high: Groups, low: Groups = ()) -> Award:
    """Odd units follow the order of `pot.eligible`."""
    if len(pot.eligible) == 1:
        return Award(pot, pot.eligible, (), {pot.eligible[0]: pot.amount})
    highs = best((*high, tuple(ranked(low))), pot.eligible)
    if not highs:
        raise pot_undecided(pot.eligible)
    lows = best(low, pot.eligible)
    low_half = pot.amount // 2 if lows else 0
    shares = added(split(pot.amount - low_half, highs), split(low_half, lows) if lows else {})
    return Award(pot, highs, lows, shares)


def by_run(awards: Sequence[Award]) -> list[list[int]]:
    """Where each run's awards are, from the main pot on. Most hands have one run."""
    runs = sorted({each.run for each in awards})
    return [[at for at, each in enumerate(awards) if each.run == run] for run in runs]


def in_run(run: int, words: Words) -> Words:
    return Message("{heading}: {body}", heading=RUNS[run], body=words)


def pot_name(index: int, count: int) -> Message:
    if count == 1:
        return Message("Pot")
    if index == 0:
        return Message("Main pot")
    if count == 2:
        return Message("Side pot")
    return Message("Side pot {number}", number=index)
