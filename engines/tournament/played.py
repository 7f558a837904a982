"""The game that a tournament is played at. Only its name, its rules and its judge are used."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from engines.game import AnyGame
from engines.tournament.options import Options
from engines.words import Message


class Played(NamedTuple):
    game: AnyGame
    options: object

    @property
    def title(self) -> Message:
        return self.game.billing(self.options).title

    @property
    def can_have_powers(self) -> bool:
        return hasattr(self.options, "powers")


def played_at(playable: Mapping[str, AnyGame], options: Options) -> Played | None:
    game = playable.get(options.playing)
    if game is None:
        return None
    usual = game.options.usual(1)
    played = Played(game, usual)
    return Played(game, replace(usual, powers=options.powers)) if played.can_have_powers else played
