"""Dealer's choice, from the table's phone and from a seat."""

import asyncio
import random

import pytest

from companion.present.scoreboard import scoreboard
from companion.service.time_slices import paced
from companion.table.choices import chosen
from companion.table.hand_lines import HandLine
from companion.table.highlights import facts
from companion.table.offers import offers
from companion.table.permissions import seat_may_send, seat_offers
from engines.refusal import Refusal
from engines.registry import GAMES
from harness.nights import Night, start
from harness.prompting import answered, drafted, tapped
from harness.random_answers import filled_in

CALL = "Dealer's choice"
STAKES = ("variant", "limit", "ante", "blinds", "bring_in", "min_bet")


def call(night, *answers):
    return tapped(night.do("void") if night.table.night.in_hand else night, CALL, *answers)


def from_a_seat(night, *answers):
    return answered(night, seat_offers(night.table, night.player("Ana"), True), CALL, *answers)


def options(night):
    return night.table.named(night.table.night.playing.options)


def stakes(night):
    return [options(night)[name] for name in STAKES]


def on_offer(night, draft):
    return {night.say(each.label): each.enabled for each in draft.field.options}


def holdem(players=3):
    return Night(players, "suntzu", stack=1000, variant="holdem", blinds=[5, 10])


def test_a_call_stands_until_the_next_and_each_hand_keeps_its_own():
    night = Night(2, "ak47", fee=100).do("fold Ana")
    assert night.say(drafted(night, CALL).field.question) == "Ana deals. Which game?"
    assert call(night, "Muflis").latest.startswith("Hand 2. Ana chooses Muflis. Ana deals")
    tapped(night.do("fold Ben"), "Next hand").do("fold Ana")
    call(night, "Joker", "9").do("fold Ben")
    assert night.log[-2] == {"do": "deal", "options": {"wild": ["9"], "muflis": False}}
    call(night, "AK47").do("fold Ana")
    titles = [night.say(line.title) for line in night.table.night.ledger.lines_of(HandLine)]
    names = ["AK47", "Muflis", "Muflis", "Joker 9", "AK47"]
    assert titles[::-1] == [f"{name}, hand {number}" for number, name in enumerate(names, 1)]


def test_a_variation_of_the_tables_own_is_typed_once():
    night = Night(2, "ak47", fee=100)
    for bad in (" ", "x" * 25):
        with pytest.raises(Refusal, match="bad_name"):
            call(night, "Another", bad)
    call(call(call(night, "Another", " 999 "), "Plain"), "999")
    assert options(night)["called"] == "999"
    assert "999" not in on_offer(night, drafted(night.do("undo, undo, undo, undo, undo"), CALL))


def test_the_last_two_variations_of_the_tables_own_are_offered_next_week():
    night = Night(2, "ak47", fee=100)
    for name in ("Kiss Miss", "999"):
        call(night, "Another", name)
    night = Night(2, "ak47", **chosen(night.table.night)["ak47"]).do("void")
    assert [*on_offer(night, drafted(night, CALL))][-3:] == ["Another", "999", "Kiss Miss"]
    call(call(night, "Kiss Miss"), "Another", "Banko")
    assert chosen(night.table.night)["ak47"]["called_before"] == ["Banko", "Kiss Miss"]


def test_the_variations_of_a_night_share_one_set_of_highlights():
    night = call(Night(2, "ak47", fee=100).do("fold Ana"), "Muflis").do("fold Ben")
    assert {night.say(fact.game) for fact in asyncio.run(paced(facts(night.table.night)))} == {
        "AK47"
    }


def test_only_a_trusted_seat_calls_and_never_with_options_of_its_own():
    night = Night(2, "ak47", fee=100).do("fold Ana")
    ana = night.player("Ana")
    assert not seat_offers(night.table, ana, trusted=False)
    for sent in ({"muflis": True}, {"muflis": True, "fee": 900}):
        deal = night.table.read({"do": "deal", "options": sent})
        assert not seat_may_send(night.table, ana, deal, trusted=True)
    rng, prompt = random.Random(0), from_a_seat(night).prompt
    changed = {name for _ in range(60) for name in filled_in(rng, prompt).options}
    assert changed == {"wild", "lowest_wild", "muflis", "called"}


def test_each_poker_keeps_its_limit_and_its_kind_of_forced_bet():
    night = call(holdem(), "Another poker", "Omaha", "Pot limit")
    assert stakes(night) == ["omaha", "pot", 0, [5, 10], 0, None]
    call(night, "Another poker", "Stud", "Fixed limit")
    assert stakes(night) == ["stud", "fixed", 5, [], 5, 10]
    night.do("void, deal", options={"ante": 2, "bring_in": 5, "min_bet": 20})
    assert stakes(call(night, "Hold'em")) == ["holdem", "none", 0, [5, 10], 0, None]
    assert stakes(call(night, "Stud")) == ["stud", "fixed", 2, [], 5, 20]
    call(night, "Another poker", "Razz", "Fixed limit")
    assert stakes(night) == ["razz", "fixed", 2, [], 5, 20]


@pytest.mark.parametrize(
    ("forced", "ante_bring_in_and_bet"),
    [
        ({"blinds": [10, 25]}, [10, 10, 25]),
        ({"blinds": [1]}, [1, 1, 1]),
        ({"blinds": [10, 20], "ante": 5, "bring_in": 99}, [5, 10, 20]),
        ({"ante": 10}, [10, 10, 10]),
        ({"ante": 5, "min_bet": 20}, [5, 10, 20]),
        ({}, [0, 0, None]),
    ],
)
def test_a_first_stud_gets_a_bring_in_and_keeps_the_size_of_a_bet(forced, ante_bring_in_and_bet):
    night = call(Night(3, "suntzu", stack=1000, **forced), "Another poker", "Razz", "Fixed limit")
    assert [options(night)[it] for it in ("ante", "bring_in", "min_bet")] == ante_bring_in_and_bet


