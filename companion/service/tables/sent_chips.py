"""The counts and the requests for a rebuy that seats have sent, as a table's settings keep them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engines.players import Player


@dataclass(frozen=True)
class Basis:
    """Where a player stood. Nothing is deleted when that changes, so an undo brings it back."""

    began: int  # Tells games apart.
    bought: int


@dataclass(frozen=True)
class SentCount:
    basis: Basis
    chips: int


@dataclass(frozen=True)
class AskedRebuy:
    """A yes is not stored: it is the purchase in the log."""

    basis: Basis
    request: str
    hand: int  # In which it was asked, or answered.
    turned_down: bool = False
    withdrawn: bool = False


@dataclass(frozen=True)
class SentChips:
    counts: Mapping[Player, SentCount] = field(default_factory=dict)
    rebuys: Mapping[Player, AskedRebuy] = field(default_factory=dict)  # The earliest first.
