"""Every route and the main sheets, on phones, with ten long names in English and Russian."""

from itertools import product

import flet as ft
import pytest

from companion.language.languages import ENGLISH, language_for
from companion.ui import drawing, key_links, last_night, routes
from companion.ui.device import Device
from companion.ui.route_patterns import parts_of
from companion.ui.theme import Look
from engines.registry import GAMES
from harness.clubs import played
from harness.nights import Night
from tests.support.clocks import LEVELS
from tests.support.club_phone import Phone
from tests.support.registries import in_registry
from tests.support.table_phone import LONG_NAMES, PHONE, within

FIRST, SECOND = LONG_NAMES[:2]
SUITS = dict(zip(LONG_NAMES, "shdc", strict=False))
POKER = {"variant": "holdem", "stack": 123_450}
# Each is a route, and then what is tapped there. Every sheet on the way is looked at.
OF_A_TABLE = "game hand phones follow judge rules rules/ak47 why/1 history finish pictures keep"
OF_A_CLUB = "season members why/1 bring history season/all why/1/all"
AWAY_FROM_THE_FELT = [
    *([route] for route in ("/", "/past", "/judge", "/rules", "/rules/suntzu", "/spreadsheet")),
    *([f"/new/{game}"] for game in GAMES),
    *([f"/{{table}}/{screen}"] for screen in OF_A_TABLE.split()),
    *([f"/club/{{club}}/{screen}"] for screen in OF_A_CLUB.split()),
    ["/spreadsheet/{club}"],
    ["/new", "Game"],
    ["/new/tournament", "Levels"],
    ["/{table}", "Menu", "Settings"],
    ["/{table}/players", FIRST, "Settles with"],
    ["/{table}/settle", "Enter results"],
    ["/{table}/settle", "Split a bill", "9", "Enter", "Several paid"],
    ["/club/{club}", "Menu"],
    ["/club/{club}/new", "Players", "Who plays"],
    ["/club/{club}/nights", "Add a past night"],
]
ON_THE_FELT = [
    (Night(LONG_NAMES, "ak47", fee=1000), "Konstantina", "More"),
    (Night(LONG_NAMES, "ak47", fee=1000).do("void").do("sit_out", player=FIRST), "Dealer's choice"),
    (Night(LONG_NAMES, "suntzu", blinds=[50, 100], **POKER), "Raise"),
    (Night(LONG_NAMES, "suntzu", levels=LEVELS, **POKER), "Set the clock"),
    (Night(LONG_NAMES, "tournament", buy_in=1000, levels=LEVELS), "Make a deal"),
    (Night(LONG_NAMES, "chips", stack=1000, playing="suntzu"), "Count the chips", "By colour"),
    (Night([*SUITS], "felduz", stack=500, ante=10), "Menu"),
    (Night([*SUITS], "anglesey", suits=SUITS), "A tie"),
    (Night(LONG_NAMES, "cheat").do("play", by=FIRST, count=2).do("challenge", by=SECOND), "Menu"),
    (Night(LONG_NAMES, "cheat", sequence="rounds"), "Menu"),
]


def check_print(ui):
    for ui.pen.look, ui.device.language in product(
        (Look(320, 568), PHONE), (language_for("ru"), ENGLISH)
    ):
        texts = [it for layer in drawing.draw(ui).layers for it in within(layer)]
        sizes = {it.value: it.size for it in texts if isinstance(it, ft.Text) and it.value}
        assert not any("Something went wrong" in said for said in sizes), ui.place.route
        assert {said: size for said, size in sizes.items() if size < 12} == {}, ui.place.route


async def look_at(phone, route, *taps):
    await phone.open(route)
    check_print(phone.ui)
    for name in taps:
        await phone.tap(name)
        assert phone.ui.sheets, name
        check_print(phone.ui)


def test_no_print_is_under_12_px_on_any_route(tmp_path, monkeypatch):
    monkeypatch.setattr(Device, "files", None)  # These need a page.
    for action in ("PickFiles", "CopyToClipboard"):
        monkeypatch.setattr(ft, action, lambda *_, **__: None)

    async def scenario(registry):
        phone, visited = await Phone().start(registry), []
        device = phone.ui.device
        device.remember(last_night.LAST, last_night.Last(tuple(LONG_NAMES), "USD", "ak47"))
        night = played({who: 12_345 * (2 * at - 9) for at, who in enumerate(LONG_NAMES)})
        key = device.key_for_club(phone.club.code)
        await registry.clubs.add_night(phone.club, key, night)
        won = Night(LONG_NAMES, "ak47", fee=1000)
        for who in LONG_NAMES[:-1]:
            won.do("fold", by=who)
        await host(phone, won)
        for sight in AWAY_FROM_THE_FELT:
            await look_at(phone, *sight)
            visited.append(phone.ui.place.route)
        screens = [it.pattern for it in routes.ROUTES if it not in key_links.ROUTES]
        missed = [it for it in screens if all(parts_of(it, path) is None for path in visited)]
        # These need a link from another device, and a server that guests can reach.
        assert set(missed) <= {"/carry/{fragment}", "/club/{code}/qr"}

    in_registry(tmp_path, scenario)


async def host(phone, night):
    phone.night, key = await phone.ui.venue.registry.create(night.record, "")
    await phone.ui.hosted.take(phone.night, key)


@pytest.mark.parametrize("sight", ON_THE_FELT, ids=lambda it: f"{it[0].log[0]['game']}-{it[1]}")
def test_no_print_is_under_12_px_in_any_game(sight, tmp_path):
    async def scenario(registry):
        phone = await Phone().start(registry)
        await host(phone, sight[0])
        await look_at(phone, "/{table}", *sight[1:])

    in_registry(tmp_path, scenario)
