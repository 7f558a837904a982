"""Which button goes where, on the table's phone and on a seat's page. It knows no game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from companion.present.arrangements import BETS
from engines.actions import Action
from engines.players import Player
from engines.prompts import Place, Prompt

T = TypeVar("T")

_OF_A_TURN = ("fold", "call", "raise", "step")  # Only someone who may be due has these.


@dataclass(frozen=True)
class PromptLayout(Generic[T]):
    """The main row holds the `bets`, or else the `steps`. The rest are in a quieter side row."""

    bets: Mapping[Place, Prompt[T]]  # Empty unless there is a bet to answer.
    steps: tuple[Prompt[T], ...]
    free: tuple[Prompt[T], ...]  # At the side row's left end.
    asides: Mapping[str, Sequence[Prompt[T]]]  # By move: one for each player who could make it.
    wagers: tuple[Prompt[T], ...]  # At its right end, far from what is free.

    @property
    def shows_bets(self) -> bool:
        return bool(self.bets) or not self.steps

    @property
    def side_row(self) -> list[Prompt[T]]:
        asides = (prompt for group in self.asides.values() for prompt in group)
        return [*self.free, *(self.steps if self.bets else ()), *asides, *self.wagers]

    @property
    def main(self) -> Prompt[T] | None:
        """The step whose first question is asked in place, with no sheet."""
        mains = [step for step in self.steps if step.tone == "main"]
        return mains[0] if len(mains) == 1 and not self.bets else None


def lay_out(prompts: Sequence[Prompt[T]], places: Sequence[Place]) -> PromptLayout[T]:
    """`places` are those of the row of bets."""
    in_row = {prompt.place: prompt for prompt in prompts if prompt.place in places}
    # A yes or no that costs nothing keeps clear of the row, where the next bets will come.
    can_check = "fold" in in_row and "free" in in_row
    bets = in_row if "call" in in_row or can_check else {}

    def placed(*wanted: Place) -> tuple[Prompt[T], ...]:
        outside = (place for place in wanted if place not in bets)
        return tuple(prompt for place in outside for prompt in prompts if prompt.place == place)

    asides: dict[str, list[Prompt[T]]] = {}
    for prompt in placed("aside"):
        asides.setdefault(f"{prompt.kind.__name__}/{prompt.way}", []).append(prompt)
    free = placed("fold", "free", "call")
    return PromptLayout(bets, placed("step"), free, asides, placed("raise"))


class Turn(NamedTuple):
    """The table's phone has every player's prompts, and shows those of the one who is `due`."""

    due: Player | None
    may_open: tuple[Player, ...] = ()  # If the app cannot know who is due: those who could be.

    def shown(self, prompts: Iterable[Prompt[Action]]) -> list[Prompt[Action]]:
        of_one_player = (*BETS, "step")
        return [it for it in prompts if it.by in (None, self.due) or it.place not in of_one_player]


def whose_turn(prompts: Sequence[Prompt[Action]], named: Player | None) -> Turn:
    """For when the rules do not say. A bet's opener must be `named`; steps go in seat order."""
    players = tuple(dict.fromkeys(it.by for it in prompts if it.by and it.place in _OF_A_TURN))
    if len(players) < 2:
        return Turn(next(iter(players), None))
    if named in players:
        return Turn(named, players)
    betting = any(prompt.place in ("fold", "call") for prompt in prompts)
    return Turn(None if betting else players[0], players)


def for_seat(
    prompts: Iterable[Prompt[Action]], who: Player, due: Player | None
) -> list[Prompt[Action]]:
    """What only a tap on this player's seat reaches. The main one comes first."""
    places = ("row", "seat") if who == due else ("row", "seat", "free")
    own = [prompt for prompt in prompts if prompt.by == who and prompt.place in places]
    return sorted(own, key=lambda prompt: ("main", "quiet", "danger").index(prompt.tone))
