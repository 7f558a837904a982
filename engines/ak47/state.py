"""AK47's options, actions and state."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from engines.cards import Card
from engines.game import Action, Groups, Hand, Move
from engines.refusal import within
from engines.words import Player


@dataclass(frozen=True)
class Options:
    fee: int
    rake_percent: int = 5
    max_blinds: int = 4
    bet_cap: int = 128
    pot_cap: int = 1024
    sideshow_with: Literal["left", "previous"] = "left"
    show_blind: bool = True
    natural_wins: bool = False

    def __post_init__(self) -> None:
        within("fee", self.fee, 1)
        within("rake_percent", self.rake_percent, 0, 100)
        within("bet_cap", self.bet_cap, 2)  # The first seen call is already twice the fee.
        within("pot_cap", self.pot_cap, 1)


@dataclass(frozen=True)
class See(Move):
    do = "see"


@dataclass(frozen=True)
class Raise(Move):
    do = "raise"


@dataclass(frozen=True)
class Show(Move):
    do = "show"


@dataclass(frozen=True)
class Answer(Move):
    do = "answer"
    accept: bool


@dataclass(frozen=True)
class Showdown(Action):
    do = "showdown"
    cards: dict[Player, tuple[Card, ...]] | None = None
    ranking: Groups | None = None


Phase = Literal["betting", "asked", "sideshow", "show", "forced"]


class Duel(NamedTuple):
    asker: Player
    asked: Player


@dataclass(frozen=True, kw_only=True, slots=True)
class State(Hand):
    options: Options
    stake: int
    bets: Mapping[Player, int]
    blinds: Mapping[Player, int]  # Blind bets left; 0 once seen.
    phase: Phase = "betting"
    duel: Duel | None = None

    @property
    def pot(self) -> int:
        return 0 if self.over else sum(self.bets.values())

    @property
    def raising_open(self) -> bool:
        return 4 * self.stake <= self.options.bet_cap * self.options.fee

    @property
    def contenders(self) -> tuple[Player, ...]:
        return self.duel or self.live

    def seen(self, who: Player) -> bool:
        return not self.blinds[who]

    def call(self, who: Player) -> int:
        return self.stake * (2 if self.seen(who) else 1)

    def neighbour(self, who: Player) -> Player:
        return self.after(who)[0 if self.options.sideshow_with == "left" else -2]

    def show_bar(self, who: Player) -> str:
        """Why `who` may not ask for a show, if they may not."""
        if len(self.live) > 2 and not self.seen(who):
            return "With three or more in, only a seen player may ask for a show."
        if self.seen(who) and not self.seen(self.neighbour(who)) and not self.options.show_blind:
            return (
                f"{self.neighbour(who)} is blind, and here a seen player may not ask a blind one."
            )
        return ""
