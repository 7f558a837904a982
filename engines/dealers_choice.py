"""Dealer's choice: a game whose dealer may call another variation for any hand."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from engines.fields import Questions
from engines.players import Player
from engines.words import Message, Words

OptionsT = TypeVar("OptionsT")

CHANGE = Message("Dealer's choice")
WHICH_GAME = Message("Which game?")
MOST_KEPT = 12


@dataclass(frozen=True)
class Calling(Generic[OptionsT]):
    """What a game is told when its dealer is asked."""

    question: Words
    options: OptionsT  # As they stand.
    played: tuple[OptionsT, ...] = ()  # The last of each variation so far, the latest first.
    players: int = 2
    keeps_bets: bool = False  # The app does, so a variation that is new needs stakes.
    from_seat: bool = False  # A seat may not set them.


@dataclass(frozen=True, kw_only=True)
class DealersChoice(Generic[OptionsT]):
    ask: Callable[[Calling[OptionsT]], Questions[OptionsT]]
    title: Callable[[OptionsT], Words]  # Tells variations apart.
    # A variation's name in the record, for a game with real chips, and the way back from it.
    variation_of: Callable[[OptionsT], str]
    with_variation: Callable[[OptionsT, str], OptionsT]

    def after(self, played: tuple[OptionsT, ...], options: OptionsT) -> tuple[OptionsT, ...]:
        """What has been played, once a hand is dealt with these options."""
        if played and played[0] == options:
            return played
        title = self.title(options)
        return (options, *(each for each in played if self.title(each) != title))[:MOST_KEPT]


def which_game(dealer: Player) -> Message:
    return Message("{dealer} deals. Which game?", dealer=dealer)


def chooses(dealer: Player, title: Words) -> Message:
    return Message("{dealer} chooses {game}", dealer=dealer, game=title)
