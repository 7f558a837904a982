"""Ranking and naming three-card hands."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from itertools import combinations
from typing import NamedTuple

from engines.ak47.options import Options
from engines.ak47.variations import wild_ranks
from engines.board import Pictured, Victory
from engines.cards import DECK, SUIT_NAMES, Card, check_distinct, faces, rank_plural
from engines.refusal import Refusal
from engines.words import Message, Words, listing, side_by_side

_ORDER = "23456789TJQKA"
_ACE_LOW = [12, 1, 0]


class Kind(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    COLOR = 2
    SEQUENCE = 3
    PURE_SEQUENCE = 4
    TRAIL = 5


class Strength(NamedTuple):
    kind: Kind
    values: tuple[int, ...]


def natural(cards: Sequence[Card]) -> Strength:
    """The hand without wilds. With the Ace high, A-2-3 sorts between A-K-Q and K-Q-J."""
    values = sorted((_ORDER.index(card[0]) for card in cards), reverse=True)
    top, middle, bottom = values
    flush = len({card[1] for card in cards}) == 1
    if top == bottom:
        return Strength(Kind.TRAIL, tuple(values))
    if middle in (top, bottom):
        return Strength(Kind.PAIR, (middle, middle, top + bottom - middle))
    if top - bottom == 2 or values == _ACE_LOW:
        return Strength(Kind.PURE_SEQUENCE if flush else Kind.SEQUENCE, tuple(values))
    return Strength(Kind.COLOR if flush else Kind.HIGH_CARD, tuple(values))


def _plain(cards: Sequence[Card], options: Options) -> tuple[Card, ...]:
    """Those that are not wild."""
    wild: tuple[str, ...] = wild_ranks(options)
    if options.lowest_wild and not options.muflis:
        wild = (*wild, min((card[0] for card in cards), key=_ORDER.index))
    return tuple(sorted(card for card in cards if card[0] not in wild))


def _stand_ins(plain: tuple[Card, ...]) -> tuple[Card, ...]:
    """The best cards for the wilds to stand for, beside these plain ones."""
    if len(plain) == 3:
        return ()
    others = [card for card in DECK if card not in plain]
    if len(plain) == 2:
        return (max(others, key=lambda card: natural((*plain, card))),)
    rank = plain[0][0] if plain else "A"
    return tuple(card for card in others if card[0] == rank)[: 3 - len(plain)]


@cache
def _best_with_wilds(plain: tuple[Card, ...]) -> Strength:
    return natural((*plain, *_stand_ins(plain)))


def check(cards: Sequence[Card]) -> None:
    if len(cards) != 3:
        raise Refusal("bad_count", Message("A hand is three cards, not {count}.", count=len(cards)))
    check_distinct(cards)


def score(cards: Sequence[Card], options: Options) -> Strength:
    plain = _plain(cards, options)
    return natural(plain) if len(plain) == 3 else _best_with_wilds(plain)


def strength(cards: Sequence[Card], options: Options) -> tuple[int, ...]:
    """The greater wins."""
    kind, values = score(cards, options)
    if options.top_card_only and kind in (Kind.COLOR, Kind.HIGH_CARD):
        values = values[:1]
    if options.muflis:
        return tuple(-part for part in (kind, *values))
    return (kind, *values, len(_plain(cards, options)) if options.natural_wins else 0)


def _name(best: Strength, plain: tuple[Card, ...]) -> Message:
    ranks = [_ORDER[value] for value in best.values]
    if list(best.values) == _ACE_LOW:
        ranks = ["A", "2", "3"]
    run = faces(*ranks, between="-")
    match best.kind:
        case Kind.TRAIL:
            return Message("Trail of {ranks}", ranks=rank_plural(ranks[0]))
        case Kind.PURE_SEQUENCE:
            return Message("Pure sequence {run} of {suit}", run=run, suit=SUIT_NAMES[plain[0][1]])
        case Kind.SEQUENCE:
            return Message("Sequence {run}", run=run)
        case Kind.COLOR:
            return Message("Color {run} of {suit}", run=run, suit=SUIT_NAMES[plain[0][1]])
        case Kind.PAIR:
            pair, odd = rank_plural(ranks[0]), faces(ranks[2])
            return Message("Pair of {ranks} with {odd}", ranks=pair, odd=odd)
        case Kind.HIGH_CARD:
            return Message("High card {run}", run=run)


def describe(cards: Sequence[Card], options: Options) -> Words:
    """For example "Pure sequence 7-6-5 of hearts, the 4♣ as 7♥"."""
    plain = _plain(cards, options)
    stand_ins = _stand_ins(plain)
    best = natural((*plain, *stand_ins))
    suited = best.kind in (Kind.PURE_SEQUENCE, Kind.COLOR)
    wilds = [card for card in cards if card not in plain]
    shown = [card if suited else card[0] for card in stand_ins]
    uses = [
        Message("the {wild} as {card}", wild=faces(wild), card=faces(use))
        for wild, use in zip(wilds, shown, strict=True)
        if not wild.startswith(use)
    ]
    return side_by_side(_name(best, plain), listing(uses), between=", ")


def victory(cards: Sequence[Card], options: Options) -> Victory:
    plain = _plain(cards, options)
    shown = (Pictured(card, "plain" if card in plain else "marked") for card in cards)
    return Victory(tuple(shown), describe(cards, options))


def beats(cards: Sequence[Card], options: Options) -> tuple[int, int]:
    """How many of the hands that another player could hold this one beats, and out of how many."""
    own, others = strength(cards, options), [card for card in DECK if card not in cards]
    beaten = [strength(rival, options) < own for rival in combinations(others, 3)]
    return sum(beaten), len(beaten)
