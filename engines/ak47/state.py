"""A hand of AK47, as it stands."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from engines.ak47.options import Options
from engines.hand import Hand
from engines.players import Player
from engines.words import Message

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
        others = self.after(who)[:-1]
        return others[0] if self.options.sideshow_with == "left" else others[-1]

    def why_cannot_show(self, who: Player) -> Message | None:
        if len(self.live) > 2 and not self.seen(who):
            return Message("With three or more in, only a seen player may ask for a show.")
        other = self.neighbour(who)
        if self.seen(who) and not self.seen(other) and not self.options.show_blind:
            return Message(
                "{who} is blind, and here a seen player may not ask a blind one.", who=other
            )
        return None
