"""Results with no play behind them, from the screens."""

import time
from datetime import date

import pytest

from companion.club.past_night_prompt import past_night
from companion.club.state import Club, Head
from companion.log.moments import seconds
from companion.money.currency import currency
from companion.ui import routes
from engines.players import Player
from engines.prompts import Draft
from engines.refusal import Refusal
from tests.support.club_phone import Phone
from tests.support.registries import in_registry

ANA, BEN = Player(1), Player(2)


def test_results_that_do_not_add_up_are_doubted_and_can_only_be_entered_as_settled(tmp_path):
    async def scenario(registry):
        phone = await Phone().start(registry)
        await phone.open("/{table}/settle")
        await phone.tap("Enter results")
        await phone.answer({ANA: 600, BEN: -550})
        await phone.tap("Enter it anyway")
        with pytest.raises(Refusal):
            await phone.answer("due")
        await phone.answer("note", "rummy", "settled")
        assert phone.night.view()["winnings"] == {"Ana": 600, "Ben": -550}
        assert phone.club.view()["transfers"] == []
        assert phone.ui.pen.say(phone.club.state.played[0].games) == "rummy"

    in_registry(tmp_path, scenario)


def test_a_past_night_takes_a_newcomer_and_joins_the_season_of_its_date(tmp_path):
    async def scenario(registry):
        phone = await Phone().start(registry)
        await phone.open("/club/{club}/season")
        await phone.tap("New season")
        await phone.answer("Winter")
        await phone.open("/club/{club}/nights")
        await phone.tap("Add a past night")
        await phone.answer(None, date.today().year - 1)
        with pytest.raises(Refusal, match="no such day"):
            await phone.answer({"day": 30, "month": 2})
        await phone.answer({"day": 3, "month": 4}, (ANA,), True, " Zoë ", False)
        await phone.answer({"Ana": -500, "Zoë": 500}, "due")
        shown = phone.club.view()
        assert shown["nights"][-1]["started"][4:10] == "-04-03"
        assert shown["transfers"] == [{"from": "Ana", "to": "Zoë", "amount": 500}]
        assert shown["standings"] == []

    in_registry(tmp_path, scenario)


def test_a_new_night_can_be_results_alone(tmp_path):
    async def scenario(registry):
        phone = await Phone().start(registry)
        await phone.open("/{table}/settle")
        await phone.tap("Enter results")
        await phone.answer({ANA: 1, BEN: -1}, "settled")
        await phone.open("/club/{club}/new")
        await phone.tap("Game", "Enter results")
        ana, ben = (row.key for row in phone.ui.move.draft.field.rows)
        await phone.answer({ana: 600, ben: -600}, "due")
        assert phone.ui.place.route.endswith("/settle")
        assert phone.club.view()["transfers"] == [{"from": "Ben", "to": "Ana", "amount": 600}]

    in_registry(tmp_path, scenario)


def test_a_past_night_of_today_is_not_dated_later_than_now():
    club, today = Club(Head("id", "Fridays", currency("USD"))), date(2999, 1, 1)
    draft = Draft(past_night(club, (), today))
    for answer in (today, True, "Ana", True, "Ben", False, {"Ana": 5, "Ben": -5}, "settled"):
        draft = draft.answer(answer)
    assert seconds(draft.result["started"]) <= time.time()


def test_a_new_night_does_not_start_from_the_results_of_the_last(tmp_path):
    async def scenario(registry):
        phone = await Phone().start(registry)
        await phone.open("/{table}/settle")
        await phone.tap("Enter results")
        await phone.answer({ANA: 1, BEN: -1}, "settled")
        for _ in range(2):
            await phone.open("/club/{club}/new")
            await phone.tap("Game", "Enter results")
            assert phone.ui.move.half_typed(object) is None
            await phone.tap("5")
            ana, ben = (row.key for row in phone.ui.move.draft.field.rows)
            await phone.answer({ana: 500, ben: -500}, "due")
            await routes.arrive(phone.ui)
        assert phone.club.view()["transfers"] == [{"from": "Ben", "to": "Ana", "amount": 1000}]

    in_registry(tmp_path, scenario)
