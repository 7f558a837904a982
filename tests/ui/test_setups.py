"""Set-up's options, without a screen."""

import random
from dataclasses import dataclass, replace
from typing import Literal

import pytest

from companion.language.wording import Wording
from companion.money.currency import currency
from companion.ui.setups.choices import Choices, worth_remembering
from companion.ui.setups.rows import Asked, Number, Pick
from engines.game import OptionSet
from engines.players import Player
from engines.refusal import Refusal
from engines.registry import GAMES
from harness.random_answers import filled_in

NAMES = {Player(1): "Ana", Player(2): "Ben", Player(3): "Cy"}


class Form:
    """Rows by their option's name, as the screen would draw them."""

    def __init__(self, game, code="USD", remembered=None):
        game = GAMES[game] if isinstance(game, str) else game
        self.choices = Choices(game, currency(code), lambda *_: remembered or {})

    def rows(self, *, hidden=True):
        form, setup = self.choices.form(tuple(NAMES)), self.choices.setup
        return [*setup.stakes(form), *setup.rules(form), *(setup.more(form) if hidden else ())]

    def type(self, name, number):
        row = next(row for row in self.rows() if isinstance(row, Number) and row.name == name)
        self.choices.keep(row.keep(number))
        return self

    def pick(self, name, value):
        picks = (row for row in self.rows() if isinstance(row, Pick) and row.name == name)
        take = next(way.take for pick in picks for way in pick.ways if way.value == value)
        self.choices.keep(take())
        return self

    def count_in(self, code):
        self.choices.count_in(currency(code))
        return self

    def written(self, *names):
        options = self.choices.written(NAMES)
        return [options[name] for name in names]

    @property
    def in_sight(self):
        say = Wording(names=NAMES, money=self.choices.money).say
        rows = self.rows(hidden=False)
        return {row.name: say(row.shown) for row in rows if isinstance(row, Number)}


@pytest.mark.parametrize(("code", "stake"), [("EUR", 50), ("INR", 50), ("KWD", 500), ("JPY", 1)])
def test_a_typed_stake_keeps_its_figure_in_another_currency(code, stake):
    assert Form("cheat").type("stake", 50).count_in(code).written("stake") == [stake]


def test_a_suggested_stake_follows_the_currency_and_the_other_choices_stay():
    form = Form("cheat").pick("decks", 2).count_in("INR")
    assert form.written("stake", "decks") == [1000, 2]


@pytest.mark.parametrize(
    ("code", "stake"), [("USD", 10), ("JPY", 10), ("RUB", 1000), ("CLP", 100), ("points", 1)]
)
def test_the_suggested_stake_is_worth_playing_for(code, stake):
    assert Form("cheat", code).written("stake") == [stake]


def test_no_stake_is_proposed_for_a_game_that_is_published_without_one():
    assert Form("anglesey").in_sight == {"stake": "None"}
    assert Form("anglesey").count_in("INR").written("stake") == [0]


@pytest.mark.parametrize("game", GAMES)
def test_the_house_rules_are_usual_at_first_and_in_any_currency(game):
    assert not Form(game).choices.has_house_rules
    assert not Form(game).count_in("INR").choices.has_house_rules


def test_the_pokers_of_earlier_nights_are_no_house_rule():
    form = Form("suntzu", remembered={"pokers": [{"variant": "razz"}]})
    assert form.choices.options.pokers
    assert not form.choices.has_house_rules


def test_only_what_is_out_of_sight_counts_as_a_house_rule():
    form = Form("suntzu").pick("variant", "holdem").type("buy_in", 20_00).type("min_bet", 20)
    assert not form.choices.has_house_rules
    assert form.pick("limit", "pot").choices.has_house_rules


@pytest.mark.parametrize(("seated", "variant"), [(6, "draw"), (7, "holdem")])
def test_the_suggested_poker_has_room_for_everyone(seated, variant):
    form = Form("suntzu")
    form.choices.crowd = lambda: seated
    assert form.written("variant") == [variant]


def test_a_stake_typed_for_a_game_that_is_not_shown_keeps_its_figure_too():
    form = Form("ak47").type("fee", 500)
    form.choices.play(GAMES["cheat"])
    form.count_in("JPY").choices.play(GAMES["ak47"])
    assert form.in_sight == {"fee": "¥5"}


def test_a_buy_in_keeps_the_figures_of_the_chips():
    form = Form("felduz").type("stack", 1000_00).type("ante", 10_00).type("stacks/2", 500_00)
    form.type("buy_in", 20_00)
    assert form.in_sight == {"stack": "1,000", "buy_in": "$20.00", "ante": "10"}
    assert form.written("stacks") == [{"Ben": 500}]
    assert form.count_in("JPY").written("stack", "buy_in", "ante") == [1000, 20, 10]


def test_without_the_buy_in_the_stakes_are_worth_what_they_were():
    form = Form("suntzu").pick("variant", "holdem").type("buy_in", 20_00)
    assert form.written("stack", "ante", "blinds", "dead_button") == [1000, 0, [5, 10], True]
    assert form.type("buy_in", 0).written("stack", "blinds", "buy_in") == [2000, [10, 20], None]


def test_rising_blinds_begin_at_the_present_ones_and_follow_the_chips():
    form = Form("suntzu").pick("variant", "holdem").type("min_bet", 50).pick("rising", 15)
    form.type("buy_in", 20_00).type("buy_in", 0)
    levels, blinds, min_bet = form.written("levels", "blinds", "min_bet")
    assert levels[:2] == [
        {"minutes": 15, "blinds": [10, 20], "ante": 0},
        {"minutes": 15, "blinds": [20, 40], "ante": 0},
    ]
    assert (blinds, min_bet) == ([10, 20], None)
    assert "ante" not in form.in_sight
    assert form.pick("rising", 0).written("levels", "blinds") == [[], [10, 20]]


