"""Ranking and naming three-card hands."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from itertools import combinations
from typing import NamedTuple

from engines.cards import DECK, SUIT_NAMES, Card, check_distinct, face, rank_name
from engines.refusal import Refusal
from engines.words import listing

WILD = "AK47"
_ORDER = "23456789TJQKA"
_ACE_LOW = [12, 1, 0]


class Kind(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    COLOR = 2
    SEQUENCE = 3
    PURE_SEQUENCE = 4
    TRAIL = 5


class Score(NamedTuple):
    kind: Kind
    values: tuple[int, ...]


def natural(cards: Sequence[Card]) -> Score:
    """The hand as it lies, without wilds. A-2-3 sorts under A-K-Q and over K-Q-J by itself."""
    values = sorted((_ORDER.index(card[0]) for card in cards), reverse=True)
    top, middle, bottom = values
    flush = len({card[1] for card in cards}) == 1
    if top == bottom:
        return Score(Kind.TRAIL, tuple(values))
    if middle in (top, bottom):
        return Score(Kind.PAIR, (middle, middle, top + bottom - middle))
    if top - bottom == 2 or values == _ACE_LOW:
        return Score(Kind.PURE_SEQUENCE if flush else Kind.SEQUENCE, tuple(values))
    return Score(Kind.COLOR if flush else Kind.HIGH_CARD, tuple(values))


def _plain(cards: Sequence[Card]) -> tuple[Card, ...]:
    return tuple(sorted(card for card in cards if card[0] not in WILD))


def _stand_ins(plain: tuple[Card, ...]) -> tuple[Card, ...]:
    """What the wilds beside these plain cards had best be."""
    others = [card for card in DECK if card not in plain]
    if len(plain) == 2:
        return (max(others, key=lambda card: natural((*plain, card))),)
    rank = plain[0][0] if plain else "A"
    return tuple(card for card in others if card[0] == rank)[: 3 - len(plain)]


def _best(plain: tuple[Card, ...]) -> Score:
    return natural((*plain, *_stand_ins(plain)))


def check(cards: Sequence[Card]) -> None:
    if len(cards) != 3:
        raise Refusal("bad_count", f"A hand is three cards, not {len(cards)}.")
    check_distinct(cards)


def score(cards: Sequence[Card]) -> Score:
    return _best(_plain(cards))


def strength(cards: Sequence[Card], *, natural_wins: bool) -> tuple[Score, int]:
    return score(cards), len(_plain(cards)) if natural_wins else 0


def describe(cards: Sequence[Card]) -> str:
    """For example "Pure sequence 7-6-5 of hearts, the 4♣ as 7♥"."""
    plain = _plain(cards)
    stand_ins = _stand_ins(plain)
    kind, values = natural((*plain, *stand_ins))
    ranks = [_ORDER[value] for value in values]
    if list(values) == _ACE_LOW:
        ranks = ["A", "2", "3"]
    name = kind.name.replace("_", " ").capitalize()
    suited = kind in (Kind.PURE_SEQUENCE, Kind.COLOR)
    if kind in (Kind.TRAIL, Kind.PAIR):
        name += f" of {rank_name(ranks[0], 2)}" + f" with {face(ranks[2])}" * (kind == Kind.PAIR)
    else:
        name += " " + "-".join(map(face, ranks))
        name += f" of {SUIT_NAMES[plain[0][1]]}" if suited else ""
    wilds = [card for card in cards if card not in plain]
    shown = [card if suited else card[0] for card in stand_ins]
    uses = [
        f"the {face(wild)} as {face(use)}"
        for wild, use in zip(wilds, shown, strict=True)
        if not wild.startswith(use)
    ]
    return f"{name}, {listing(uses)}" if uses else name


@cache
def _every_hand() -> list[tuple[tuple[Card, ...], Score, int]]:
    best = cache(_best)
    return [(hand, best(_plain(hand)), len(_plain(hand))) for hand in combinations(DECK, 3)]


def beats(cards: Sequence[Card], *, natural_wins: bool) -> tuple[int, int]:
    """How many of the hands that another player could hold this one beats, and out of how many."""
    own, held = strength(cards, natural_wins=natural_wins), set(cards)
    rivals = [
        (rank, plain if natural_wins else 0)
        for hand, rank, plain in _every_hand()
        if held.isdisjoint(hand)
    ]
    return sum(rival < own for rival in rivals), len(rivals)
