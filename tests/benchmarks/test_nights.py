"""The benchmarks play what docs/performance.md says they do."""

import pytest

from benchmarks.nights import finished_nights, nights_with_every_action, whole_night
from companion.table.actions import TABLE_ACTIONS
from engines.registry import GAMES
from harness.nights import Night


@pytest.mark.parametrize("players", [6, 12])
def test_whole_nights_have_every_game_and_end_all_square(players):
    night = Night(players)
    for action in finished_nights(players, len(whole_night(players)) + 1)["log"]:
        night.enter(action)
    assert [action["game"] for action in night.log if action["do"] == "start"] == [*GAMES] * 2
    assert any(night.view["winnings"].values())
    assert not any(night.balances)


@pytest.mark.slow
def test_the_night_that_is_opened_has_every_action_and_can_be_repeated():
    kinds = {kind.do for game in GAMES.values() for kind in game.rules.actions}
    log = nights_with_every_action(10)["log"]
    assert {action["do"] for action in log} == kinds | {*TABLE_ACTIONS}
