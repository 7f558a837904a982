"""Running it twice: each pot is halved between two showdowns."""

import pytest

from companion.table.hand_corrections import night_corrections
from companion.table.permissions import seat_offers
from harness.nights import Night
from harness.prompting import answered, drafted, tapped

HOLDEM = {"stack": 300, "variant": "holdem", "blinds": [5, 10], "run_twice": True}
ABC, CBA = [["Ana"], ["Ben"], ["Cy"]], [["Cy"], ["Ben"], ["Ana"]]
HOLES = {"Ana": ["Ks", "Kd"], "Ben": ["Qs", "Qd"]}
FLOP = ["2c", "7h", "9d"]


def dealt(**options):
    return Night(3, "suntzu", **HOLDEM | {"stacks": {"Ana": 100}} | options)


def all_in(**options):
    """For 100, 300 and 300."""
    return dealt(**options).do("raise Cy", to=300).do("call Ana, call Ben")


def on_the_flop(**options):
    night = Night(2, "suntzu", **HOLDEM | options).do("call Ben, check Ana")
    return night.do("bet Ana", amount=290).do("call Ben")


def test_each_pot_is_halved():
    night = all_in().do("run_twice, showdown", ranking=ABC, second_ranking=CBA)
    assert night.balances == [50, -100, 50]
    assert night.latest.startswith("Showdown, run twice.")
    assert night.story == [
        "Main pot ($3.00): First run: Ana takes $1.50. Second run: Cy takes $1.50.",
        "Side pot ($4.00): First run: Ben takes $2.00. Second run: Cy takes $2.00.",
    ]


def test_from_the_buttons():
    night = tapped(tapped(all_in(), "Run it twice"), "Who won?", "Ana", "Ben", "Cy")
    assert night.balances == [50, -100, 50]


def test_from_the_totals():
    paid, names = {"Ana": 100, "Ben": 300, "Cy": 300}, ["Ana", "Ben", "Cy"]
    night = tapped(dealt(), "Enter this hand's totals", names, paid, "Twice", "Ana", "Ben", "Cy")
    assert night.balances == [50, -100, 50]
    night = tapped(dealt(), "Enter this hand's totals", names, paid, "Once", "Ana", "Ben")
    assert night.balances == [200, 100, -300]
    small = drafted(dealt(), "Enter this hand's totals", names, dict.fromkeys(names, 50))
    assert small.field.name == "ranking"


def test_only_a_trusted_seat_is_offered_it():
    night = all_in()
    for trusted in (False, True):
        offered = seat_offers(night.table, night.player("Ana"), trusted)
        assert ("run_twice" in {prompt.kind.do for prompt in offered}) == trusted


def test_the_first_run_has_the_odd_unit():
    night = dealt(stacks={"Ana": 101}).do("raise Cy", to=101).do("call Ana, call Ben")
    night.do("bet Ben", amount=199).do("call Cy, run_twice")
    assert night.do("showdown", ranking=ABC, second_ranking=CBA).each("stack") == [152, 199, 350]


@pytest.mark.parametrize(("players", "stack"), [(2, 101), (3, 101), (3, 103), (4, 103)])
def test_two_ties_move_nothing(players, stack):
    night = Night(players, "suntzu", stack=stack, ante=stack, variant="holdem", run_twice=True)
    tie = [list(night.game["players"])]
    assert not any(night.do("run_twice, showdown", ranking=tie, second_ranking=tie).balances)


def test_by_cards_the_boards_share_what_was_out():
    rows = {"The board": "2c 7h 9d", "First run": "3s 4s", "Second run": "Qh 5c"}
    night = tapped(on_the_flop(), "Run it twice")
    tapped(night, "Enter the cards", rows | {"Ana": "Ks Kd", "Ben": "Qs Qd"})
    assert night.log[-1]["second_board"] == [*FLOP, "Qh", "5c"]
    assert night.balances == [0, 0]
    assert "Second run: 2♣ 7♥ 9♦ Q♥ 5♣" in night.story
    assert night.story[-1].endswith("First run: Ana takes $3.00. Second run: Ben takes $3.00.")


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        ([*FLOP, "3s", "5c"], "3♠"),
        ([*FLOP, "Ks", "5c"], "K♠"),
        ([*FLOP, "Ad", "5c"], "played as a power"),
        (["2c", "7h", "Td", "5c", "6c"], "begin with the same 3 cards"),
        ([*FLOP, "5c"], "not 4"),
        ([], "begin with the same"),
    ],
)
def test_a_second_board_that_cannot_be(second, cause):
    night = on_the_flop().do("run_twice, power Ana", card="Ad", target="Ben")
    board = [*FLOP, "3s", "4s"]
    assert cause in night.refused("showdown", cards=HOLES, board=board, second_board=second)


