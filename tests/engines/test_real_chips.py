import pytest

from companion.present.scoreboard import scoreboard
from harness.nights import Night
from harness.prompting import drafted, tapped

PRICED = {"stack": 1000, "buy_in": 2000}


def test_the_last_count_says_what_is_missing_as_it_is_typed():
    night = Night(2, "chips", **PRICED)
    review = drafted(night, "Count the chips").field.review
    ana, ben = night.player("Ana"), night.player("Ben")
    short = review({ana: 1500, ben: 465})
    assert (night.say(short.headline), short.warning) == ("35 chips are missing", True)
    assert night.say(short.results[ana]) == "+$10.00"
    assert night.say(review({ana: 1500, ben: 500}).headline) == "It adds up"
    tapped(night, "Count the chips", {"Ana": 1500, "Ben": 465}, ["Ben"])
    assert night.balances == [1000, -1000]


def test_someone_who_went_home_can_come_back_by_buying_again():
    night = Night(3, "chips", **PRICED).do("cash_out Ana", chips=400)
    playing = night.table.night.playing
    assert playing.game.rules.pending(playing.hand) == {night.player("Ana"): -1200}
    assert night.each("counted") == [400, None, None]
    night.do("leave", player="Ana").do("join", player="Ana").do("rebuy Ana", amount=500)
    night.do("finish", chips={"Ana": 1100, "Ben": 1000, "Cy": 1000})
    assert night.view["balances"] == {"Ana": 0, "Ben": 0, "Cy": 0}


def test_odd_chips_go_in_the_tables_order_to_a_latecomer_too():
    night = Night(2, "chips", stack=100).do("join", player="Cy", after="Ana")
    night.do("rebuy Cy", amount=100)
    night.do("finish", chips={"Ana": 99, "Ben": 100, "Cy": 100}, gap=["Ben", "Cy"])
    assert night.view["balances"] == {"Ana": -1, "Cy": 1, "Ben": 0}


def test_the_game_ends_when_everyone_has_cashed_out():
    night = Night(2, "chips", stack=100).do("cash_out Ana", chips=150).do("cash_out Ben", chips=50)
    assert tapped(night, "Count the chips").balances == [50, -50]


def test_ak47s_limits_are_shown_in_money():
    night = Night(2, "chips", **PRICED, playing="ak47", fee=5)
    (limits,) = scoreboard(night.table).board.notices
    assert night.say(limits) == "No bet over $12.80. At a pot of $102.40, all show."


def test_only_a_game_with_bets_can_be_named():
    options = {"stack": 5, "playing": "cheat"}
    assert Night(2).refused("start", game="chips", dealer="Ana", options=options) == (
        '"playing" must be ak47, felduz, suntzu or other.'
    )


def test_playing_again_does_not_buy_in_someone_who_went_home():
    night = Night(3, "chips", stack=100).do("cash_out Cy", chips=100)
    night.do("finish", chips={"Ana": 50, "Ben": 150})
    assert list(tapped(night, "Play again").game["players"]) == ["Ana", "Ben"]


def test_colours_are_checked_and_outlast_the_game():
    night = Night(2, "chips", **PRICED)
    assert night.refused("colours", colours={"plaid": 5}).startswith("A chip's colour must be")
    assert "Red" in night.refused("colours", colours={"red": 0})
    night.do("colours", colours={"red": 25}).do("void").do("deal")
    assert drafted(night, "Count the chips").field.colours == {"red": 25}


def test_a_chip_that_is_worth_more_than_a_stack_is_doubted():
    night = Night(2, "chips", **PRICED)
    reason = drafted(night, "Chip colours", {"Black": 5000}).field.reason
    assert night.say(reason) == "One chip would be worth 5,000, and a full stack is only 1,000."


@pytest.mark.parametrize(
    ("count", "gap", "share"),
    [
        (465, "35 chips are missing", "an extra $0.70"),
        (535, "35 chips too many", "a loss of $0.70"),
    ],
)
def test_sharing_a_gap_says_who_gets_or_loses_what_and_why(count, gap, share):
    night = Night(2, "chips", **PRICED)
    about = drafted(night, "Count the chips", {"Ana": 1500, "Ben": count}).field.about
    assert night.say(about) == f"{gap}. To make the money add up, those you choose split {share}."


@pytest.mark.parametrize(
    ("options", "bought", "cashed"),
    [
        (PRICED, "500 chips for $10.00", "1,200 chips"),
        ({"stack": 1000}, "$5.00 more in chips", "$12.00"),
    ],
)
def test_a_rebuy_and_going_home_say_whether_a_figure_is_chips_or_money(options, bought, cashed):
    night = Night(3, "chips", **options).do("rebuy Ana", amount=500)
    assert night.latest == f"Ana buys {bought}"
    assert night.do("cash_out Ben", chips=1200).latest.startswith(f"Ben cashes out {cashed}: ")


def test_a_rebuys_price_is_shown_as_its_chips_are_typed():
    night = Night(2, "chips", **PRICED)
    assert night.say(drafted(night, "Buy another amount").field.result(500)) == "$10.00"
