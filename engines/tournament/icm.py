"""What chips are worth in prizes, by the Independent Chip Model."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from engines.players import Player
from engines.pots import largest_remainder

_CERTAIN = 10**30  # Chances are whole parts of this: far finer than any sum of money.


def icm(prizes: Sequence[int], chips: Mapping[Player, int]) -> dict[Player, int]:
    """Each place goes to one of those not yet placed, in proportion to their chips.

    pokerkit tries every order of finishing, of which twelve players have 479 million. Only who is
    placed so far matters, and there are 4,096 such sets.

    >>> icm([7000, 3000], {Player(1): 750, Player(2): 250})
    {Player(1): 6000, Player(2): 4000}
    """
    prizes, worth = prizes[: len(chips)], dict.fromkeys(chips, 0)
    chances = {frozenset(chips): _CERTAIN}  # That exactly these are not yet placed.
    for prize in prizes:
        later: dict[frozenset[Player], int] = defaultdict(int)
        for unplaced, chance in chances.items():
            in_play = sum(chips[who] for who in unplaced)
            for who in unplaced:
                takes_it = chance * chips[who] // in_play
                worth[who] += prize * takes_it
                later[unplaced - {who}] += takes_it
        chances = later
    total = sum(prizes)
    return largest_remainder({who: worth[who] * total for who in chips}, sum(worth.values()) or 1)
