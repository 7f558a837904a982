"""A tournament that is carried on from a take-away link pays as it would have at its own table."""

import pytest

from companion.log.json_input import BadRecord
from companion.present.takeaway_links import packed, unpacked
from companion.present.takeaway_record import left_behind, record_of
from companion.table.record import read_record, replay
from harness.nights import Night
from tests.support.clocks import LEVELS
from tests.support.takeaways import taken_from


def under_way():
    """Of six who played for four prizes, three have gone home, one of them after paying."""
    night = Night(6, "tournament", buy_in=1001, bounty=250, prizes=[40, 30, 20, 10])
    night.do("out", players=["Flo"], by="Eli").do("buy Flo, buy Ana")
    night.do("out", players=["Flo"], by="Ben").do("out", players=["Di", "Eli"], by="Cy")
    night.do("pay", by="Flo", to="Ana", amount=2502)
    for name in ("Di", "Eli", "Flo"):
        night.do("leave", player=name)
    return night


def test_entries_places_and_bounties_come_along():
    here, there = under_way(), Night()
    taken = unpacked(packed(taken_from(here)))
    there.table = replay(read_record(record_of(taken)))
    assert taken.bought_in["Flo"] == 2502
    for night in (here, there):
        night.do("reorder", ranking=[["Di", "Eli"], ["Flo"]], takers={"Flo": "Ana"})
        night.do("out", players=["Cy"], by="Ana").do("out", players=["Ana"], by="Ben")
    assert there.view["balances"] == here.view["balances"]
    assert there.game["players"] == here.game["players"]


@pytest.mark.parametrize("damage", [{"entries": {"Ana": 1}}, {"takers": {}}, {"ranking": []}])
def test_a_standing_that_does_not_fit_the_money_is_refused(damage):
    record = record_of(taken_from(under_way()))
    record["log"][-1]["game"]["chips"]["entrants"] |= damage
    with pytest.raises(BadRecord) as refused:
        replay(read_record(record))
    assert refused.value.code == "bad_count"


@pytest.mark.parametrize("levels", [[], LEVELS])
def test_whoever_carries_on_is_told_to_set_the_clock_if_there_is_one(levels):
    night = Night(3, "tournament", buy_in=1000, levels=levels)
    told = [night.say(line) for line in left_behind(unpacked(packed(taken_from(night))))]
    assert any("step it to the right level" in line for line in told) == bool(levels)
