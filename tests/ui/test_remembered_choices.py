"""What set-up offers: the table's own last choices, or its club's, or else the device's."""

import json

import pytest

from companion.service import imports
from companion.ui import last_night
from companion.ui.canvas import Canvas
from companion.ui.screen import done
from companion.ui.screens.club import visit
from companion.ui.screens.guide import rules
from companion.ui.screens.setup import new_night, next_game
from companion.ui.session import Session
from companion.ui.venue import Venue
from engines.registry import GAMES
from harness.nights import Night, record, start
from harness.prompting import drafted, tapped
from tests.support.registries import in_registry, play

NAMES = ["Ana", "Ben", "Cy"]
ENDED = ({"do": "void"}, {"do": "end"})


def phone(registry):
    ui = Session(Venue(registry), lambda: None, lambda _: None, lambda _: None)
    ui.device._changed = lambda _name: None
    return ui


async def club_night(ui, club, key, *log):
    visit.hold(ui.device, club, key)
    await ui.hosted.take(*await ui.venue.registry.clubs.add_night(club, key, record(NAMES)))
    await play(ui.hosted.running, ui.hosted.key, *log)
    last_night.remember_table(ui.device, ui.hosted)


async def offered(ui, club, key, game="cheat"):
    visit.hold(ui.device, club, key)
    choices = (await new_night.arrive_at_club(ui, club.code)).choices
    choices.play(GAMES[game])
    return choices.options


def test_two_clubs_keep_their_own_options_on_any_phone(tmp_path):
    async def scenario(registry):
        ui = phone(registry)
        clubs = [await registry.clubs.create(name, "USD") for name in ("Mon", "Tue", "New")]
        await club_night(ui, *clubs[0], start("cheat", "Ana", stake=7, decks=2))
        await club_night(ui, *clubs[1], start("cheat", "Ana", stake=9))
        return [
            [(await offered(each, *club)).stake for club in clubs] for each in (ui, phone(registry))
        ]

    assert in_registry(tmp_path, scenario) == [[7, 9, 10]] * 2  # The last is the usual stake.


def test_a_club_recalls_each_game_as_last_dealt_and_its_record_does_too(tmp_path):
    async def scenario(registry):
        ui = phone(registry)
        club, key = await registry.clubs.create("Club", "USD")
        raised = {"do": "deal", "options": {"stake": 8}}
        slip = ({"do": "void"}, {"do": "deal", "options": {"stake": 800}}, {"do": "undo"})
        await club_night(ui, club, key, start("cheat", "Ana", stake=7), ENDED[0], raised, *slip)
        await club_night(ui, club, key, start("ak47", "Ana", fee=3), *ENDED)
        return await club.record(key)

    async def elsewhere(registry):
        brought = await imports.bring_in(registry, json.loads(saved), {}, "")
        club = await registry.clubs.open(brought.log.code)
        ui, key = phone(registry), brought.log.key
        return (await offered(ui, club, key)).stake, (await offered(ui, club, key, "ak47")).fee

    saved = in_registry(tmp_path / "here", scenario)
    assert in_registry(tmp_path / "there", elsewhere) == (8, 3)


def test_a_club_recalls_the_colours_that_were_said_at_a_count(tmp_path):
    async def scenario(registry):
        club, key = await registry.clubs.create("Club", "USD")
        said = {"do": "colours", "colours": {"red": 25}}
        await club_night(phone(registry), club, key, start("chips", "Ana", stack=500), said, *ENDED)
        return (await offered(phone(registry), club, key, "chips")).colours

    assert in_registry(tmp_path, scenario) == {"red": 25}


def test_a_table_goes_back_to_its_own_options_and_not_the_next_tables(tmp_path):
    async def scenario(registry):
        ui = phone(registry)
        club, key = await registry.clubs.create("Club", "USD")
        await club_night(ui, club, key, start("cheat", "Ana", stake=7), *ENDED)
        await club_night(phone(registry), club, key, start("cheat", "Ana", stake=9))
        return next_game.arrive_for_game(ui).choices.options.stake

    assert in_registry(tmp_path, scenario) == 7


