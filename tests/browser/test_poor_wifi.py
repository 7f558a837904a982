"""The table's phone in Chromium, through a relay that delays, goes silent and cuts."""

import json
import re
import time

import pytest
from playwright.sync_api import expect

from harness.nights import Night
from harness.phones import HOME, App
from harness.relay import Relay
from harness.serving import eventually

NAMES = ("Ana", "Ben", "Cy")
# The page counts beats of half a second, so its own count is the time on an idle machine.
BEATS_UNTIL_SHOWN = """() => new Promise((resolve) => {
  const cover = document.getElementById("offline");
  new MutationObserver(() => cover.hidden || resolve(line.silence * BEAT))
    .observe(cover, { attributes: true });
})"""


def moves(table):
    """After the start."""
    log = table.call("GET", "record").json()["log"][1:]
    return [f"{entry['do']} {entry.get('by', '')}".strip() for entry in log]


def banner(app):
    return app.page.locator("#offline:visible")


@pytest.fixture
def relay(server):
    with Relay(server.port) as relay:
        yield relay


def test_twenty_plays_are_all_entered_on_a_slow_link_and_no_call_twice(server, browser, relay):
    table = server.table(Night(3, "cheat").record)
    app = App(browser, None).host(table, relay.port)
    one = app.find("1")
    relay.round_trip = 0.5
    began = time.time()
    for turn in range(20):
        app.page.wait_for_timeout(max(0, 1000 * (began + turn / 2 - time.time())))
        app.touch(one, began + turn / 2)
    app.page.wait_for_function("touches.sent === 20")
    app.settle()
    assert moves(table) == [f"play {NAMES[turn % 3]}" for turn in range(20)]

    table = server.table(Night(3, "ak47", fee=100).record)
    call = app.host(table, relay.port).find("Call")
    relay.flowing.clear()
    app.touch(call)
    expect(app.page.locator(".mark.waiting")).to_have_count(1)
    app.page.wait_for_timeout(600)
    app.touch(call)
    expect(app.page.locator(".mark")).to_have_count(2)
    relay.mend()
    app.sees("The second tap was ignored")
    expect(app.page.locator(".mark")).to_have_count(0)
    assert moves(table) == ["call Ana"]


def test_a_tap_on_what_another_phone_has_changed_is_shown_as_not_entered(server, browser, relay):
    app = App(browser, None)
    for night, button, move, fields in (
        (Night(3, "ak47", fee=100), "Fold", "call", {}),
        (Night(3, "cheat"), "1", "play", {"count": 2}),
    ):
        table = server.table(night.record)
        spot = app.host(table, relay.port).find(button)
        relay.flowing.clear()
        table.do(move, "Ana", **fields)
        app.touch(spot)
        app.page.wait_for_function("touches.unanswered.size")
        relay.mend()
        app.sees(re.compile(f"a tap was ignored: {button}"))
        assert moves(table) == [f"{move} Ana"]


def test_a_silent_link_is_shown_and_says_what_became_of_each_tap(server, browser, relay):
    table = server.table(Night(3, "ak47", fee=100).record)
    app = App(browser, None).host(table, relay.port).tap("Call")
    call = app.find("Call")
    relay.silence()
    assert app.page.evaluate(BEATS_UNTIL_SHOWN) <= 5000
    expect(banner(app)).to_contain_text("Every move so far is saved")
    expect(banner(app)).to_contain_text("a guest's open page can carry the night on")
    app.touch(call)  # The banner takes it.
    relay.mend()
    app.settle()
    assert moves(table) == ["call Ana"]

    relay.silence()  # A tap that never arrives.
    app.touch(call)
    expect(banner(app)).to_contain_text("Your last tap may not be saved")
    relay.cut()
    relay.mend()
    app.sees("1 tap was not entered").settle()
    assert moves(table) == ["call Ana"]

    relay.flowing.clear()  # A tap that arrives, and whose answer does not.
    app.touch(call)
    assert eventually(lambda: len(moves(table)) == 2)
    relay.cut()
    relay.mend()
    app.page.wait_for_function("!touches.unanswered.size")
    app.tap("Fold").lacks("not entered")
    assert (moves(table), app.dropped) == (["call Ana", "call Ben", "fold Cy"], 0)


