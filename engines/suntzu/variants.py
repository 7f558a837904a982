"""The ten kinds of poker."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

Name = Literal[
    "draw", "holdem", "omaha", "omaha8", "stud", "stud8", "razz", "lowball", "triple_draw", "custom"
]


class Street(NamedTuple):
    """A betting round, and what is done with the real cards before it."""

    name: str
    task: str


@dataclass(frozen=True)
class Variant:
    title: str
    streets: tuple[Street, ...]
    most_players: int
    hole: int
    board: int = 0
    high: str = "StandardHighHand"  # The pokerkit hand types that rank it.
    low: str = ""
    small_streets: int = 2  # In fixed limit, the rounds played at the small bet.
    draws: bool = False
    stud: bool = False


_DRAW = "Draw, starting with {first}"
_FIVE = Street("before the draw", "Deal five cards each")
_ONE_DRAW = (_FIVE, Street("after the draw", _DRAW))
_THREE_DRAWS = (_FIVE, *(Street(f"{nth} draw", _DRAW) for nth in ("first", "second", "last")))
_BOARD = tuple(Street(f"the {name}", f"Deal the {name}") for name in ("flop", "turn", "river"))
_HOLDEM = (Street("before the flop", "Deal two cards each"), *_BOARD)
_OMAHA = (Street("before the flop", "Deal four cards each"), *_BOARD)
_STUD = (
    Street("third street", "Deal two cards down and one up"),
    *(
        Street(f"{nth} street", f"Deal a {nth} card, face up")
        for nth in ("fourth", "fifth", "sixth")
    ),
    Street("seventh street", "Deal the last card, face down"),
)
_DEUCE = "StandardLowHand"

VARIANTS: Mapping[Name, Variant] = {
    "draw": Variant("Five-card draw", _ONE_DRAW, 6, 5, small_streets=1, draws=True),
    "holdem": Variant("Hold'em", _HOLDEM, 10, 2, 5),
    "omaha": Variant("Omaha", _OMAHA, 10, 4, 5, "OmahaHoldemHand"),
    "omaha8": Variant(
        "Omaha hi-lo", _OMAHA, 10, 4, 5, "OmahaHoldemHand", "OmahaEightOrBetterLowHand"
    ),
    "stud": Variant("Stud", _STUD, 8, 7, stud=True),
    "stud8": Variant("Stud hi-lo", _STUD, 8, 7, low="EightOrBetterLowHand", stud=True),
    "razz": Variant("Razz", _STUD, 8, 7, high="RegularLowHand", stud=True),
    "lowball": Variant("2-7 lowball", _ONE_DRAW, 6, 5, high=_DEUCE, small_streets=1, draws=True),
    "triple_draw": Variant("2-7 triple draw", _THREE_DRAWS, 6, 5, high=_DEUCE, draws=True),
    "custom": Variant("Your own poker", (), 10, 0),
}
