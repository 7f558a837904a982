"""Every variation's ranking, over all 22,100 hands, against one that is slow and plain."""

from functools import cache
from itertools import combinations, product

import pytest

from engines.ak47 import hands
from engines.ak47.options import Options
from engines.cards import DECK, RANKS

HANDS = list(combinations(DECK, 3))
LOW_TO_HIGH = "23456789TJQKA"
RUNS = ["432", "543", "654", "765", "876", "987", "T98", "JT9", "QJT", "KQJ", "A32", "AKQ"]
HIGH_CARD, PAIR, COLOR, SEQUENCE, PURE_SEQUENCE, TRAIL = range(6)


def value(card):
    return LOW_TO_HIGH.index(card[0])


@cache
def as_dealt(cards):
    """The table of hands in the rules, line by line."""
    ranks = "".join(card[0] for card in sorted(cards, key=value, reverse=True))
    one_suit = cards[0][1] == cards[1][1] == cards[2][1]
    if len(set(ranks)) == 1:
        return TRAIL, value(ranks)
    if ranks in RUNS:
        return PURE_SEQUENCE if one_suit else SEQUENCE, RUNS.index(ranks)
    if len(set(ranks)) == 2:
        odd, pair = sorted(set(ranks), key=ranks.count)
        return PAIR, value(pair), value(odd)
    return COLOR if one_suit else HIGH_CARD, *map(value, ranks)


@cache
def best_beside(plain):
    """Tries each card of the deck for each wild."""
    tried = ({*plain, *others} for others in product(DECK, repeat=3 - len(plain)))
    return max(as_dealt(tuple(sorted(cards))) for cards in tried if len(cards) == 3)


def reference(cards, options):
    wild = set(options.wild)
    if options.lowest_wild:
        wild.add(min(cards, key=value)[0])
    plain = tuple(card for card in cards if options.muflis or card[0] not in wild)
    best = best_beside(plain)
    if options.top_card_only and best[0] in (COLOR, HIGH_CARD):
        best = best[:2]
    return best, len(plain) if options.natural_wins else 0


CALLS = {
    "AK47": {},
    "Plain": {"wild": ()},
    "Muflis": {"muflis": True, "lowest_wild": True},
    "Lowest joker": {"wild": (), "lowest_wild": True},
    "Lowest joker and AK47": {"lowest_wild": True},
    "Jokers 2 and J": {"wild": ("2", "J")},
}
STRICT = {"natural_wins": True, "top_card_only": True}
VARIATIONS = {
    **CALLS,
    **{f"{name}, with both tie rules": call | STRICT for name, call in CALLS.items()},
    **{f"Joker {rank}": {"wild": (rank,)} for rank in RANKS},
}


@pytest.mark.parametrize("name", VARIATIONS)
def test_all_hands_are_in_the_order_of_the_reference(name):
    options = Options(fee=1, **VARIATIONS[name])
    pairs = {(reference(hand, options), hands.strength(hand, options)) for hand in HANDS}
    wanted, ours = zip(*sorted(pairs, reverse=options.muflis), strict=True)
    assert len(set(wanted)) == len(set(ours)) == len(pairs)  # The same hands are equal.
    assert list(ours) == sorted(ours)
