"""Every game, by its name in the record."""

from engines import ak47, anglesey, cheat, felduz, suntzu
from engines.chips import real_chips
from engines.game import AnyGame
from engines.tournament import tournament_of

_REFEREED: tuple[AnyGame, ...] = (cheat.GAME, ak47.GAME, felduz.GAME, anglesey.GAME, suntzu.GAME)
_WITH_REAL_CHIPS: tuple[AnyGame, ...] = (real_chips(_REFEREED), tournament_of(_REFEREED))
GAMES: dict[str, AnyGame] = {game.name: game for game in (*_REFEREED, *_WITH_REAL_CHIPS)}
