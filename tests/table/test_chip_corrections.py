"""A wrong rebuy or going-home count is corrected, and later play stands."""

import pytest

from companion.table.books import books_of
from companion.table.hand_corrections import night_corrections
from harness.nights import Night, start
from harness.prompting import answered, drafted, tapped

CORRECT = "Correct a rebuy or count"
PRICED = {"stack": 1000, "buy_in": 2000}


def real_chips():
    return Night(3).enter(start("chips", "Cy", **PRICED) | {"rules": 2})


def poker():
    """Ben's rebuy is entry 3, and he then loses an ante to Ana."""
    night = Night(2, "suntzu", stack=100, ante=10).do("void").do("rebuy Ben", amount=400)
    return night.do("deal, forfeit Ben")


def test_a_count_is_corrected_during_the_game_and_then_again():
    night = real_chips().do("cash_out Cy", chips=120).do("leave", player="Cy")
    night.do("rebuy Ana", amount=1000)
    tapped(night, CORRECT, "Cy went home with 120 chips", 1250)
    assert (
        night.latest
        == "Corrected: Cy went home with 1,250 chips. It read: Cy went home with 120 chips"
    )
    tapped(night, CORRECT, "Cy went home with 1,250 chips", 1200)
    assert books_of(night.table).balance(night.player("Cy")) == 400
    night.do("finish", chips={"Ana": 2000, "Ben": 800})
    assert night.balances == [0, -400, 400]


def test_a_rebuy_is_corrected_after_another_game_and_its_gap_goes():
    night = real_chips().do("rebuy Ana", amount=100)
    night.do("finish", chips={"Ana": 2000, "Ben": 1000, "Cy": 1000}, gap=["Ana", "Ben", "Cy"])
    night.enter(start("ak47", "Cy", fee=10, rake_percent=0)).do("fold Ana, fold Ben, deal")
    assert night.balances == [1190, -610, -580]
    tapped(night, CORRECT, "Ana bought 100 chips", "Another amount", 1000)
    assert (night.balances, night.game["hand"]) == ([-10, -10, 20], 2)
    tapped(night, CORRECT, "Ana bought 1,000 chips", "Another player bought it", "Ben")
    assert night.balances == [1990, -2010, 20]
    assert night.do("undo").balances == [-10, -10, 20]


def test_a_correction_that_leaves_a_gap_asks_who_shares_it():
    night = real_chips().do("cash_out Cy", chips=1000)
    night.do("finish", chips={"Ana": 1000, "Ben": 1000})
    assert night.refusal("amend_chips", entry=2, chips=1100).code == "counts_differ"
    tapped(night, CORRECT, "Cy went home with 1,000 chips", 1100, ["Ana", "Ben"])
    assert (night.balances, night.each("counted")) == ([-100, -100, 200], [1000, 1000, 1100])
    assert night.story[0] == "Cy: 1,100 counted, 1,000 bought: +$2.00"


def test_playing_again_is_another_game():
    night = real_chips().do("rebuy Ana", amount=1000)
    night.do("finish", chips={"Ana": 2000, "Ben": 1000, "Cy": 1000}).do("deal")
    night.do("amend_chips", entry=2, chips=1000, by="Cy")
    assert (night.balances, night.game["bought"]) == ([2000, 0, -2000], 3000)


@pytest.mark.parametrize(
    ("change", "balances"), [({"Ana": 5, "Ben": -5}, [2005, -5, -2000]), ({}, [0, 0, 0])]
)
def test_it_starts_from_a_line_that_was_amended_or_struck_out(change, balances):
    night = real_chips().do("rebuy Ana", amount=1000)
    night.do("finish", chips={"Ana": 2000, "Ben": 1000, "Cy": 1000})
    night.do("amend", entry=3, change=change).do("amend_chips", entry=2, chips=1000, by="Cy")
    assert night.balances == balances


def test_it_is_on_the_games_line_too_and_holds_after_that_line_was_put_back():
    night = real_chips().do("rebuy Ana", amount=1000)
    night.do("finish", chips={"Ana": 2000, "Ben": 1000, "Cy": 1000})
    night.do("amend_chips", entry=2, chips=1000, by="Cy")
    moved = ("Cy bought 1,000 chips", "Another player bought it", "Ben")
    for taps in (("Put it back as it was",), (CORRECT, *moved)):
        night.enter(answered(night, night_corrections(night.table.night, 3), *taps).result)
    assert night.balances == [2000, -2000, 0]


def test_in_poker_only_the_stack_changes_between_hands_during_one_and_after_the_game():
    night = tapped(poker(), CORRECT, "Ben bought $4.00", "Another amount", 40)
    assert (night.each("stack"), night.balances) == ([110, 130], [10, -10])
    tapped(night.do("deal"), CORRECT, "Ben bought $0.40", "It never happened")
    assert night.each("stack") == [100, 80]
    tapped(night.do("forfeit Ben, end"), CORRECT, "Ben bought nothing", "Another amount", 50)
    assert (night.game, night.balances) == (None, [20, -20])


def test_in_poker_chips_that_were_lost_or_bet_cannot_be_taken_back():
    night = poker().do("deal").do("bet Ben", amount=80)
    assert night.refused("amend_chips", entry=3, chips=0) == (
        "That changes whether Ben is all in. Correct it after this hand."
    )
    night.do("forfeit Ben").do("deal").do("bet Ana", amount=90).do("call Ben, forfeit Ben")
    assert night.refused("amend_chips", entry=3, chips=0) == (
        "Ben has only $3.80 left, and so cannot give back $4.00."
    )


def test_only_a_rebuy_or_count_that_stands_can_be_corrected():
    night = real_chips().do("cash_out Cy", chips=5).do("rebuy Ana", amount=5).do("undo")
    for entry in (1, 3, 99):
        assert night.refusal("amend_chips", entry=entry, chips=1).code == "nothing_to_amend"
    assert night.refusal("amend_chips", entry=2, chips=1, by="Ana").code == "bad_value"


def test_the_earliest_of_many_can_be_reached():
    night = real_chips()
    for amount in range(1, 15):
        night.do("rebuy Ana", amount=amount)
    draft = drafted(night, CORRECT, "An earlier one", "An earlier one")
    assert [night.say(option.label) for option in draft.field.options] == [
        "Ana bought 2 chips",
        "Ana bought 1 chip",
    ]


def test_the_caption_drops_a_figure_that_is_corrected():
    chips = real_chips().do("cash_out Cy", chips=2500)
    tapped(chips, CORRECT, "Cy went home with 2,500 chips", 250)
    cards = Night(2, "suntzu", stack=100, ante=10).do("void").do("rebuy Ben", amount=400)
    for was, now in (("$4.00", 40), ("$0.40", 50)):
        tapped(cards, CORRECT, f"Ben bought {was}", "Another amount", now)
    assert [each.say(each.table.night.playing.hand.event) for each in (chips, cards)] == [
        "Corrected: Cy went home with 250 chips. It read: Cy went home with 2,500 chips",
        "Corrected: Ben bought $0.50. It read: Ben bought $0.40",
    ]


def test_the_table_points_to_the_correction_while_more_is_counted_than_was_bought():
    night = real_chips().do("cash_out Cy", chips=5000)

    def note():
        playing = night.table.night.playing
        return night.say(playing.game.display.board(playing.hand).note)

    assert note() == "Too many were counted. Correct a rebuy or count."
    tapped(night, CORRECT, "Cy went home with 5,000 chips", 500)
    assert note() == ""
