"""Ranks, suits and cards: `"T"`, `"d"`, `"Td"`."""

from collections import Counter
from collections.abc import Iterable
from typing import NewType

from engines.refusal import Refusal

Rank = NewType("Rank", str)
Suit = NewType("Suit", str)
Card = NewType("Card", str)

RANKS = tuple(map(Rank, "A23456789TJQK"))
SUITS = tuple(map(Suit, "shdc"))
DECK = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)

PIPS = dict(zip("shdc", "♠♥♦♣", strict=True))
SUIT_NAMES = dict(zip("shdc", ("spades", "hearts", "diamonds", "clubs"), strict=True))
_RANK_NAMES = {"A": "Ace", "2": "Two", "3": "Three", "4": "Four", "5": "Five", "6": "Six"}
_RANK_NAMES |= {"7": "Seven", "8": "Eight", "9": "Nine", "T": "Ten"}
_RANK_NAMES |= {"J": "Jack", "Q": "Queen", "K": "King"}


def face(card: str) -> str:
    """A rank or a card as printed: `face("Td")` is "10♦"."""
    return card[0].replace("T", "10") + PIPS.get(card[1:], "")


def faces(cards: Iterable[str]) -> str:
    return " ".join(map(face, cards))


def rank_name(rank: str, count: int = 1) -> str:
    """`rank_name("6", 2)` is "Sixes"."""
    return _RANK_NAMES[rank] + ("" if count == 1 else "es" if rank == "6" else "s")


def card_name(card: str) -> str:
    """A rank or a card as spoken: `card_name("Td")` is "Ten of diamonds"."""
    return rank_name(card[0]) + (f" of {SUIT_NAMES[card[1]]}" if card[1:] else "")


def check_distinct(cards: Iterable[Card]) -> None:
    for card, times in Counter(cards).items():
        if times > 1:
            raise Refusal("impossible_card", f"The {face(card)} is there twice; a deck has one.")
