"""What is shown and offered in each Teen Patti variation."""

import pytest

from companion.present.scoreboard import scoreboard
from companion.table.offers import offers
from engines.ak47 import GAME
from engines.ak47.options import Options
from harness.nights import Night
from harness.prompting import answered

MUFLIS, NINES, OWN = {"muflis": True}, {"wild": ["9"]}, {"called": "999"}
LOWEST = {"wild": [], "lowest_wild": True}


def shown(**variation):
    return Night(2, "ak47", fee=100, **variation).do("see Ana, show Ana")


def helps(night):
    return list(GAME.prompts.helps(night.table.night.playing.hand, night.player("Ana")))


@pytest.mark.parametrize(
    ("variation", "header"),
    [
        ({}, "AK47: Hand 1 · fee $1.00 · A K 4 7 wild"),
        ({"wild": ["7", "4", "k", "a", "a"]}, "AK47: Hand 1 · fee $1.00 · A K 4 7 wild"),
        ({"wild": []}, "Teen Patti: Hand 1 · Plain · fee $1.00"),
        ({"wild": ["10"]}, "Teen Patti: Hand 1 · Joker 10 · fee $1.00"),
        (LOWEST, "Teen Patti: Hand 1 · Lowest joker · fee $1.00"),
        (MUFLIS | LOWEST, "Teen Patti: Hand 1 · Muflis · fee $1.00"),
        (MUFLIS | OWN, "Teen Patti: Hand 1 · 999 · fee $1.00"),
    ],
)
def test_the_header_names_the_variation(variation, header):
    night = shown(**variation)
    score = scoreboard(night.table)
    assert f"{night.say(score.title)}: {night.say(score.terms)}" == header


def test_the_explanation_gives_the_rule_and_only_that_hands_wilds_are_marked():
    night = shown(**NINES).do(
        "showdown", cards={"Ana": ["9s", "2d", "2c"], "Ben": ["Kh", "Kd", "Ac"]}
    )
    assert night.story[:3] == [
        "Joker 9: Wild for everyone: 9.",
        "Ana shows 9♠ 2♦ 2♣: Trail of Twos, the 9♠ as 2.",
        "Ben shows K♥ K♦ A♣: Pair of Kings with A.",
    ]
    cards = night.table.night.playing.hand.victory.cards
    assert [card.look for card in cards] == ["marked", "plain", "plain"]


@pytest.mark.parametrize(
    ("variation", "advice"),
    [
        ({"wild": []}, "High card 5-3-2. It beats 0% of hands."),
        (MUFLIS, "High card 5-3-2. It beats 99% of hands."),
        (LOWEST, "Sequence 5-4-3, the 2♦ as 4."),
    ],
)
def test_private_help_follows_the_variation(variation, advice):
    night = shown(**variation)
    (hand,) = helps(night)
    assert night.say(hand.advice(("5s", "3h", "2d"))).startswith(advice)


def test_a_variation_of_the_tables_own_has_no_cards_no_help_and_no_order_of_hands():
    night = shown(**OWN)
    assert "Enter the cards" not in [night.say(prompt.label) for prompt in offers(night.table)]
    assert not helps(night)
    options = night.table.night.playing.options
    assert not list(GAME.guide.judges(options))
    assert "Best first" not in [night.say(part.heading) for part in GAME.guide.crib(options).parts]
    assert "Say who won" in night.refused("showdown", cards={"Ana": ["9h", "9d", "8c"]})
    assert night.do("showdown", ranking=[["Ana"]]).game["winners"] == ["Ana"]


def test_a_variation_with_a_blank_name_is_refused():
    assert "needs a name" in shown().do("void").refused("deal", options={"called": " "})


def test_the_crib_of_muflis_lists_the_hands_from_the_other_end():
    night, (deal, order, _) = Night(), GAME.guide.crib(Options(fee=1, muflis=True)).parts
    assert "the worst hand wins" in night.say(deal.rows[0].detail)
    assert not deal.rows[0].cards
    assert [night.say(order.rows[at].title) for at in (0, -1)] == ["High card", "Trail"]


def test_the_judge_follows_a_tables_variation_and_elsewhere_asks_for_one():
    night, cards = Night(), {"Hand 1": "Ks 9d 2c", "Hand 2": "5h 5d 3c"}
    plain = GAME.guide.judges(Options(fee=1, wild=()))
    verdicts = [
        answered(night, plain, "Plain", cards),
        answered(night, GAME.guide.judges(None), "AK47", cards),
        answered(night, GAME.guide.judges(None), "Teen Patti", "Joker", "3", cards),
    ]
    winners = [night.say(each.result.headline) for each in verdicts]
    assert winners == ["Hand 2 wins", "Hand 1 wins", "Hand 2 wins"]
