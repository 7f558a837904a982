"""Every game, by its name in the record."""

from collections.abc import Mapping

from engines import ak47, anglesey, cheat, felduz, suntzu
from engines.game import AnyGame

_ALL: tuple[AnyGame, ...] = (cheat.GAME, ak47.GAME, felduz.GAME, anglesey.GAME, suntzu.GAME)
GAMES: Mapping[str, AnyGame] = {game.name: game for game in _ALL}
