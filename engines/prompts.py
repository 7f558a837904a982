"""Who may do what now, as forms to fill. Every screen builds its buttons from these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from engines.words import Player

Tone = Literal["main", "quiet", "danger"]


class Option(NamedTuple):
    value: str | int | bool
    label: str
    detail: str = ""


@dataclass(frozen=True)
class Choice:
    """One of a few values."""

    name: str
    label: str
    options: tuple[Option, ...]


@dataclass(frozen=True)
class Amount:
    """Any whole number from `low` to `high`: money, or else a count of chips."""

    name: str
    low: int
    high: int
    step: int
    presets: Mapping[str, int]
    money: bool = True

    @property
    def start(self) -> int:
        """Where a stepper begins: at the first whole step, if that is legal."""
        return min(self.high, self.low + -self.low % self.step)


@dataclass(frozen=True)
class Cards:
    """A list of `count` cards or ranks; `left` says how many of each can still exist."""

    name: str
    count: int
    left: Mapping[str, int]


@dataclass(frozen=True)
class Players:
    """One or more of these players."""

    name: str
    among: tuple[Player, ...]


@dataclass(frozen=True)
class Ranking:
    """Groups of equal hands, best first, as far as it takes to decide each of `pots`."""

    name: str
    pots: tuple[tuple[Player, ...], ...]
    optional: bool = False

    def undecided(self, groups: Sequence[Sequence[Player]]) -> tuple[Player, ...]:
        """The contenders for the first pot that `groups` leaves without a winner."""
        ranked = {who for group in groups for who in group}
        return next((pot for pot in self.pots if ranked.isdisjoint(pot)), ())


Field = Choice | Amount | Cards | Players | Ranking


@dataclass(frozen=True)
class Prompt:
    """An action on offer: to player `by`, or to the table when that is None."""

    do: str
    by: Player | None
    label: str
    detail: str = ""
    fields: tuple[Field, ...] = ()
    given: Mapping[str, object] = field(default_factory=dict)
    tone: Tone = "main"

    def action(self, **answers: object) -> dict[str, object]:
        return {"do": self.do, **({"by": self.by} if self.by else {}), **self.given, **answers}
