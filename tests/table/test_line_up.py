"""What the deal button says is who is dealt in."""

import random

import pytest

from companion.table.actions import NextHand
from companion.table.offers import next_hand, offers
from companion.table.permissions import seat_may_send, seat_offers
from engines.prompts import Draft
from engines.refusal import Refusal
from engines.registry import GAMES
from harness.nights import NAMES, Night
from harness.random_answers import filled_in
from harness.random_nights import random_action, random_start

SEATING = ("join", "leave", "sit_out", "sit_in", "undo")


def named_by(night, prompt):
    """The players whom the button's English promises a hand."""
    first, _, rest = night.say(prompt.detail).partition(" ")
    names, seated = set(rest.replace(",", "").split()), set(night.view["players"])
    return {"without": seated - names, "only": seated & names}.get(first, seated)


def dealt_by(night, action):
    table, _ = night.table.enter(action)
    return set(table.named(table.night.playing.hand.seats))


def a_deal_for_some(rng, night, game):
    some = random_start(rng, night.table, game)
    suits = {name: value for name, value in some["options"].items() if name == "suits"}
    return {"do": "deal", "players": some["players"], "options": suits}


def step(rng, night, game):
    luck, state = rng.random(), night.table.night
    if state.playing is None:
        return random_start(rng, night.table, game)
    if luck < 0.35:
        seating = [each for each in offers(night.table) if each.kind.do in SEATING]
        do = rng.choice(seating if luck < 0.3 else seating[:1]).kind.do
        return filled_in(rng, rng.choice([each for each in seating if each.kind.do == do]))
    if luck < 0.5:
        return {"do": "void"} if state.in_hand else a_deal_for_some(rng, night, game)
    return random_action(rng, night.table, [game])


@pytest.mark.parametrize("game", GAMES)
def test_what_the_deal_button_says_is_who_is_dealt_in(game):
    checked = 0
    for seed in range(6):
        rng = random.Random(seed)
        night = Night(rng.randint(3, 7))
        for _ in range(100):
            try:
                night.enter(step(rng, night, game) or {"do": "undo"})
            except Refusal:
                continue
            if (hosts := next_hand(night.table)) is None:
                continue
            seat = rng.choice(night.table.night.seated)
            seats, *_ = seat_offers(night.table, seat, trusted=True)
            for prompt in (hosts, seats):
                deal = filled_in(rng, prompt)
                assert dealt_by(night, deal) == named_by(night, prompt), night.log
            assert seat_may_send(night.table, seat, deal, trusted=True, from_prompt=True)
            checked += 1
    assert checked > 50


def again(night):
    prompt = next_hand(night.table)
    night.enter(filled_in(random.Random(0), prompt))
    return night.say(prompt.detail), list(night.game["players"])


def test_a_fifth_player_who_was_dealt_into_anglesey_is_dealt_in_again():
    night = Night(4, "anglesey", suits=dict(zip(NAMES, "shdc", strict=False)))
    suits = {"Ana": "s", "Ben": "h", "Cy": "d", "Eli": "c"}
    night.do("void").do("join", player="Eli").do("deal", players=[*suits], options={"suits": suits})
    assert again(night.do("void")) == ("without Di", [*suits])


def test_whoever_went_home_from_real_chips_is_not_bought_in_again_however_often_they_play():
    night = Night(3, "chips", stack=10).do("cash_out Cy", chips=10)
    for _ in range(2):
        night.do("finish", chips={"Ana": 10, "Ben": 10})
        assert again(night) == ("without Cy", ["Ana", "Ben"])
        assert "Cy buys in" not in [night.say(each.label) for each in offers(night.table)]


def test_whoever_sits_down_after_the_count_plays_again_with_the_others():
    night = Night(2, "chips", stack=10).do("finish", chips={"Ana": 10, "Ben": 10})
    assert again(night.do("join", player="Cy")) == ("", ["Ana", "Ben", "Cy"])


def test_whoever_comes_back_to_real_chips_is_asked_to_buy_in_until_they_sit_out():
    def asked():
        return "Cy buys in" in [night.say(each.label) for each in offers(night.table)]

    night = Night(3, "chips", stack=10).do("cash_out Cy", chips=10)
    assert not asked()
    night.do("leave", player="Cy").do("join", player="Cy")
    assert asked()
    night.do("sit_out", player="Cy")
    assert not asked()


def test_cheat_dealt_from_a_seat_draws_its_starter():
    night, dealers = Night(3, "cheat"), []
    for _ in range(12):
        night.do("finish", winner="Ana", cards={"Ben": 26, "Cy": 26})
        (deal,) = seat_offers(night.table, night.player("Ana"), trusted=True)
        assert deal.kind is NextHand
        dealers.append(night.enter(Draft(deal).result).game["dealer"])
    assert set(dealers) == {"Ana", "Ben", "Cy"}
    assert dealers[3:] != dealers[:-3]
