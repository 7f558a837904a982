"""What a game shows, for any screen to draw without knowing the game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from engines.cards import faces
from engines.players import Player
from engines.words import NOTHING, Told, Words

FACE_DOWN, JOKER = "back", "joker"


class Pictured(NamedTuple):
    """A card to draw: a card such as "Td", a bare rank, `FACE_DOWN` or `JOKER`."""

    card: str
    look: Literal["plain", "spent", "marked"] = "plain"  # Greyed, or ringed as a wild card is.
    caption: Words | None = None  # Such as its value, or whom it touches.


class Meter(NamedTuple):
    """`filled` out of `size`, which it may pass."""

    filled: int
    size: int


@dataclass(frozen=True)
class Seat:
    value: Words = NOTHING
    note: Words = NOTHING
    cards: tuple[Pictured, ...] = ()
    meter: Meter | None = None
    coming: tuple[str, ...] = ()  # The ranks that its player must name, the next first.

    @property
    def coming_faces(self) -> Words:
        return faces(*self.coming)


class Victory(NamedTuple):
    """The cards that won, and what they make."""

    cards: tuple[Pictured, ...]
    words: Words


@dataclass(frozen=True, kw_only=True)
class Board:
    """`label`, `value` and `note` are the one fact that matters, in the middle of the table."""

    terms: Words
    headline: Words  # Who is due, and to do what.
    label: Words = NOTHING
    value: Words = NOTHING
    note: Words = NOTHING
    seats: Mapping[Player, Seat]
    holding: Words | None = None  # The caption of the seats' values, such as "Put in".
    notices: tuple[Words, ...] = ()
    parting: Words | None = None  # What ending the game now would do.
    cards: tuple[Pictured, ...] = ()
    cards_are_value: bool = False  # They are drawn large, in the place of `value`.
    pot: int = 0  # How many chips to draw: the pot, in its game's smallest bets.
    meter: Meter | None = None
    empty_places: tuple[tuple[Words, Seat], ...] = ()  # Places without a player, by name.
    spoken: Words | None = None  # A few words to say aloud when the turn passes.
    # Shown when that player's seat is tapped.
    for_seats: Mapping[Player, tuple[Words, tuple[Pictured, ...]]] | None = None


class CribRow(NamedTuple):
    title: Words
    detail: Words | None = None
    cards: tuple[Pictured, ...] = ()


class CribPart(NamedTuple):
    heading: Words
    rows: tuple[CribRow, ...]


class Crib(NamedTuple):
    """A game on one screen, with this table's stakes and options."""

    terms: Words
    parts: tuple[CribPart, ...]


class Reminder(NamedTuple):
    """A game's special cards and limits, shown while it is played with real chips."""

    label: Words
    cards: tuple[Pictured, ...]
    notices: tuple[Words, ...] = ()
    value: Words = NOTHING  # In large print, where there are no cards to say it.


class Verdict(NamedTuple):
    """A showdown judged away from any hand."""

    headline: Words
    victory: Victory | None
    story: tuple[Told, ...]


def pictured(*cards: str) -> tuple[Pictured, ...]:
    return tuple(Pictured(card) for card in cards)
