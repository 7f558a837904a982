"""What a game lets players do about their own chips, from their seats. None of it is an action."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, NamedTuple

from engines.actions import Action, Purchase
from engines.fields import Questions
from engines.hand import HandT
from engines.players import Player
from engines.prompts import Prompt
from engines.words import Words


class TopUp(NamedTuple):
    """The usual rebuy, which a player may ask the table for."""

    purchase: Purchase
    price: int
    needed: bool  # They have no chips.
    ready: bool = True  # If not, the table is asked once the hand is over.
    doubt: Words | None = None  # What the host must be told before a yes counts.


class Counting(NamedTuple, Generic[HandT]):
    """For a game in which live players count their own chips."""

    ask: Callable[[HandT, Player], Questions[int]]
    chips: Callable[[HandT, int], Words]
    result: Callable[[HandT, Player, int], Words]
    # Those of the table's prompts that ask for counts, with these filled in.
    filled_in: Callable[[HandT, Mapping[Player, int]], Iterable[Prompt[Action]]]


@dataclass(frozen=True, kw_only=True)
class OwnChips(Generic[HandT]):
    # Rises with each purchase. What a player has sent holds only while it stays the same.
    bought: Callable[[HandT, Player], int]
    top_up: Callable[[HandT, Player], TopUp | None]
    counting: Counting[HandT] | None = None
