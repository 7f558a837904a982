"""The hand-made screen of each game."""

from collections.abc import Mapping

from companion.ui.games import ak47, anglesey, cheat, felduz, suntzu
from companion.ui.games.scene import GameScreen

SCREENS: Mapping[str, GameScreen] = {
    "cheat": cheat.SCREEN,
    "ak47": ak47.SCREEN,
    "felduz": felduz.SCREEN,
    "anglesey": anglesey.SCREEN,
    "suntzu": suntzu.SCREEN,
}
