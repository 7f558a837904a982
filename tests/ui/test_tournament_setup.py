"""A tournament's set-up: its proposals follow the table, and the table's own choices stay."""

import pytest

from companion.money.currency import currency
from companion.ui.setups.choices import Choices
from engines.levels import Level
from engines.players import Player
from engines.prompts import Draft
from engines.refusal import Refusal
from engines.registry import GAMES
from engines.tournament.plans import proposed_levels
from harness.nights import NAMES


def names(count):
    return {Player(at + 1): NAMES[at] for at in range(count)}


def set_up(players, remembered=None):
    choices = Choices(GAMES["tournament"], currency("USD"), lambda *_: remembered or {})
    choices.crowd = lambda: players
    return choices


def row(choices, name):
    form = choices.form(tuple(names(choices.crowd())))
    rows = (*choices.setup.stakes(form), *choices.setup.rules(form))
    return next(each for each in rows if getattr(each, "name", None) == name)


def answer(choices, name, *answers):
    choices.keep(Draft(row(choices, name).prompt, answers).result)
    return choices.options


def test_proposals_follow_players_who_are_added_after_the_buy_in_is_typed():
    choices = set_up(2)
    choices.keep(row(choices, "buy_in").keep(500))
    choices.keep(next(way for way in row(choices, "minutes").ways if way.value == 120).take())
    choices.keep(row(choices, "stack").keep(1500))
    assert choices.options.prizes == (100,)
    choices.crowd = lambda: 8
    assert (choices.options.buy_in, choices.options.prizes) == (500, (50, 30, 20))
    assert choices.options.levels == proposed_levels(1500, 8, 120)


def test_the_tables_own_levels_and_prizes_are_there_next_time_with_more_players():
    choices = set_up(6)
    answer(choices, "prizes", (), 2, {1: 80, 2: 20})
    own = answer(choices, "levels", 0, "blinds", {"small": 10, "big": 20, "ante": 5})
    again = set_up(9, choices.written(names(6))).options
    assert (again.prizes, again.levels) == ((80, 20), own.levels)
    assert own.levels[0] == Level(own.levels[1].minutes, (10, 20), 5)


def test_last_times_prizes_give_way_when_there_are_too_few_players():
    choices = set_up(6)
    answer(choices, "prizes", (40, 30, 20, 10))
    assert set_up(3, choices.written(names(6))).options.prizes == (100,)


def test_breaks_and_lengths_are_changed_for_all_levels_at_once():
    choices = set_up(8)
    answer(choices, "breaks", {"every": 2, "minutes": 5})
    levels = answer(choices, "levels", None, 7).levels
    assert [level.minutes for level in levels[:6]] == [7, 7, 5, 7, 7, 5]
    levels = answer(choices, "breaks", {"every": 0, "minutes": 5}).levels
    assert not any(level.is_break for level in levels)


@pytest.mark.parametrize(
    ("name", "answers"),
    [
        ("prizes", ((), 2, {1: 60, 2: 30})),
        ("levels", (0, "blinds", {"small": 50, "big": 25, "ante": 0})),
    ],
)
def test_a_bad_answer_is_refused_while_it_can_be_retyped(name, answers):
    with pytest.raises(Refusal) as refused:
        answer(set_up(8), name, *answers)
    assert refused.value.code == "bad_option"
