"""The straddle. Di deals, Ana and Ben have the blinds, and Cy may straddle."""

import pytest

from companion.table.actions import Several
from companion.table.permissions import seat_may_send, seat_offers
from engines.laps import lap_to
from engines.prompts import Draft
from engines.suntzu.betting import bounds
from harness.nights import Night


def holdem(players=4, **options):
    usual = {"stack": 1000, "variant": "holdem", "blinds": [5, 10], "straddle": True}
    return Night(players, "suntzu", **usual | options)


def hand(night):
    return night.table.night.playing.hand


def test_the_straddler_acts_last_and_may_raise():
    night = holdem().do("straddle Cy")
    assert night.latest == "Cy straddles for $0.20"
    assert (night.game["turn"], night.game["to_call"]) == ("Di", 20)
    night.do("call Di, call Ana, call Ben")
    assert (night.game["turn"], night.game["to_call"]) == ("Cy", 0)
    assert "once" in night.refused("straddle Cy")
    assert night.do("raise Cy", to=40).game["turn"] == "Di"


def test_it_changes_nothing_after_the_first_round():
    night = holdem().do("straddle Cy, call Di, call Ana, call Ben, check Cy")
    assert (night.game["turn"], night.game["pot"]) == ("Ana", 80)
    assert bounds(hand(night), night.player("Ana")) == (10, 980)


@pytest.mark.parametrize(
    ("limit", "wanted"), [("none", (40, 1000)), ("pot", (40, 75)), ("fixed", (30, 30))]
)
def test_the_raise_over_it(limit, wanted):
    night = holdem(limit=limit).do("straddle Cy")
    assert bounds(hand(night), night.player("Di")) == wanted


def test_in_fixed_limit_four_raises_still_follow():
    night = holdem(limit="fixed").do("straddle Cy")
    for name, to in (("Di", 30), ("Ana", 40), ("Ben", 50), ("Cy", 60)):
        night.do(f"raise {name}", to=to)
    assert "capped" in night.refused("raise Di", to=70)


def test_if_all_fold_it_wins_the_blinds():
    assert holdem().do("straddle Cy, fold Di, fold Ana, fold Ben").balances == [-5, -10, 15, 0]


def test_it_may_take_a_whole_stack():
    night = holdem(stacks={"Cy": 20}).do("straddle Cy")
    assert night.latest.endswith("all in")
    assert night.do("call Di, call Ana, call Ben").game["turn"] == "Ana"


@pytest.mark.parametrize(
    ("night", "by", "cause"),
    [
        (holdem(straddle=False), "Cy", "no straddle"),
        (holdem(blinds=[], ante=10), "Ana", "no straddle"),
        (holdem(variant="stud"), "Cy", "no straddle"),
        (holdem(2), "Ben", "three players"),
        (holdem(), "Di", "seat after the big blind"),
        (holdem().do("call Cy"), "Cy", "before the betting"),
        (holdem(stacks={"Cy": 19}), "Cy", "too few chips"),
        (holdem(3, stacks={"Ana": 10, "Ben": 10}), "Cy", "Nobody else could put in more"),
    ],
)
def test_it_is_neither_offered_nor_taken(night, by, cause):
    offered = seat_offers(night.table, night.player(by), trusted=True)
    assert "straddle" not in {prompt.kind.do for prompt in offered}
    assert cause in night.refused(f"straddle {by}")


def test_a_seat_posts_its_own():
    night = holdem()
    cy, di = night.player("Cy"), night.player("Di")
    [prompt] = (it for it in seat_offers(night.table, cy, False) if it.kind.do == "straddle")
    assert seat_may_send(night.table, cy, Draft(prompt).result, False)
    assert not seat_may_send(night.table, di, Draft(prompt).result, True)


def test_catching_up_can_begin_with_it():
    night = holdem()
    lap = lap_to(night.table.night.playing.game, hand(night), night.player("Cy"))
    lap = lap.choose(lap.turns[0], Draft(lap.turns[0].prompts[-1]).result)
    night.enter(Several(lap.moves))
    assert (night.game["turn"], night.game["pot"]) == ("Cy", 80)
