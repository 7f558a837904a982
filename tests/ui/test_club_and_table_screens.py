"""The screens that a club and a table share, opened by their routes with no browser."""

import json
import time
from dataclasses import replace

import pytest

from companion.money.ledger_actions import Adjust, Expense
from companion.service import host_keys
from companion.service.going_live import arrival
from companion.service.going_live.departure import LiveServer
from companion.service.imports import HeldLog
from companion.service.tables import seat_requests
from companion.table.past_nights import record_of
from companion.ui import drawing, routes
from companion.ui.screen import Elsewhere
from companion.ui.screens.club import visit
from companion.ui.screens.home import table_files
from companion.ui.screens.money.lines import was_for
from harness.nights import Night, start
from tests.support.club_phone import Phone
from tests.support.registries import english, in_registry, play


@pytest.mark.parametrize("screen", ["", "season", "members", "why/1", "nights", "bring", "history"])
def test_each_screen_of_a_club_has_its_menu_until_the_club_is_deleted(tmp_path, screen):
    async def scenario(registry):
        phone = await Phone().start(registry)
        await phone.open(f"/club/{{club}}/{screen}".rstrip("/"))
        await phone.tap("Menu")
        assert "Delete club" in phone.labels()
        await registry.clubs.delete(phone.club, phone.ui.device.key_for_club(phone.club.code))
        assert drawing.draw(phone.ui) == Elsewhere("/")

    in_registry(tmp_path, scenario)


@pytest.mark.parametrize(
    ("route", "first", "name"),
    [
        ("/club/{club}", ["Menu"], "tableside-club-{club}"),
        ("/{table}/settle", [], "tableside-{table}"),
    ],
)
def test_the_summary_the_record_and_the_ledger_are_saved(tmp_path, route, first, name):
    async def scenario(registry):
        phone = await Phone().start(registry)
        await phone.open(route)
        await phone.tap(*first, "Share the summary", "Save as a file")
        phone.ui.sheets.clear()
        await phone.tap(*first, "Export", "The record", "The ledger")
        stem = name.format(club=phone.club.code, table=phone.night.code)
        assert [*phone.saved] == [f"{stem}.txt", f"{stem}.json", f"{stem}.csv"]
        assert b"Ana" in phone.saved[f"{stem}.json"]

    in_registry(tmp_path, scenario)


@pytest.mark.parametrize(
    ("route", "taps", "left"),
    [("/club/{club}", ["Delete club"], []), ("/{table}", ["Settings", "Delete table"], ["club"])],
)
def test_deleting_leads_home(tmp_path, route, taps, left):
    async def scenario(registry):
        phone = await Phone().start(registry)
        await phone.open(route)
        await phone.tap("Menu", *taps, "Delete for good")
        assert phone.ui.place.route == "/"
        assert [each.kind for each in await registry.store.listed()] == left

    in_registry(tmp_path, scenario)


def test_a_club_undoes_and_redoes(tmp_path):
    async def scenario(registry):
        phone = await Phone().start(registry)
        await phone.open("/club/{club}/history")
        await (await visit.begin(phone.ui, phone.club.code)).enter(
            Adjust(*phone.club.state.members, 500)
        )
        await phone.tap("Undo")
        assert phone.club.view()["balances"] == {"Ana": 0, "Ben": 0}
        await phone.tap("Redo")
        assert phone.club.view()["balances"] == {"Ana": -500, "Ben": 500}

    in_registry(tmp_path, scenario)


async def _add_a_past_night(phone, key):
    past = record_of("USD", "2020-04-03T12:00:00", {"Ana": 5, "Ben": -5}, settled=True)
    await phone.ui.venue.registry.clubs.add_past_night(phone.club, key, past, "")


async def _play(phone, key):
    await play(phone.night, key, {"do": "score", "won": {"Ana": 5, "Ben": -5}, "settled": True})


async def _rename(phone, key):
    await phone.ui.venue.registry.clubs.rename(phone.club, key, "Saturdays")


async def _read_again(phone, key):
    """As after a restart, or the import of a spreadsheet."""
    async with phone.club.as_host(key) as locked:
        await locked.reload()


