"""With `powers` false, nothing speaks of the aces' powers."""

from companion.present.arrangements import arrangement_for
from companion.present.scoreboard import scoreboard
from companion.table.offers import offers
from companion.table.summary import Summary, summarise
from harness.nights import Night

PLAIN = {"stack": 1000, "ante": 10, "powers": False}


def crib_headings(night):
    playing = night.table.night.playing
    return [night.say(part.heading) for part in playing.game.guide.crib(playing.options).parts]


def test_no_card_has_a_power_whatever_else_is_set():
    night = Night(3, "suntzu", **PLAIN, three_of_spades=True, house_cards={"7d": "Peek."})
    for card in ("As", "3s", "7d"):
        assert "has no power" in night.refused("power Ana", card=card, target="Ben")
    assert "power" not in {prompt.kind.do for prompt in offers(night.table)}
    assert not arrangement_for(night.table.night.playing.options).card_buttons


def test_the_table_the_crib_and_the_history_call_it_poker():
    night = Night(3, "suntzu", **PLAIN)
    assert night.latest.startswith("Poker begins")
    score = scoreboard(night.do("check_round, check_round").table)
    assert (night.say(score.title), night.say(score.headline)) == ("Poker", "Showdown")
    assert not score.board.cards
    assert crib_headings(night) == ["The poker"]
    night.do("showdown", ranking=[["Ana"]])
    assert night.say(night.table.night.line.title) == "Poker, hand 1"


def test_with_real_chips_the_felt_and_the_crib_have_no_aces():
    assert scoreboard(Night(3, "chips", stack=1000, playing="suntzu").table).board.cards
    night = Night(3, "chips", stack=1000, playing="suntzu", powers=False)
    score = scoreboard(night.table)
    assert not score.board.cards
    assert night.say(score.terms).startswith("Poker")
    assert crib_headings(night) == ["The poker"]


def test_a_pot_that_was_carried_is_still_won_once_the_powers_are_off():
    night = Night(2, "suntzu", stack=1000, ante=10).do("power Ana", card="Ad", target="Ben")
    night.do("fold Ana").do("deal", options={"powers": False}).do("fold Ben")
    assert night.balances == [20, -20]


def test_lists_of_nights_call_it_poker():
    night = Night(3, "suntzu", stack=100, stacks={"Ben": 50}, powers=False)
    night.do("rename", player="Ben", to="Bo").do("void, end")
    assert night.say(Summary.load(summarise(night.table).dump()).title_of("suntzu")) == "Poker"