def test_a_lock_a_reload_and_a_restart_lose_nothing(server, browser, relay):
    table = server.table(Night(3, "felduz", stack=500, ante=10).record)
    app = App(browser, None).host(table, relay.port).tap("King")
    app.set_hidden(True)
    relay.strand()
    app.page.evaluate("window.before = line.flets")
    app.set_hidden(False)
    app.page.wait_for_function("line.flets !== before")
    app.tap("Queen").reload().turn().tap("Jack")
    assert table.call("GET", "record").json()["log"][-1]["cards"] == ["K", "Q", "J"]

    app.turn().tap("Menu", "Settle up")
    server.restart()
    table.do("adjust", to="Ben", amount=5, **{"from": "Ana"})
    app.sees("$0.05").tap("Undo")
    assert (moves(table), app.dropped) == (["open Ana", "adjust", "undo"], 0)


@pytest.mark.parametrize("call", ["get_keys", "tableside.table."], ids=["read", "kept"])
def test_a_connection_lost_while_keys_are_read_or_kept_loses_no_table(server, browser, call):
    table = server.table(Night(3, "cheat").record)
    app = App(browser, None).drop_connection_at(call).host(table)
    app.page.wait_for_function("dropped && Object.keys(localStorage).join().includes('.table.')")
    app.tap("1")
    server.restart()
    app.reload().page.wait_for_function("dropped")
    app.tap("2")
    assert (moves(table), app.dropped) == (["play Ana", "play Ben"], 0)


def test_names_typed_one_after_another_lose_no_letters(server, browser, relay):
    app = App(browser, f"http://{HOME}:{relay.port}/#/new").type("Name", "A")
    relay.round_trip = 0.3
    app.page.keyboard.type("na\nEdward\nBartholomew\n", delay=40)
    app.tap("Start")
    view = server.http.get(f"/api/tables/{app.code}").json()
    assert list(view["balances"]) == ["Ana", "Edward", "Bartholomew"]


def test_copying_saving_and_picking_work_after_a_lost_connection(server, browser, relay, tmp_path):
    table = server.table(Night(2, "cheat").do("void").record)
    app = App(browser, None).host(table, relay.port)
    app.page.evaluate("addEventListener('copy', (event) => (copied = event.target.value))")
    app.tap("Menu", "Settle up", "Share").sees("Copy")
    relay.cut()
    banner(app).wait_for()
    relay.mend()
    app.tap("Copy").sees("Copied").page.wait_for_function("window.copied?.includes('Ana')")

    with app.page.expect_download() as download:
        app.tap("Close", "Menu", "Settings", "Export", "The record")
    # Safari reads the link only after the click has returned.
    assert app.page.evaluate("async (url) => (await fetch(url)).ok", download.value.url)

    app.open(f"http://{HOME}:{relay.port}/#/")
    for name, start, megabytes, outcome, is_sent in (
        ("large.json", b"{", 17, "large.json is too large. The limit is 16 MB.", False),
        ("large.zip", b"PK\3\4", 70, "large.zip is too large. The limit is 60 MB.", False),
        ("club.json", b'{"kind":"club",', 17, "club.json was not imported", True),
    ):
        (tmp_path / name).write_bytes(start.ljust(megabytes * 1_000_000))
        with app.page.expect_file_chooser() as chooser:
            app.tap("Import a file")
        relay.bytes = 0
        chooser.value.set_files(tmp_path / name)
        app.sees(outcome)
        assert is_sent or relay.bytes < 100_000
    with app.page.expect_file_chooser() as chooser:
        app.tap("Import a file")
    another_night = json.loads(download.value.path().read_bytes()) | {"id": "another"}
    (tmp_path / "night.json").write_text(json.dumps(another_night))
    chooser.value.set_files(tmp_path / "night.json")
    assert app.code != table.code
    app.page.wait_for_function(f"Object.keys(localStorage).join().includes('{app.code}')")
