"""Teach us, from set-up to the real game, tapped with no browser."""

import pytest

from companion.club.exports import ledger_csv
from companion.club.standings import periods
from companion.service.tables import seat_requests
from companion.ui import drawing, routes
from companion.ui.screen import done
from companion.ui.screens.club import visit
from companion.ui.screens.home import saved_tables
from companion.ui.session import Session
from companion.ui.venue import Venue
from engines.registry import GAMES
from harness.clubs import played
from tests.support.registries import in_registry

TAUGHT = [name for name, game in GAMES.items() if game.guide.lesson]
RESULTS = {"Ana": 5, "Ben": -2, "Cy": -3}


class Phone:
    def __init__(self, registry):
        self.ui = Session(Venue(registry), lambda: None, lambda _: None, lambda _: None)
        self.ui.device._changed = lambda _name: None

    async def open(self, route):
        self.ui.go(route)
        await routes.arrive(self.ui)

    def buttons(self):
        targets = drawing.draw(self.ui).targets
        return {self.ui.pen.say(each.label): each.tap for each in targets if each.label is not None}

    async def tap(self, *names):
        for name in names:
            await done(next(tap for said, tap in self.buttons().items() if said.startswith(name))())
            if self.ui.place.draw is None:
                await routes.arrive(self.ui)

    async def answer_the_deal(self):
        while self.ui.sheets:
            options = self.ui.move.draft.field.options
            await self.ui.move.answer(next(each.value for each in options if each.enabled))

    @property
    def subtitle(self):
        return self.ui.pen.say(drawing.draw(self.ui).screen.subtitle)


async def at_a_table_with_results(registry, game):
    phone = Phone(registry)
    await phone.ui.hosted.take(*await registry.create(played(RESULTS), ""))
    await phone.open(f"{phone.ui.hosted.home}/game")
    await phone.tap(phone.ui.pen.say(GAMES[game].title))
    return phone


@pytest.mark.parametrize("game", TAUGHT)
def test_a_lesson_runs_from_set_up_to_the_real_game(tmp_path, game):
    async def scenario(registry):
        phone = await at_a_table_with_results(registry, game)
        hosted = phone.ui.hosted
        await phone.tap("Teach us · new to this game?", "Done", "Previous")
        assert phone.subtitle.startswith("First hand · step 1 of")
        while hosted.night.playing is None:
            await phone.tap("Done")
            await phone.answer_the_deal()
        assert phone.subtitle == "First hand · for no money"
        await phone.tap("Menu", "Misdeal", "Start")
        await phone.answer_the_deal()
        assert phone.subtitle.startswith("Hand 1")
        assert hosted.running.view()["balances"] == RESULTS
        await phone.tap("Menu", "Misdeal", "More", "Another game")
        assert "Teach us · a hand for no money" in phone.buttons()

    in_registry(tmp_path, scenario)


@pytest.mark.parametrize("steps", [0, 2, 6])
def test_skip_starts_the_real_game_in_one_tap(tmp_path, steps):
    async def scenario(registry):
        phone = await at_a_table_with_results(registry, "felduz")
        await phone.tap("Teach us", *["Done"] * steps, "Skip")
        assert phone.ui.hosted.night.for_money.game.name == "felduz"

    in_registry(tmp_path, scenario)


def test_a_guest_can_be_let_in_while_the_deal_is_taught(tmp_path):
    async def scenario(registry):
        phone = await at_a_table_with_results(registry, "felduz")
        await phone.tap("Teach us")
        seat_requests.ask(phone.ui.hosted.running, "Ana", "")
        assert any(said.startswith("Let") for said in phone.buttons())

    in_registry(tmp_path, scenario)


async def nights_counted(phone, club):
    """In the standings of all time, on Home, and in the club's spreadsheet."""
    counts = {each.nights for each in periods(club.state)["all"].standings}
    counts.add((await saved_tables.read(phone.ui)).clubs[0].nights)
    return counts | {len(club.season.nights), b"".join(ledger_csv(club.state)).count(b'"Night ')}


def test_a_club_counts_a_night_only_once_its_real_game_starts(tmp_path):
    async def scenario(registry):
        phone = Phone(registry)
        club, key = await registry.clubs.create("Fridays", "USD")
        visit.hold(phone.ui.device, club, key)
        await registry.clubs.add_night(club, key, played(RESULTS, started="2020-01-03T20:00:00Z"))
        await phone.open(f"/club/{club.code}/new")
        await phone.tap("Game", "Felduz", "Teach us", *["Done"] * 6)
        assert await nights_counted(phone, club) == {1}
        await phone.tap("Skip")
        assert await nights_counted(phone, club) == {2}

    in_registry(tmp_path, scenario)


def test_a_practice_hand_need_not_be_finished_for_another_game_or_the_end_of_the_night(tmp_path):
    async def scenario(registry):
        phone = await at_a_table_with_results(registry, "felduz")
        await phone.tap("Teach us", *["Done"] * 6, "Menu", "Another game", "Cheat", "Teach us")
        await phone.tap(*["Done"] * 3)
        await phone.open(f"{phone.ui.hosted.home}/finish")
        await phone.tap("End Cheat")
        assert phone.ui.hosted.night.chosen_game is None

    in_registry(tmp_path, scenario)
