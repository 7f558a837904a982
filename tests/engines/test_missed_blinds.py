"""Missed blinds. In the first hand the last player deals, and Ben has the big blind."""

import random

import pytest

from companion.table import line_up
from companion.table.offers import next_hand
from companion.table.permissions import seat_may_send, seat_offers
from harness.nights import NAMES, Night
from harness.prompting import answered, tapped


def holdem(rule, players=4, **options):
    usual = {"stack": 10_000, "variant": "holdem", "blinds": [5, 10], "missed_blinds": rule}
    return Night(players, "suntzu", **usual | options)


def hand(night):
    return night.table.night.playing.hand


def posted(night):
    return {night.say(who): bet for who, bet in hand(night).bets.round.items()}


def dealt(night):
    return [night.say(who) for who in hand(night).seats]


def ended(night):
    return night.do("result", ranking=[[night.say(hand(night).big_blind)]])


def after_cy_missed_it(rule, players=4, **options):
    night = ended(holdem(rule, players, **options)).do("sit_out", player="Cy").do("deal")
    return ended(night).do("sit_in", player="Cy")


def test_by_default_nothing_is_owed():
    assert posted(after_cy_missed_it("free", dead_button=True).do("deal")) == {"Di": 5, "Ana": 10}


def test_a_posted_blind_is_live_and_is_posted_once():
    night = after_cy_missed_it("post").do("deal")
    assert posted(night) == {"Di": 5, "Ana": 10, "Cy": 10}
    assert "Cy posts $0.10 to come in" in night.latest
    night.do("call Ben, check Cy, call Di, check Ana").do("result", ranking=[["Cy"]])
    assert posted(night.do("deal")) == {"Ana": 5, "Ben": 10}


@pytest.mark.parametrize("blinds", [[5, 10], [10]])
@pytest.mark.parametrize("deal", [lambda it: it.do("deal"), lambda it: tapped(it, "Next hand")])
def test_a_waiting_player_comes_in_on_the_big_blind(deal, blinds):
    night = holdem("wait", blinds=blinds)
    while posted(night).get("Ben") != 10:
        ended(night).do("deal")
    ended(ended(night).do("sit_out", player="Cy").do("deal")).do("sit_in", player="Cy")
    reason = line_up.absence(night.table.night, night.player("Cy"))
    assert night.say(reason) == "waits for the big blind"
    assert night.latest == "Cy joins, and waits for the big blind"
    assert night.say(next_hand(night.table).detail) == "without Cy"
    for _ in range(2):
        assert "Cy" not in dealt(deal(night))
        ended(night)
    assert posted(deal(night))["Cy"] == 10
    assert sum(posted(night).values()) == sum(blinds)


def test_a_waiting_player_who_is_named_posts_instead():
    assert posted(after_cy_missed_it("wait").do("deal", players=NAMES[:4]))["Cy"] == 10
    assert posted(after_cy_missed_it("wait").do("deal", dealer="Cy"))["Cy"] == 10


def test_a_waiting_player_may_post_instead_and_a_misdeal_does_not_undo_that():
    night = tapped(after_cy_missed_it("wait"), "Post the big blind")
    assert "not waiting" in night.refused("post_blind Cy")
    assert posted(tapped(night, "Next hand")) == {"Di": 5, "Ana": 10, "Cy": 10}
    assert posted(night.do("void, deal")) == {"Di": 5, "Ana": 10, "Cy": 10}
    assert posted(ended(night).do("deal")) == {"Ana": 5, "Ben": 10}
    assert not night.table.night.playing.posting


def test_a_seat_posts_only_for_itself_and_may_say_so_during_a_hand():
    night = after_cy_missed_it("wait").do("deal")
    cy, ana = night.player("Cy"), night.player("Ana")
    post = answered(night, seat_offers(night.table, cy, False), "Post the big blind").result
    assert seat_may_send(night.table, cy, post, trusted=False)
    assert not seat_may_send(night.table, ana, post, trusted=True)
    assert posted(ended(night.enter(post)).do("deal")) == {"Ana": 5, "Ben": 10, "Cy": 10}


def test_sitting_out_takes_back_the_offer_to_post():
    night = after_cy_missed_it("wait").do("post_blind Cy")
    assert "Cy" not in dealt(night.do("sit_out", player="Cy").do("sit_in", player="Cy").do("deal"))


def test_sitting_out_while_the_big_blind_is_elsewhere_costs_nothing():
    night = ended(holdem("post")).do("sit_out", player="Di").do("deal")
    night = ended(night).do("sit_in", player="Di").do("deal")
    assert posted(night) == {"Cy": 5, "Di": 10}
    night = ended(night).do("sit_out", player="Cy").do("deal")
    assert "Cy" not in posted(ended(night).do("sit_in", player="Cy").do("deal"))


def test_a_latecomer_owes_it_and_so_does_a_leaver_who_comes_back():
    night = ended(holdem("post")).do("join", player="Eli", after="Di").do("deal")
    assert posted(night) == {"Ben": 5, "Cy": 10, "Eli": 10}
    ended(ended(night).do("leave", player="Ben").do("deal"))
    assert posted(night.do("join", player="Ben", after="Ana").do("deal"))["Ben"] == 10


def test_a_void_hand_neither_pays_it_nor_misses_it():
    night = after_cy_missed_it("post").do("deal, void, deal")
    assert posted(night) == {"Di": 5, "Ana": 10, "Cy": 10}
    night = ended(holdem("post")).do("sit_out", player="Di").do("sit_out", player="Cy")
    night.do("deal, void").do("deal", players=NAMES[:4])
    assert posted(night) == {"Ben": 5, "Cy": 10}


def test_a_short_stack_posts_what_it_has():
    night = after_cy_missed_it("post", stacks={"Cy": 4}).do("deal")
    assert posted(night) == {"Di": 5, "Ana": 10, "Cy": 4}
    night.do("call Ben, call Di, check Ana, check_round, check_round, check_round")
    assert night.do("showdown", ranking=[["Cy"], ["Ana"]]).each("stack")[2] == 16


def test_nobody_waits_if_that_would_leave_no_game():
    night = after_cy_missed_it("wait", players=3).do("sit_out", player="Ben").do("deal")
    assert dealt(night) == ["Ana", "Cy"]
    assert sum(posted(night).values()) == 15


def test_a_third_player_waits_while_two_play_heads_up():
    night = after_cy_missed_it("wait", players=3).do("deal")
    assert (dealt(night), posted(night)) == (["Ana", "Ben"], {"Ana": 5, "Ben": 10})
    assert posted(ended(night).do("deal")) == {"Ben": 5, "Cy": 10}


@pytest.mark.parametrize("rule", ["wait", "post"])
@pytest.mark.parametrize("seed", range(3))
def test_nobody_plays_a_lap_of_the_big_blind_without_paying_one(rule, seed):
    rng, night = random.Random(seed), holdem(rule, 6)
    last, owes = 1, False
    for _ in range(80):
        away = rng.random() < 0.4
        ended(night)
        if away != (night.player("Cy") in night.table.night.sitting_out):
            night.do("sit_out" if away else "sit_in", player="Cy")
        big = NAMES.index(night.say(hand(night.do("deal")).big_blind))
        owes = owes or (last, big) == (1, 3)
        if "Cy" in dealt(night):
            assert (posted(night).get("Cy") == 10) == (owes or big == 2)
            owes = False
        last = big
