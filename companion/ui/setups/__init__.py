"""What set-up asks for each game. A game that is not listed here gets a form that works."""

from collections.abc import Mapping

from companion.ui.setups import ak47, anglesey, cheat, chips, default, felduz, suntzu, tournament
from companion.ui.setups.form import AnySetup
from engines.game import AnyGame

_ALL: tuple[AnySetup, ...] = (
    cheat.SETUP,
    ak47.SETUP,
    felduz.SETUP,
    anglesey.SETUP,
    suntzu.SETUP,
    chips.SETUP,
    tournament.SETUP,
)
SETUPS: Mapping[str, AnySetup] = {setup.game.name: setup for setup in _ALL}


def setup_of(game: AnyGame) -> AnySetup:
    return SETUPS.get(game.name) or default.setup(game)
