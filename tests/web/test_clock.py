"""The clock's route, and what a page is sent to count by."""

import json

import pytest

from harness.nights import NAMES, record
from harness.seat_requests import Seen
from harness.serving import Remote
from harness.still_server import StillServer
from tests.support.clocks import TOURNAMENT


@pytest.fixture
def table(tmp_path):
    with StillServer(tmp_path) as server:
        yield server.table(record(NAMES[:3]))
    assert "Traceback" not in server.errors.read_text()


def refusal(reply):
    return reply.status_code, reply.json()["error"]["code"]


def test_anyone_reads_it_and_only_a_host_sets_it(table):
    assert refusal(table.call("GET", "clock")) == (422, "no_clock")
    table.send(TOURNAMENT)
    table.server.pass_time(1250)
    reading = {"running": True, "level": 2, "seconds_left": 1150}
    for who, body, refused in (
        (table.using(None), {"level": 1}, (401, "no_key")),
        (table.seat("Ana"), {"level": 1}, (403, "host_only")),
        (table, {"level": 0}, (422, "bad_value")),
        (table, {"level": 5}, (422, "bad_value")),
        (table, {"level": 3, "seconds_left": 601}, (422, "bad_value")),
        (table, {"running": "no"}, (400, "malformed")),
    ):
        assert refusal(who.call("PATCH", "clock", body)) == refused
    assert table.using(None).call("GET", "clock").json() == reading
    paused = table.call("PATCH", "clock", {"running": False})
    assert paused.json() == reading | {"running": False}


def test_a_page_is_sent_every_level_to_come_and_then_nothing_until_a_change(table):
    table.send(TOURNAMENT)
    began = table.server.http.get("/t/time").json()
    with table.events(page=True) as events:
        faces = next(events)[1]["clock"]["faces"]
        table.server.pass_time(2410)
        table.call("PATCH", "clock", {"running": False})
        paused = next(events)[1]["clock"]
    assert [(it["title"], it["blinds"], it["ends"] - began) for it in faces] == [
        ("Level 1", "25 / 50", 1200),
        ("Level 2", "50 / 100", 2400),
        ("Break", "", 3000),
        ("Level 3", "100 / 200 · ante 25", 3900),
    ]
    assert [(it["coming"], it["reminder"]) for it in faces] == [
        ("then 50 / 100", "break after level 2 · rebuys close at the break"),
        ("then a break, and 100 / 200 · ante 25", "rebuys close at the break"),
        ("then 100 / 200 · ante 25", "last chance to rebuy"),
        ("the last level", "rebuys are closed"),
    ]
    assert ([it["title"] for it in paused["faces"]], paused["left"]) == (["Break · paused"], 590)


def test_a_clubs_tv_hears_of_a_pause_at_its_table(table):
    server = table.server
    made = server.http.post("/api/clubs", json={"name": "Club", "currency": "USD"}).json()
    club = Remote(server, made["code"], made["host_key"], "clubs")
    code = club.call("POST", "nights", record(NAMES[:3], TOURNAMENT)).json()["code"]
    with server.http.stream("GET", f"/c/{club.code}/tv/updates") as stream:
        lines = (line for line in stream.iter_lines() if line.startswith("data: "))
        clocks = (json.loads(line.removeprefix("data: "))["clock"] for line in lines)
        assert next(clocks)["left"] is None
        server.pass_time(5)
        Remote(server, code, club.key).call("PATCH", "clock", {"running": False})
        assert next(clocks)["left"] == 1195


def test_a_player_who_is_out_is_asked_to_pay_once_rebuys_close_or_they_leave(table):
    table.send(TOURNAMENT)
    cy = table.seat("Cy")
    table.do("out", players=["Cy"])

    def is_asked():
        parts = Seen(cy).parts
        asked = "Cy pays Ana $20.00" in parts["due"].text
        assert ("Not final: Cy can still buy back in." in parts["payments"].text) != asked
        return asked

    assert not is_asked()
    table.do("leave", player="Cy")
    assert is_asked()
    table.do("undo")
    table.call("PATCH", "clock", {"level": 3})  # The break.
    assert not is_asked()
    table.server.pass_time(11 * 60)
    table.do("buy", "Ben")  # A page is drawn again only after a change.
    assert is_asked()