def test_a_call_does_not_bring_back_blinds_that_have_since_been_raised():
    night = call(holdem(), "Another poker", "Omaha", "Pot limit")
    night.do("void, deal", options={"blinds": [25, 50]}).do("void")
    night.enter(from_a_seat(night, "Hold'em").result)
    assert stakes(night) == ["holdem", "none", 0, [25, 50], 0, None]


def test_a_seat_chooses_among_the_pokers_played_and_cannot_add_one():
    night = call(holdem(), "Another poker", "Omaha", "Pot limit").do("void")
    offered = on_offer(night, from_a_seat(night))
    assert offered == {"Hold'em": True, "Omaha": True, "Another poker": False}
    with pytest.raises(Refusal):
        from_a_seat(night, "Another poker")


def test_a_poker_with_too_few_cards_for_the_table_cannot_be_called():
    night = holdem(7).do("void")
    offered = on_offer(night, drafted(night, CALL, "Another poker"))
    assert (offered["Five-card draw"], offered["Stud"]) == (False, True)
    call(night.do("sit_out", player="Ana"), "Another poker", "Five-card draw", "No limit")
    assert len(night.table.night.playing.hand.seats) == 6


def test_another_poker_is_not_offered_once_none_is_left_that_fits():
    night = holdem(9)
    for name in ("omaha", "omaha8", "custom"):
        night.do("void, deal", options={"variant": name})
    assert "Another poker" not in on_offer(night, drafted(night.do("void"), CALL))


def test_a_poker_of_an_earlier_game_is_offered_at_this_games_stakes():
    night = holdem().do("void").enter(start("ak47", "Cy", fee=1)).do("void")
    night.enter(start("suntzu", "Cy", stack=50_000, ante=200))
    assert stakes(call(night, "Hold'em")) == ["holdem", "none", 0, [100, 200], 0, None]


def test_a_call_leaves_the_blinds_to_a_clock():
    levels = [{"minutes": 20, "blinds": [5, 10]}]
    night = Night(3, "suntzu", stack=1000, variant="holdem", blinds=[5, 10], levels=levels)
    call(night, "Another poker", "Stud", "No limit")
    assert night.log[-1] == {"do": "deal", "options": {"variant": "stud"}}


def test_next_week_opens_with_the_variation_of_set_up_at_the_latest_stakes():
    night = call(Night(3, "ak47", fee=10, wild=[]), "Muflis").do("void, deal", options={"fee": 25})
    offered = chosen(night.table.night)["ak47"]
    assert [offered[name] for name in ("fee", "wild", "muflis")] == [25, [], False]
    night = call(holdem(), "Another poker", "Omaha", "Pot limit")
    call(
        night.do("void, deal", options={"blinds": [25, 50]}), "Another poker", "Razz", "Fixed limit"
    )
    offered = chosen(night.table.night)["suntzu"]
    assert [offered[name] for name in STAKES] == ["holdem", "none", 0, [25, 50], 0, None]


def test_next_week_does_not_open_one_game_with_the_variation_of_another():
    night = Night(3, "chips", stack=100, playing="ak47", variation="muflis")
    night.do("void, deal", options={"playing": "suntzu", "variation": "holdem"})
    offered = chosen(night.table.night)["chips"]
    assert (offered["playing"], offered["variation"]) == ("suntzu", "")


def crib_of(night):
    playing = night.table.night.playing
    return playing.game.guide.crib(playing.options).parts[0].rows[0]


def test_with_real_chips_the_deal_goes_round_and_the_call_is_shown():
    night = Night(3, "chips", stack=1000, playing="ak47")
    assert tapped(night, "Next hand").latest == "Ana deals"
    night.do("cash_out Ben", chips=1000).enter(from_a_seat(night, "Muflis").result)
    assert night.latest == "Cy chooses Muflis"
    score = scoreboard(tapped(night, "Next hand").table)
    assert night.say(score.terms).startswith("Teen Patti · Muflis")
    assert [night.say(score.headline), night.say(score.board.value)] == ["Ana deals", "Muflis"]
    assert night.say(crib_of(night).title).startswith("Muflis")
    (judge,) = GAMES["chips"].guide.judges(night.table.night.playing.options)
    assert night.say(judge.label) == "Muflis"
    assert [
        card.card for card in scoreboard(tapped(night, CALL, "Joker", "9").table).board.cards
    ] == ["9"]
    assert night.do("undo").game["variation"] == "muflis"
    assert night.do("pass_deal", dealer="Cy").game["dealer"] == "Cy"
    assert "out of this hand" in night.refused("pass_deal", dealer="Ben")
    assert night.do("finish", chips={"Ana": 1500, "Cy": 500}).balances == [500, 0, -500]


def test_with_real_chips_any_poker_is_called_and_then_kept_at_hand():
    night = tapped(Night(8, "chips", stack=1000, playing="suntzu"), CALL, "Hold'em")
    night.enter(from_a_seat(night, "Another poker", "Razz").result)
    assert list(on_offer(night, drafted(night, CALL))) == ["Hold'em", "Razz", "Another poker"]
    assert night.say(crib_of(night).title) == "Razz"
    assert "There is no poker" in night.refused("pass_deal", variation="muflis")


def test_a_game_with_no_variations_has_no_call():
    night = Night(3, "chips", stack=1000, playing="felduz")
    assert "no variations" in night.refused("pass_deal", variation="muflis")
    for table in (night.table, Night(3, "cheat").do("void").table):
        assert CALL not in [night.say(prompt.label) for prompt in offers(table)]