def test_in_a_split_game_each_run_has_its_own_low():
    night = on_the_flop(variant="omaha8")
    tapped(tapped(night, "Run it twice"), "Who has the best high?", "Ana", "Ben", "Ana", "No low")
    assert night.each("stack") == [450, 150]


def test_only_the_run_that_an_isolated_player_wins_is_carried():
    night = on_the_flop().do("run_twice, power Ana", card="Ad", target="Ben")
    night.do("showdown", ranking=[["Ana"]], second_ranking=[["Ben"]])
    assert (night.each("stack"), night.game["carried"]) == ([300, 0], 300)
    assert night.balances == [150, -150]


def test_a_pot_that_was_carried_in_is_halved_too():
    night = Night(2, "suntzu", **HOLDEM).do("call Ben, power Ana", card="Ad", target="Ben")
    night.do("fold Ana, deal").do("raise Ana", to=290).do("call Ben, run_twice")
    assert night.do("showdown", ranking=[["Ben"]], second_ranking=[["Ana"]]).balances == [0, 0]


def test_the_winner_of_either_run_can_be_corrected_and_corrected_again():
    night = all_in().do("run_twice, showdown", ranking=ABC, second_ranking=CBA)
    entry = night.table.night.entry

    def correct(pot, name):
        draft = answered(night, night_corrections(night.table.night, entry), "The wrong player won")
        [action] = (
            it.value
            for it in draft.field.options
            if night.say(it.label) == name and night.say(it.detail).startswith(pot)
        )
        return night.enter(action).balances

    assert correct("Second run · Main pot", "Ben") == [50, 250, -300]
    assert correct("First run · Side pot", "Cy") == [50, 50, -100]


def test_totals_need_rank_only_the_winner_of_each_run():
    totals = {"ranking": [["Ben"]], "second_ranking": [["Cy"]]}
    short = {"Ana": 100, "Ben": 300, "Cy": 200}
    assert "must have matched" in dealt().refused("result", paid=short, **totals)
    night = dealt().do("result", paid=short | {"Cy": 300}, **totals)
    assert (night.balances, night.game["twice"]) == ([-100, 50, 50], True)
    assert "Cy has no hand" in dealt().do("fold Cy").refused("result", **totals)


def test_when_it_is_refused():
    assert "does not run it twice" in all_in(run_twice=False).refused("run_twice")
    totals = {"ranking": ABC, "paid": dict.fromkeys(("Ana", "Ben", "Cy"), 50)}
    assert "does not" in dealt(run_twice=False).refused("result", **totals, second_ranking=CBA)
    assert "only when it is all in" in dealt().refused("run_twice")
    river = Night(2, "suntzu", **HOLDEM).do("call Ben, check Ana, check_round, check_round")
    assert "still to come" in river.do("bet Ana", amount=290).do("call Ben").refused("run_twice")
    assert "only once" in all_in().refused("showdown", ranking=ABC, second_ranking=CBA)
    night = all_in().do("run_twice")
    assert "already" in night.refused("run_twice")
    assert "second run" in night.refused("showdown", ranking=ABC)
    assert "second run" in night.refused("result", ranking=ABC)
    assert "side pot" in night.refused("showdown", ranking=ABC, second_ranking=[["Ana"]])


def test_a_poker_with_no_board_is_run_twice_by_rankings():
    night = all_in(variant="draw").do("run_twice")
    cards = {"Ben": ["2c", "3c", "4c", "5c", "7d"]}
    assert "by rankings" in night.refused("showdown", cards=cards)
    assert night.do("showdown", ranking=ABC, second_ranking=CBA).balances == [50, -100, 50]
