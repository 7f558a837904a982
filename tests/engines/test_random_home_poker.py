"""One long game of poker with every convention on, played at random from its own prompts."""

import random

import pytest

from companion.table.offers import offers
from harness.nights import Night
from harness.random_answers import filled_in

_WEIGHTS = {"deal": 3, "call": 3, "raise": 2, "fold": 0.3, "sit_out": 0.1, "result": 0.3}
_PLAYED = {*_WEIGHTS, "check", "bet", "straddle", "run_twice", "showdown", "sit_in", "post_blind"}


@pytest.mark.parametrize(("variant", "missed"), [("omaha8", "post"), ("holdem", "wait")])
def test_no_chip_is_made_or_lost(variant, missed):
    rng, seen = random.Random(variant), set()
    conventions = {"missed_blinds": missed, "straddle": True, "run_twice": True}
    night = Night(5, "suntzu", stack=23, variant=variant, blinds=[2, 5], **conventions)
    for _ in range(1000):
        prompts = [it for it in offers(night.table) if it.kind.do in _PLAYED]
        [prompt] = rng.choices(prompts, [_WEIGHTS.get(it.kind.do, 1) for it in prompts])
        if action := filled_in(rng, prompt):
            entry = night.enter(action).log[-1]
            seen.update(f"{entry['do']} {field}" for field in entry)
        hand = night.table.night.playing.hand
        if hand.over:
            assert sum(hand.bank.stacks.values()) == sum(hand.bank.bought.values())
            assert night.balances == [hand.bank.net(who) for who in night.table.night.seated]
            for who in (who for who, chips in hand.bank.stacks.items() if not chips):
                night.do(f"rebuy {night.say(who)}", amount=rng.randint(1, 15))
    second = {"showdown second_ranking", "showdown second_board", "result second_ranking"}
    assert {"straddle by", *second} <= seen
    assert ("post_blind by" in seen) == (missed == "wait")