def test_without_a_club_the_device_remembers_all_but_a_players_own_stack(tmp_path):
    async def scenario(registry):
        ui = phone(registry)
        log = start("suntzu", "Ana", blinds=[5, 10], buy_in=900, stack=900, stacks={"Ben": 40})
        await ui.hosted.take(*await registry.create(record(NAMES, log)))
        last_night.remember_table(ui.device, ui.hosted)
        options = (await new_night.arrive(ui)).choices.options
        return options.stack, options.stacks

    assert in_registry(tmp_path, scenario) == (900, {})


@pytest.mark.parametrize("in_club", [True, False])
@pytest.mark.parametrize(
    ("first", "call", "offer"),
    [
        (
            start("suntzu", "Ana", stack=900, variant="holdem", blinds=[5, 10]),
            [ENDED[0], {"do": "deal", "options": {"variant": "omaha", "limit": "pot"}}],
            {"variant": "omaha", "limit": "pot"},
        ),
        (
            start("chips", "Ana", stack=900, playing="suntzu", variation="holdem"),
            [{"do": "pass_deal", "variation": "omaha"}],
            {"variation": "omaha"},
        ),
    ],
)
def test_the_pokers_played_can_be_called_next_week(tmp_path, in_club, first, call, offer):
    async def scenario(registry):
        ui = phone(registry)
        club, key = await registry.clubs.create("Club", "USD")
        if in_club:
            await club_night(ui, club, key, first)
        else:
            await ui.hosted.take(*await registry.create(record(NAMES, first)))
            last_night.remember_table(ui.device, ui.hosted)
        await play(ui.hosted.running, ui.hosted.key, *call)  # As a seat would, behind its back.
        arrival = new_night.arrive_at_club(ui, club.code) if in_club else new_night.arrive(ui)
        return (await arrival).choices.written({})

    night = Night(3, first["game"], **in_registry(tmp_path, scenario))
    assert "holdem" in (night.game.get("variant"), night.game.get("variation"))
    if first["game"] == "suntzu":
        night.do("void")
    labels = [night.say(it.label) for it in drafted(night, "Dealer's choice").field.options]
    assert labels == ["Hold'em", "Omaha", "Another poker"]
    options = tapped(night, "Dealer's choice", "Omaha").table.night.playing.options
    assert {name: getattr(options, name) for name in offer} == offer


async def tap(ui, screen, state, label):
    ui.pen.canvas = Canvas()
    screen.screen(ui, state)
    targets = ui.pen.canvas.targets
    await done(next(it for it in targets if ui.pen.say(it.label).startswith(label)).tap())


@pytest.mark.parametrize("in_club", [True, False])
def test_our_rules_are_set_up_changed_in_play_and_offered_next_week(tmp_path, in_club):
    async def scenario(registry):
        ui, offers = phone(registry), []
        club, key = await registry.clubs.create("Club", "USD")

        async def tonight():
            here = phone(registry) if in_club else ui
            visit.hold(here.device, club, key)
            arrival = new_night.arrive_at_club(here, club.code) if in_club else new_night.arrive(ui)
            night = await arrival
            offers.append(night.choices.our_rules)
            return here, night

        ui, night = await tonight()
        for name in NAMES:
            night.seating.seat(name)
        await tap(ui, new_night, night, "Our rules")
        await ui.move.answer("No phones")
        await tap(ui, new_night, night, "Start")
        await tonight()
        ui.place.route = f"{ui.hosted.home}/rules/cheat"
        for text in ("No phones\nLoser deals", ""):
            await tap(ui, rules, "cheat", "Change our rules")
            await ui.move.answer(text)
            await tonight()
        return offers

    assert in_registry(tmp_path, scenario) == [None, "No phones", "No phones\nLoser deals", ""]
