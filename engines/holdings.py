"""A game's chips apart from its history, so that another table can carry on with them."""

from dataclasses import dataclass

from engines.actions import Groups
from engines.players import Player
from engines.refusal import Refusal
from engines.words import Message


@dataclass(frozen=True)
class Entrants:
    """How a game stands that players pay to enter."""

    entries: dict[Player, int]
    ranking: Groups  # Those who are out, best first.
    takers: dict[Player, tuple[Player, ...]]  # Who took each bounty on a player.


@dataclass(frozen=True)
class Holdings:
    bought: dict[Player, int]  # In seat order.
    held: dict[Player, int]  # With real chips, only what was counted on going home is known.
    out: tuple[Player, ...] = ()  # Cashed out, in that order.
    entrants: Entrants | None = None  # With these, `bought` is money.


def mismatch() -> Refusal:
    return Refusal(
        "bad_count", Message("The chips that are held do not fit those that were bought.")
    )
