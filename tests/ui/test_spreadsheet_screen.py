"""Importing spreadsheets from the screen, with no browser."""

import asyncio

import flet as ft
import pytest

from companion.ui import drawing, routes
from companion.ui.canvas import PickedFile
from companion.ui.device import Device
from companion.ui.screen import done
from companion.ui.session import Session
from companion.ui.venue import Venue
from tests.support.registries import english, in_registry
from tests.support.spreadsheets import FOLDER, SAMPLES, outcome

SHEET = b"Date,Ana,Ben,Benny\n2025-01-02,5,-5,\n2025-01-09,-2,,2\n"


@pytest.fixture(autouse=True)
def _no_picker(monkeypatch):
    """Flet's needs a page."""
    monkeypatch.setattr(Device, "files", None)
    monkeypatch.setattr(ft, "PickFiles", lambda *_, **__: None)


class Phone:
    def __init__(self, registry):
        self.later = []
        self.ui = ui = Session(Venue(registry), lambda: None, self.later.append, lambda _: None)
        ui.device.native, ui.device._changed = True, lambda _name: None
        ui.go("/")

    async def labels(self):
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
        if self.ui.place.draw is None:
            await routes.arrive(self.ui)
        targets = drawing.draw(self.ui).targets
        return {self.ui.pen.say(each.label): each.tap for each in targets if each.label is not None}

    async def tap(self, *names):
        for name in names:
            labels = await self.labels()
            await done(next(tap for said, tap in labels.items() if said.startswith(name))())
        return [*await self.labels()]

    async def pick(self, **files):
        await self.labels()
        await self.ui.pen.canvas.picking.then([PickedFile(*each) for each in files.items()])
        while await self.labels() and self.later:
            await done(self.later.pop()())
        return await self.tap()

    async def club(self):
        return await self.ui.venue.registry.clubs.open(self.ui.place.route.removeprefix("/club/"))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.file)
def test_a_sample_gives_its_club(sample, tmp_path):
    async def scenario(registry):
        phone = Phone(registry)
        await phone.tap("Import a spreadsheet")
        await phone.pick(**{sample.file: (FOLDER / sample.file).read_bytes()})
        await phone.tap(*sample.taps, "Bring them in")
        return await phone.club()

    club = in_registry(tmp_path, scenario)
    assert outcome(club) == (sample.days, sample.standings)
    assert club.state.money.code == sample.flags.split()[1]


def test_the_same_file_from_home_finds_its_club_and_a_longer_one_adds_to_it(tmp_path):
    async def scenario(registry):
        phone = Phone(registry)
        await phone.pick(**{"Fridays.csv": SHEET})  # With Home's own Import a file.
        await phone.tap("Is Benny the same as Ben?", "Yes", "Bring them in")
        club = await phone.club()
        phone.ui.go("/spreadsheet")
        labels = await phone.pick(again=SHEET)
        assert "Into · Fridays" in labels
        assert not any(label.startswith("Bring them in") for label in labels)
        assert "Into · A new club" in await phone.pick(other=SHEET.replace(b"2025", b"2020"))
        phone.ui.go(f"/club/{club.code}")
        await phone.tap("Menu", "Import a spreadsheet")
        await phone.pick(old=SHEET, new=b"Date,Ana,Benny\n2025-02-02,1,-1")
        await phone.tap("Bring them in")
        return await phone.club(), club

    after, club = in_registry(tmp_path, scenario)
    assert after is club
    assert outcome(club)[1] == {"Ana": (400, 3), "Ben": (-400, 3)}


def test_a_file_of_something_else_keeps_the_others_out_too(tmp_path):
    async def scenario(registry):
        phone = Phone(registry)
        await phone.tap("Import a spreadsheet")
        return await phone.pick(good=SHEET, bills=b"Date,Category,Cost\n2025-01-02,Food,5")

    labels = in_registry(tmp_path, scenario)
    assert "Choose other files" in labels
    assert not any(label.startswith("Bring them in") for label in labels)


def test_progress_is_shown_and_leaving_the_screen_does_not_lose_the_club(tmp_path, monkeypatch):
    async def scenario(registry):
        phone, write, may_write = Phone(registry), registry.write, asyncio.Event()
        writing = asyncio.Event()

        async def slowly(*logs):
            writing.set()
            await may_write.wait()
            await write(*logs)

        await phone.pick(**{"Fridays.csv": SHEET})
        monkeypatch.setattr(registry, "write", slowly)
        await (await phone.labels())["Bring them in · already settled: nobody will owe anything"]()
        await writing.wait()
        assert english(phone.ui.place.draw.args[1].progress[0]) == "Night 2 of 2"
        assert drawing.draw(phone.ui).screen.refresh
        phone.ui.go("/")
        may_write.set()
        return await phone.tap()

    assert "Fridays · 2 nights" in in_registry(tmp_path, scenario)


@pytest.mark.parametrize(
    ("amount", "rows"),
    [("$5", []), ("5", ["How much is 5? · $5.00"]), ("5¢", ["How much is 5? · $0.05"])],
)
def test_cents_are_asked_about_unless_the_sign_rules_them_out(amount, rows, tmp_path):
    async def scenario(registry):
        sheet = f"Date,Ana,Ben\n2025-01-02,{amount},-{amount}"
        return await Phone(registry).pick(**{"Fridays.csv": sheet.encode()})

    assert [it for it in in_registry(tmp_path, scenario) if it.startswith("How much")] == rows
