"""Standings for a season, a year or all time."""

from dataclasses import replace

import flet as ft

from companion.club.standings import periods
from companion.club.state import Club, Head
from companion.money.currency import currency
from companion.table.past_nights import record_of
from companion.table.summary import summarise
from harness.nights import Night
from tests.support.club_phone import Phone
from tests.support.registries import in_registry
from tests.support.table_phone import within

NIGHTS = {"2023-12-31T23:30:00-05:00": 100, "2024-01-04T20:00:00": -30, "2024-02-01T20:00:00": -5}


async def with_old_nights(registry):
    phone = await Phone().start(registry)
    key = phone.ui.device.key_for_club(phone.club.code)
    for started, won in NIGHTS.items():
        night = record_of("USD", started, {"Ana": won, "Cy": -won}, settled=True)
        await registry.clubs.add_past_night(phone.club, key, night)
    side_bet = {"do": "adjust", "from": "Ben", "to": "Ana", "amount": 7}
    await phone.club.act(key, "1", 0, {"do": "new_season", "name": "Winter"})
    await phone.club.act(key, "2", 1, side_bet)
    return phone


def test_the_years_and_the_seasons_each_add_up_to_all_time(tmp_path):
    async def scenario(registry):
        club = (await with_old_nights(registry)).club
        ana = club.state.known["ana"]
        won = {name: each.standing_of(ana).winnings for name, each in club.periods.items()}
        this_year = club.state.by_date[-1].year
        assert won == {
            "season-2": 7,
            "season-1": 65,
            this_year: 7,
            "2024": -35,
            "2023": 100,
            "all": 72,
        }

    in_registry(tmp_path, scenario)


def test_a_year_is_two_taps_from_the_season_and_a_name_in_it_leads_to_that_year(tmp_path):
    async def scenario(registry):
        phone = await with_old_nights(registry)
        await phone.open("/club/{club}/season")
        await phone.tap("Season, year or all time", "2024")
        assert {"Cy +$0.35 · 2 nights", "Ana −$0.35 · 2 nights"} <= phone.labels().keys()
        await phone.tap("Cy +$0.35")
        await phone.open(phone.ui.place.route)
        screen = phone.ui.place.draw()
        assert "2024" in {it.value for it in within(screen.body) if isinstance(it, ft.Text)}
        await phone.open(screen.back)
        assert "Cy +$0.35 · 2 nights" in phone.labels()

    in_registry(tmp_path, scenario)


def test_a_night_that_was_only_a_lesson_counts_in_no_period():
    lesson = Night(2).do("teach", game="cheat", dealer="Ana", options={}).table
    summary = replace(summarise(lesson), started="2024-01-04T20:00:00")
    club = Club(Head("id", "Fridays", currency("USD"))).with_nights({"CODE": summary})
    assert [each.standings for each in periods(club).values()] == [[], []]