def test_a_bad_bring_in_blocks_the_start_only_while_it_is_in_sight():
    form = Form("suntzu").pick("variant", "stud").type("bring_in", 500)
    assert form.in_sight["bring_in"] == "$5.00"
    with pytest.raises(Refusal) as refused:
        form.written()
    assert refused.value.code == "bad_option"
    assert form.pick("variant", "draw").written("bring_in") == [0]


def test_real_chips_take_along_only_what_was_typed():
    def with_real_chips(form):
        form.choices.switch(form.choices.setup.bets(form.choices.options).real_chips)
        return [form.choices.game.name, *form.written("playing", "stack", "buy_in")]

    assert with_real_chips(Form("ak47")) == ["chips", "ak47", 1000, 2000]
    typed = Form("felduz").type("stack", 300_00).type("ante", 5_00).type("buy_in", 7_00)
    assert with_real_chips(typed) == ["chips", "felduz", 300, 700]


@pytest.mark.parametrize(
    ("fee", "with_chips"), [(50, [1000, 2000, 25]), (25, [2000, None, 25])], ids=["whole", "half"]
)
def test_a_typed_fee_goes_to_real_chips_and_back(fee, with_chips):
    form = Form("ak47").type("fee", fee)
    form.choices.switch(form.choices.setup.bets(form.choices.options).real_chips)
    assert form.written("stack", "buy_in", "fee") == with_chips
    form.type("fee", 50)
    form.choices.switch(form.choices.setup.bets(form.choices.options).in_the_app)
    assert form.written("fee") == [2 * fee]


def test_a_buy_in_typed_for_real_chips_stays_when_the_app_keeps_the_bets():
    form = Form("chips").pick("playing", "suntzu").type("buy_in", 7_00)
    form.choices.switch(form.choices.setup.bets(form.choices.options).in_the_app)
    assert [form.choices.game.name, *form.written("stack", "buy_in")] == ["suntzu", 1000, 700]


def test_plain_poker_stays_plain_whoever_keeps_the_bets():
    form = Form("suntzu").pick("powers", False)
    form.choices.switch(form.choices.setup.bets(form.choices.options).real_chips)
    assert [form.choices.game.name, *form.written("powers")] == ["chips", False]
    form.pick("powers", True)
    form.choices.switch(form.choices.setup.bets(form.choices.options).in_the_app)
    assert [form.choices.game.name, *form.written("powers")] == ["suntzu", True]


def test_options_that_the_first_release_remembered_still_load():
    poker = {
        "stack": 1000,
        "buy_in": 2000,
        "variant": "holdem",
        "limit": "pot",
        "ante": 0,
        "big_blind_ante": 0,
        "blinds": [5, 10],
        "bring_in": 3,
        "min_bet": None,
        "rounds": 1,
        "three_of_spades": True,
        "carry_whole_pot": False,
        "house_cards": {"7h": "Swap"},
    }
    loaded = Form("suntzu", remembered=poker).choices.written(NAMES)
    assert worth_remembering(GAMES["suntzu"], loaded) == poker | {
        "bring_in": 0,
        "dead_button": True,
        "missed_blinds": "free",
        "straddle": False,
        "run_twice": False,
        "levels": [],
        "powers": True,
        "pokers": [],
    }
    anglesey = Form("anglesey", remembered={"stake": 250, "joker_draw": True})
    assert anglesey.written("stake", "joker_draw") == [250, True]
    assert Form("cheat", remembered={"decks": "many"}).written("decks") == [1]


def test_a_stack_of_someone_who_no_longer_plays_is_left_out():
    form = Form("felduz").type("stacks/3", 50).type("stacks/1", 70)
    assert form.choices.written({Player(1): "Ana", Player(2): "Ben"})["stacks"] == {"Ana": 70}


def test_a_game_without_a_file_gets_a_form_from_its_options():
    @dataclass(frozen=True)
    class Options:
        prize: int
        laps: int = 3
        pace: Literal["slow", "fast"] = "slow"
        jokers: bool = False

    options = OptionSet(kind=Options, usual=lambda small: Options(5 * small))
    game = replace(GAMES["cheat"], name="snap", options=options)
    form = Form(game).pick("pace", "fast").pick("jokers", True).type("laps", 7)
    assert form.in_sight == {"prize": "$0.50", "laps": "7"}
    assert form.written("prize", "laps", "pace", "jokers") == [50, 7, "fast", True]


def tap_at_random(rng, form):
    row = rng.choice(form.rows())
    if isinstance(row, Pick):
        way = rng.choice(row.ways)
        if not way.chosen:
            form.choices.keep(way.take())
    if isinstance(row, Number):
        form.choices.keep(row.keep(min(row.high, row.low + rng.choice([0, 1, 7, 500]))))
    elif isinstance(row, Asked):
        form.choices.keep(filled_in(rng, row.prompt) or form.choices.options)


@pytest.mark.parametrize("game", GAMES)
def test_every_option_can_be_reached_and_is_remembered(game):
    rng, form, changed = random.Random(game), Form(game), set()
    first = form.choices.written(NAMES)
    for _ in range(2000):
        try:
            tap_at_random(rng, form)
            options = form.choices.written(NAMES)
        except Refusal:
            continue
        changed |= {name for name in options if options[name] != first[name]}
        kept = worth_remembering(GAMES[game], options)
        assert Form(game, remembered=kept).written(*kept) == list(kept.values())
    from_play = {"suits", "pokers", "variations", "called_before"}
    assert changed == first.keys() - from_play
