"""How each game's buttons are arranged, where the default is not good enough."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import ceil

from engines.ak47 import options as ak47
from engines.cheat import options as cheat
from engines.chips import options as chips
from engines.felduz import options as felduz
from engines.prompts import Place
from engines.suntzu import options as suntzu
from engines.suntzu import powers
from engines.tournament import options as tournament
from engines.words import Message, Words

BETS: tuple[Place, ...] = ("fold", "free", "call", "raise")
_BETS_WITH_NO_CHECK: tuple[Place, ...] = ("fold", "call", "raise")
_CARDS_IN_A_ROW = 4
_CHOICES_IN_A_ROW = 5  # On the narrowest phone.
_POKER_BETS: dict[Place, Words] = {
    "fold": Message("Fold"),
    "free": Message("Check"),
    "call": Message("Call"),
    "raise": Message("Raise"),
}


@dataclass(frozen=True)
class Arrangement:
    rows: int = 2  # Room is kept for so many rows of buttons, so that the seats stay put.
    bets: tuple[Place, ...] = BETS  # The places in the row of bets, from the left.
    greyed: Mapping[Place, Words] = field(default_factory=dict)  # For a place with no move.
    card_buttons: tuple[str, ...] = ()  # Drawn as cards. Each keeps its place when it is spent.
    judge_button: bool = False  # "Judge a showdown" is in sight, and not only in the menu.
    race: bool = False  # Each player has a lane to a total, in place of a seat at the oval.
    player_list: bool = False  # In place of the oval, with each prompt whose place is "row".


def _rows_for(choices: int) -> int:
    return ceil(choices / _CHOICES_IN_A_ROW)


def arrangement_for(options: object) -> Arrangement:
    """A game is known by the type of its options."""
    match options:
        case ak47.Options():
            return Arrangement(bets=_BETS_WITH_NO_CHECK)
        case cheat.Options(in_rounds=True, counts=True):  # A leader has ranks, and no side row.
            return Arrangement(
                rows=max(_rows_for(len(options.ranks)), 1 + _rows_for(options.largest_play))
            )
        case cheat.Options(opens_with_any=True):  # Every rank has a button.
            return Arrangement(rows=1 + _rows_for(len(options.ranks)))
        case cheat.Options(counts=False):  # One large Next, or the ranks to choose from.
            return Arrangement(rows=1 if options.step else 2)
        case cheat.Options():  # Every count has a button.
            return Arrangement(rows=1 + _rows_for(options.largest_play))
        case chips.Options(playing="ak47" | "suntzu"):  # A row for passing the deal on.
            return Arrangement(judge_button=True)
        case chips.Options():  # It has no moves, so the felt gets the room.
            return Arrangement(rows=1, judge_button=True)
        case felduz.Options():  # Two rows of ranks to draw.
            return Arrangement(rows=3, bets=_BETS_WITH_NO_CHECK, race=True)
        case suntzu.Options():  # Each power has a place of its own above the bets.
            cards = tuple(powers.playable(options))
            rows = 2 if len(cards) <= _CARDS_IN_A_ROW else 3
            return Arrangement(rows=rows, greyed=_POKER_BETS, card_buttons=cards)
        case tournament.Options():
            return Arrangement(rows=1, player_list=True)
        case _:
            return Arrangement()