@pytest.mark.parametrize("since", [_add_a_past_night, _play, _rename, _read_again])
def test_a_clubs_undo_asks_before_it_takes_back_what_was_not_done_last(tmp_path, since):
    async def scenario(registry):
        phone = await Phone().start(registry)
        await phone.open("/club/{club}")
        here = await visit.begin(phone.ui, phone.club.code)
        await here.enter(Adjust(*phone.club.state.members, 500))
        await since(phone, here.key)
        await phone.tap("Undo")
        assert phone.club.view()["balances"] == {"Ana": -500, "Ben": 500}
        await phone.tap("Take it back")
        assert phone.club.view()["balances"] == {"Ana": 0, "Ben": 0}
        await phone.tap("Menu", "Redo", "Mark paid")
        assert phone.club.view()["transfers"] == []
        await phone.tap("Undo")
        assert phone.club.view()["balances"] == {"Ana": -500, "Ben": 500}

    in_registry(tmp_path, scenario)


def test_start_tonight_is_back_a_week_after_a_table_was_left_open(tmp_path, monkeypatch):
    async def scenario(registry):
        phone = await Phone().start(registry)
        await phone.open("/club/{club}")
        assert {"Carry on", "Another table"} <= phone.labels().keys()
        next_week = time.time() + 7 * 24 * 3600
        monkeypatch.setattr(time, "time", lambda: next_week)
        assert {"Carry on", "Start tonight"} <= phone.labels().keys()

    in_registry(tmp_path, scenario)


@pytest.mark.parametrize(
    ("route", "taps"), [("/club/{club}/qr", []), ("/{table}/follow", ["Go live"])]
)
def test_a_club_goes_live_from_its_own_screens_or_a_nights(tmp_path, monkeypatch, route, taps):
    monkeypatch.setattr("flet.CopyToClipboard", lambda _: None)  # It needs a page.

    async def scenario(registry):
        async def put(_url, key, body):
            return json.dumps({"code": await arrival.take_in(registry, json.loads(body), key)})

        phone, opened = await Phone().start(registry), []
        phone.ui.venue = replace(phone.ui.venue, live_server=LiveServer("https://x.example", put))
        phone.ui.device.leave_for = opened.append
        await phone.open(route)
        await phone.tap(*taps, "Move to x.example")
        for left_behind in ("/club/{club}", "/{table}/settle"):
            await phone.open(left_behind)
            await phone.tap("Open it there")
        assert [opened[1] + "/qr", opened[2] + "/qr"] == [opened[0]] * 2
        await phone.tap("Carry on in a copy")
        await routes.arrive(phone.ui)
        assert phone.ui.pen.say(drawing.draw(phone.ui).screen.title) == "Fridays 2"
        await phone.open(opened[0].partition("#")[2])
        assert drawing.draw(phone.ui) == Elsewhere(f"/club/{phone.club.moved_to[-8:]}/qr")

    in_registry(tmp_path, scenario)


def test_a_deputy_is_made_and_revoked_in_one_tap_each(tmp_path):
    async def scenario(registry):
        phone = await Phone().start(registry)
        phone.ui.venue = replace(phone.ui.venue, serves_app=True)
        key = phone.ui.device.key_for_club(phone.club.code)
        await seat_requests.admit(phone.night, key, seat_requests.ask(phone.night, "Ben", "")[0])
        for tap, count in (("Make Ben", 1), ("Revoke Ben", 0), ("Make Ben", 1)):
            await phone.open("/{table}")
            await phone.open("/{table}/phones")
            await phone.tap(tap)
            assert len(phone.night.appointments) == count

    in_registry(tmp_path, scenario)


@pytest.mark.parametrize(
    ("screen", "taps", "label"),
    [
        ("finish", ["To the summary"], "Back to the club"),
        ("why/1", [], "All nights of the club"),
        ("settle", ["Ben pays Ana"], "Why?"),
        ("settle", ["Menu"], "Fridays"),
        ("history", [], "Ana paid a bill"),
    ],
)
def test_only_a_host_of_the_club_is_led_to_it(tmp_path, screen, taps, label):
    async def scenario(registry):
        phone = await Phone().start(registry)
        here = await visit.begin(phone.ui, phone.club.code)
        ana, ben = phone.club.state.members
        await here.enter(Expense(ana, 1000, shared={ana: 1, ben: 1}, note="pizza"))
        await phone.ui.hosted.take(phone.night, await host_keys.new_key(phone.night, here.key))
        for hosts_club in (True, False):
            await phone.open("/{table}")
            await phone.open("/{table}/" + screen)
            await phone.tap(*taps)
            assert any(said.startswith(label) for said in phone.labels()) == hosts_club
            phone.ui.device.let_go_club(phone.club.code)

    in_registry(tmp_path, scenario)


