"""A table's own lines for each game."""

import pytest

from companion.log.json_input import parse_json
from companion.table.record import read_record, replay
from engines.refusal import Refusal
from harness.nights import Night, start
from harness.prompting import drafted, tapped
from tests.support.registries import FROZEN


def test_they_change_during_a_hand_without_touching_it_and_can_be_undone():
    night = Night(3, "ak47", fee=10).do("call Ana")
    hand = night.game
    tapped(night, "Add our own rules", "  No phones \r\n\nLoser\tdeals")
    assert night.log[-1] == {"do": "our_rules", "text": "No phones\nLoser deals"}
    assert drafted(night, "Change our rules").field.start == "No phones\nLoser deals"
    assert night.game == hand
    assert night.do("undo").table.night.our_rules == {}


def test_each_game_keeps_its_own_until_a_start_replaces_them():
    night = Night(2).enter(start("cheat", "Ana") | {"our_rules": "No phones"}).do("void")
    night.enter(start("ak47", "Ana", fee=1) | {"our_rules": "No sideshows"}).do("void")
    night.enter(start("cheat", "Ana")).do("void")
    night.enter(start("ak47", "Ana", fee=1) | {"our_rules": ""})
    assert night.table.night.our_rules == {"cheat": "No phones", "ak47": ""}


def test_they_need_a_game():
    assert Night(2).refusal("our_rules", text="No phones").code == "no_game"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("x" * 501, "501 characters, and there is room for 500"), ("a\u202eb", "control characters")],
)
def test_what_a_log_would_refuse_is_refused_while_it_can_be_retyped(text, cause):
    night = Night(2, "cheat")
    with pytest.raises(Refusal) as refused:
        drafted(night, "Add our own rules", text)
    assert cause in night.say(refused.value.message)
    assert night.refusal("our_rules", text=text).code == "bad_value"


def test_the_frozen_record_keeps_its_lines():
    table = replay(read_record(parse_json((FROZEN / "our_rules.json").read_bytes())))
    assert table.night.our_rules == {"cheat": "No phones", "chips": "<b>Two</b> rebuys\nבלי טלפון"}