def test_seat_arrows_are_shown_only_while_they_work(tmp_path):
    async def scenario(registry):
        phone = await Phone().start(registry)
        await phone.open("/{table}/players")
        assert phone.labels()["Move Ben up"]
        await play(phone.night, phone.ui.hosted.key, start("ak47", "Ana", fee=10))
        assert "Move Ben up" not in phone.labels()

    in_registry(tmp_path, scenario)


def test_a_correction_gives_the_old_figure_only_where_it_changed():
    night = Night(3, "ak47", fee=100, rake_percent=0).do("forfeit Ana, forfeit Ben")
    night.do("amend", entry=night.table.night.entry, change={"Ana": -100, "Ben": 200, "Cy": -100})
    line = night.table.night.ledger.line(night.table.night.entry - 1)
    assert was_for(line, night.player("Ana")) is None
    assert night.say(was_for(line, night.player("Ben"))) == "was −$1.00"


def test_a_later_copy_is_named_before_it_updates_ours(tmp_path):
    async def scenario(registry):
        phone = await Phone().start(registry)
        await phone.open("/")
        held = (HeldLog("club", phone.club.code, ""), HeldLog("table", phone.night.code, ""))
        return [english(await table_files._title(phone.ui, log)) for log in held]

    club, table = in_registry(tmp_path, scenario)
    assert (club, table.split(" · ")[0]) == ("Fridays", "Ana, Ben")


def test_set_up_starts_a_night_and_deals_its_next_hand(tmp_path):
    async def scenario(registry):
        phone = await Phone().start(registry)
        phone.ui.device.buzz = lambda: None
        await phone.open("/{table}/game")
        await phone.tap("AK47", "Start AK47")
        await play(phone.night, phone.ui.hosted.key, {"do": "void"}, {"do": "end"})
        await phone.open("/club/{club}/new")
        await phone.tap("Start AK47")
        running = phone.ui.hosted.running
        await play(running, phone.ui.hosted.key, {"do": "void"})
        await phone.open(f"/{running.code}/hand")
        await phone.tap("Deal")
        return running.view()["game"]

    game = in_registry(tmp_path, scenario)
    assert (game["hand"], game["over"]) == (2, False)


def test_the_rake_starts_as_published_and_the_next_night_remembers_the_choice(tmp_path):
    async def scenario(registry):
        phone = await Phone().start(registry)
        phone.ui.device.buzz = lambda: None
        await phone.open("/{table}/game")
        await phone.tap("AK47")
        assert "Rake · 5% to the kitty · as published" in phone.labels()
        await phone.tap("Rake", "No rake", "House rules", "Most blind bets", "2", "Use", "Done")
        await phone.tap("Start AK47")
        await phone.open("/new")
        assert {"Rake · No rake", "House rules · Changed"} <= phone.labels().keys()

    in_registry(tmp_path, scenario)


@pytest.mark.parametrize(
    ("route", "heading"), [("/club/{club}", "Fridays"), ("/{table}/settle", "Our card night")]
)
def test_a_payment_leads_to_its_payers_reminder(tmp_path, route, heading):
    async def scenario(registry):
        phone = await Phone().start(registry)
        key = phone.ui.device.key_for_club(phone.club.code)
        await play(phone.night, key, {"do": "score", "won": {"Ana": 500, "Ben": -500}})
        await phone.open(route)
        await phone.tap("Ben pays Ana", "Message for Ben", "Save as a file")
        (saved,) = phone.saved.values()
        assert saved.decode().startswith(heading)
        assert "Ben pays Ana $5.00" in saved.decode()

    in_registry(tmp_path, scenario)


def test_a_reminder_is_in_the_language_that_was_picked_for_its_reader(tmp_path):
    async def scenario(registry):
        phone = await Phone().start(registry)
        key = phone.ui.device.key_for_club(phone.club.code)
        await play(phone.night, key, {"do": "score", "won": {"Ana": 500, "Ben": -500}})
        await phone.open("/club/{club}/members")
        await phone.tap("Ben", "Message for Ben", "Español")
        await phone.open("/{table}/finish")
        await phone.tap("To the summary", "Message for Ben", "Save as a file")
        (saved,) = phone.saved.values()
        assert "Ben paga a Ana 5,00" in saved.decode()

    in_registry(tmp_path, scenario)
