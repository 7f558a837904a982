"""A club through the HTTP API and its pages, on a real server."""

import csv
import gzip
import html
import re

import pytest

from harness.clubs import add_night, new_club, played
from harness.nights import record, start
from harness.seat_requests import parsed
from harness.serving import Remote, Server, free_port
from tests.support.stray_english import english_in


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("clubs")) as running:
        yield running
    assert "Traceback" not in running.errors.read_text()


@pytest.fixture
def club(server):
    """Ben owes Ana 7.00 and Cy 3.00, over two nights."""
    made = new_club(server)
    add_night(made, played({"Ana": 500, "Ben": -500}, started="2026-12-11T20:00:00+01:00"))
    add_night(made, played({"ana": 200, "BEN": -500, "Cy": 300}, started="2026-12-18T20:00:00Z"))
    return made


def night_of(club, number):
    return Remote(club.server, club.view["nights"][number]["code"], club.key)


def fault(reply):
    return reply.status_code, reply.json()["error"]["code"]


def text_of(server, path):
    reply = server.http.get(path)
    assert reply.status_code == 200, reply.text
    words = re.sub(r"<style>.*?</style>|<[^>]+>", " ", reply.text, flags=re.DOTALL)
    return " ".join(html.unescape(words).split())


def standings(view):
    return [(each["player"], each["winnings"], each["nights"]) for each in view["standings"]]


def test_a_new_club_has_its_links_and_an_empty_view(server):
    reply = server.http.post("/api/clubs", json={"name": " Friday ", "currency": "INR"})
    made = reply.json()
    assert reply.status_code == 201
    assert made["follow_url"].endswith(f"/c/{made['code']}")
    assert made["host_url"].endswith(f"/club/{made['code']}/host/{made['host_key']}")
    assert server.http.get(f"/api/clubs/{made['code']}").json() == {
        "version": 0,
        "name": "Friday",
        "currency": "INR",
        "season": None,
        "nights": [],
        "balances": {},
        "pay_together": {},
        "kitty": 0,
        "transfers": [],
        "standings": [],
    }
    assert "No nights yet" in text_of(server, f"/c/{made['code']}")
    assert "No nights yet" in text_of(server, f"/c/{made['code']}/tv")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ([], (400, "malformed")),
        ({"name": "A"}, (400, "malformed")),
        ({"name": 7, "currency": "USD"}, (400, "malformed")),
        ({"name": " ", "currency": "USD"}, (422, "bad_name")),
        ({"name": "x" * 61, "currency": "USD"}, (422, "bad_name")),
        ({"name": "a\nb", "currency": "USD"}, (422, "bad_name")),
        ({"name": "A", "currency": "XYZZY"}, (422, "bad_currency")),
    ],
)
def test_a_club_that_cannot_be_made_is_refused(server, body, expected):
    assert fault(server.http.post("/api/clubs", json=body)) == expected


def test_nights_add_up_by_name_whatever_the_letter_case(club):
    view = club.view
    assert view["version"] == 0
    assert [each["started"][:10] for each in view["nights"]] == ["2026-12-11", "2026-12-18"]
    assert view["balances"] == {"Ana": 700, "Ben": -1000, "Cy": 300}
    assert view["transfers"] == [
        {"from": "Ben", "to": "Ana", "amount": 700},
        {"from": "Ben", "to": "Cy", "amount": 300},
    ]
    assert standings(view) == [("Ana", 700, 2), ("Cy", 300, 1), ("Ben", -1000, 2)]


def test_a_night_counts_once_by_its_id_and_equal_nights_count_twice(server):
    club, night = new_club(server), played({"Ana": 100, "Ben": -100})
    first = add_night(club, night)
    add_night(club, night)
    copy = first.call("GET", "record").json()
    copy["log"].append({"do": "adjust", "from": "Ben", "to": "Ana", "amount": 5})
    assert fault(club.call("POST", "nights", copy)) == (422, "night_exists")
    assert standings(club.view) == [("Ana", 200, 2), ("Ben", -200, 2)]


def test_what_does_not_fit_a_club_is_refused_and_changes_nothing(club, server):
    before, night = club.view, record(["Ana", "Ben"])
    assert fault(club.call("POST", "nights", night | {"currency": "EUR"})) == (
        422,
        "wrong_currency",
    )
    assert fault(club.call("POST", "nights", night | {"log": [{"do": "undo"}]}))[0] == 422
    assert fault(club.using(None).call("POST", "nights", night)) == (401, "no_key")
    assert fault(club.using("guess").call("POST", "nights", night)) == (403, "wrong_key")
    refused = {
        "unknown_action": {"do": "join", "player": "Di"},
        "unknown_player": {"do": "pay", "by": "Di", "to": "Ana", "amount": 1},
        "bad_amount": {"do": "pay", "by": "Ben", "to": "kitty", "amount": 1},
        "name_taken": {"do": "rename", "player": "Ana", "to": "BEN"},
        "same_player": {"do": "merge", "player": "Ana", "into": "ana"},
        "not_a_player": {"do": "merge", "player": "Ana", "into": "kitty"},
        "bad_name": {"do": "new_season", "name": ""},
        "unknown_field": {"do": "pay", "by": "Ben", "to": "Ana", "amount": 1, "booked": {}},
        "nothing_to_amend": {"do": "amend", "entry": 1, "change": {}},
        "nothing_to_undo": {"do": "undo"},
        "nothing_to_redo": {"do": "redo"},
    }
    for code, action in refused.items():
        assert fault(club.send(action)) == (422, code)
    assert club.view == before
    assert fault(server.http.get(f"/api/tables/{club.code}")) == (404, "no_table")
    assert fault(server.http.get(f"/api/clubs/{night_of(club, 0).code}")) == (404, "no_club")


def test_a_nights_own_key_hosts_the_night_but_not_the_club(club):
    made = club.call("POST", "nights", record(["Ana", "Ben"])).json()
    night = Remote(club.server, made["code"], made["host_key"])
    night.do("adjust", **{"from": "Ana"}, to="Ben", amount=50)
    assert club.view["balances"]["Ana"] == 650
    assert fault(club.using(night.key).send({"do": "new_season", "name": "2"}))[0] == 403


def test_an_action_is_entered_once_and_only_on_the_version_seen(club):
    pay = {"do": "pay", "by": "Ben", "to": "Cy", "amount": 300}
    assert [club.send(pay, 0, "once").status_code for _ in range(2)] == [200, 200]
    late = club.send(pay, 0)
    assert fault(late) == (409, "stale")
    assert late.json()["view"]["transfers"] == [{"from": "Ben", "to": "Ana", "amount": 700}]


def test_a_correction_to_an_old_night_shows_at_once(club):
    with club.events() as events:
        next(events)
        night_of(club, 0).do("amend", entry=2, change={"Ana": -500, "Ben": 500})
        _, view = next(events)
    assert view["balances"] == {"Ana": -300, "Ben": 0, "Cy": 300}
    assert standings(view) == [("Cy", 300, 1), ("Ben", 0, 2), ("Ana", -300, 2)]


def test_bills_and_payments_move_the_debts_and_side_bets_the_standings_too(club):
    club.do("expense", "Ben", amount=900, shared={"Ana": 1, "Ben": 1, "Cy": 1}, note="pizza")
    club.do("pay", "Ben", to="Ana", amount=100)
    view = club.do("adjust", **{"from": "Cy"}, to="Ana", amount=40)
    assert view["balances"] == {"Ana": 340, "Ben": -300, "Cy": -40}
    assert standings(view) == [("Ana", 740, 2), ("Cy", 260, 1), ("Ben", -1000, 2)]
    view = club.do("amend", entry=3, change={})
    assert (view["balances"]["Cy"], standings(view)[1]) == (0, ("Cy", 300, 1))
    assert fault(club.send({"do": "amend", "entry": 4, "change": {}})) == (422, "nothing_to_amend")


def test_members_keep_their_identity_through_renames_and_merges(club):
    night_of(club, 1).do("rename", player="Cy", to="Ana B")
    club.do("rename", player="Ana", to="Anna")
    add_night(club, played({"Ana": 10, "Anna": 20, "Benn": -30}))
    assert club.view["balances"] == {"Anna": 720, "Ben": -1000, "Cy": 300, "Ana": 10, "Benn": -30}
    merged = club.do("merge", player="Benn", into="Ben")
    assert standings(merged)[-1] == ("Ben", -1030, 3)
    club.do("undo")
    # The first Ana gets her name back, which the second has taken meanwhile.
    parted = club.do("undo")
    assert parted["balances"] == {"Ana": 720, "Ben": -1000, "Cy": 300, "Ana 2": 10, "Benn": -30}


def test_a_name_that_a_rename_frees_at_a_table_is_another_member(server):
    club = new_club(server)
    later = [
        {"do": "rename", "player": "Ana", "to": "Old Ana"},
        {"do": "join", "player": "Ana"},
        {"do": "adjust", "from": "Ana", "to": "Ben", "amount": 7},
    ]
    add_night(club, played({"Ana": 100, "Ben": -100}, *later))
    assert club.view["balances"] == {"Ana": 100, "Ben": -93, "Ana 2": -7}


def test_someone_whose_joining_is_undone_is_no_member(club):
    night = night_of(club, 1)
    night.do("join", player="Di")
    assert "Di" in club.view["balances"]
    night.do("undo")
    assert "Di" not in club.view["balances"]


def test_a_new_season_counts_only_later_nights_and_keeps_the_debts(club):
    view = club.do("new_season", name="Winter")
    assert (view["season"], view["standings"], view["balances"]["Ben"]) == ("Winter", [], -1000)
    add_night(club, played({"Ben": 60, "Cy": -60}))
    assert standings(club.view) == [("Ben", 60, 1), ("Cy", -60, 1)]
    assert standings(club.do("undo")) == [("Ana", 700, 2), ("Cy", 240, 2), ("Ben", -940, 3)]


def test_the_kitty_gives_back_what_it_was_paid_for_a_hand_that_is_struck_out(server):
    club = new_club(server)
    hand = [start("ak47", "Ben", fee=2000), {"do": "fold", "by": "Ana"}]
    night = add_night(club, record(["Ana", "Ben"], *hand))
    assert club.do("pay", "Ana", to="kitty", amount=100)["kitty"] == 0
    night.do("amend", entry=2, change={})
    assert club.view["transfers"] == [{"from": "kitty", "to": "Ana", "amount": 100}]
    assert fault(club.send({"do": "pay", "by": "kitty", "to": "Ana", "amount": 101}))[0] == 422
    assert club.do("pay", "kitty", to="Ana", amount=100)["transfers"] == []
    assert "The kitty paid Ana $1.00" in text_of(server, f"/c/{club.code}/why/1")


def test_a_nights_page_shows_the_clubs_payments_and_a_claim_there_is_the_clubs(club, server):
    night = add_night(club, played({"Ben": 100, "Ana": -100}))
    page = text_of(server, f"/t/{night.code}")
    assert "Ben pays Ana $6.00" in page
    assert "Ana pays Ben" not in page
    ben, ana, paid = (
        night.seat("Ben"),
        night.seat("Ana"),
        {"from": "Ben", "to": "Ana", "amount": 600},
    )
    assert ben.call("POST", "claims", paid).status_code == 202
    assert "$6.00 is paid, and waits" in text_of(server, f"/c/{club.code}")
    assert ben.call("POST", "receipts", paid).status_code == 403
    assert club.using(ana.key).call("POST", "receipts", paid).status_code == 200
    assert fault(ana.call("POST", "receipts", paid)) == (422, "no_claim")
    assert club.view["balances"] == {"Ana": 0, "Ben": -300, "Cy": 300}


def test_a_seat_lasts_to_the_next_night_until_it_is_taken_back(club):
    cy = night_of(club, 1).seat("Cy")
    club.do("rename", player="Cy", to="Cyrus")
    night = add_night(club, record(["Cyrus", "Ana"], start("cheat", "Ana")))
    night.using(cy.key).do("play", "Cyrus", count=1)
    assert fault(night.using(cy.key).send({"do": "play", "by": "Ana", "count": 1}))[0] == 403
    assert fault(club.using(cy.key).send({"do": "undo"})) == (403, "host_only")
    assert club.call("GET", "seats").json() == {"guests": [{"id": cy.id, "name": "Cyrus"}]}
    assert club.call("DELETE", f"seats/{cy.id}").json() == {"guests": []}
    assert fault(night.using(cy.key).send({"do": "challenge", "by": "Cyrus"}))[0] == 403


def test_a_renewed_code_shuts_every_old_way_to_the_money(server):
    club = new_club(server)
    old = add_night(club, played({"Ana": 100, "Ben": -100}, started="2020-01-02T20:00:00Z"))
    with club.using(None).events() as events:
        next(events)
        new = club.call("POST", "code").json()["code"]
        assert list(events) == []
    for path in (f"/c/{club.code}", f"/c/{club.code}/tv", f"/api/clubs/{club.code}"):
        assert server.http.get(path).status_code == 404
    for path in (f"/t/{old.code}", f"/t/{old.code}/tv"):
        assert "Ben pays Ana" not in text_of(server, path)
        assert new not in server.http.get(path).text
    assert "Ben pays Ana" in text_of(server, f"/c/{new}")
    tonight = add_night(club, record(["Ana", "Ben"]))  # The host's old address still works.
    assert f"c/{new}" in server.http.get(f"/t/{tonight.code}").text


def test_the_page_leads_to_the_tables_in_play_and_explains_each_debt(club, server):
    page = text_of(server, f"/c/{club.code}")
    assert "Go to the table" not in page
    assert "ask for your seat here when a game starts" in page
    assert server.http.get(f"/t?code={club.code.lower()}").headers["location"] == f"c/{club.code}"
    assert "Ben pays Ana $7.00 since December 11" in page
    assert "Whoever has this code can read" in page
    why = server.http.get(f"/c/{club.code}/why/2").text
    assert f"t/{night_of(club, 1).code}/why/2" in why
    assert "Worst night" in why
    assert "$7.00" in text_of(server, f"/c/{club.code}/pay/2/1")
    assert f"/c/{club.code}" in text_of(server, f"/c/{club.code}/print")
    tables = [
        add_night(club, record(names, start("felduz", names[0], stack=100, ante=1)))
        for names in (["Ana", "Ben"], ["Cy", "Di"])
    ]
    page = server.http.get(f"/c/{club.code}").text
    assert page.count("Go to the table") == 2
    assert all(f"../t/{table.code}" in page for table in tables)
    assert "Felduz" in text_of(server, f"/c/{club.code}/tv")


def test_names_stay_text_and_a_large_club_stays_within_a_scoreboards_bytes(server):
    club = new_club(server, "<b>{x}</b>")
    for night in range(16):
        names = [f"<i>={night * 7919 + seat * 104729:x} longer name" for seat in range(12)]
        results = {name: (seat - 6) * (101 + night) for seat, name in enumerate(names)}
        results[names[0]] -= sum(results.values())
        add_night(club, played(results))
    for path in ("", "/tv", "/print", "/why/1", "/standings/all"):
        page = server.http.get(f"/c/{club.code}{path}").text
        assert "<b>{x}" not in page
        assert "<i>=" not in page
    assert "<b>{x}</b>" in text_of(server, f"/c/{club.code}")
    assert len(gzip.compress(server.http.get(f"/c/{club.code}").content)) < 15_000
    too_many = record([f"New {number}" for number in range(12)])
    assert fault(club.call("POST", "nights", too_many)) == (422, "club_full")


def test_the_spreadsheet_adds_up_to_the_balances(club):
    club.do("rename", player="Cy", to="=Cy")
    club.do("pay", "Ben", to="Ana", amount=150)
    sheet = club.call("GET", "ledger.csv").content.decode("utf-8-sig")
    rows = list(csv.reader(sheet.splitlines()))
    paid_at = club.call("GET", "record").json()["log"][-1]["at"]
    assert [[row[0], *row[2:]] for row in rows] == [
        ["Date", "Ana", "Ben", "'=Cy", "kitty"],
        ["2026-12-11", "5.00", "-5.00", "0.00", "0.00"],
        ["2026-12-18", "2.00", "-5.00", "3.00", "0.00"],
        [paid_at[:10], "-1.50", "1.50", "0.00", "0.00"],
        ["", "5.50", "-8.50", "3.00", "0.00"],
        ["", "7.00", "-10.00", "3.00", "0.00"],
    ]
    assert fault(club.using(None).call("GET", "ledger.csv")) == (401, "no_key")


@pytest.mark.slow
def test_a_club_outlasts_a_kill_with_its_seats_its_code_and_its_requests(tmp_path):
    with Server(tmp_path) as own:
        club = new_club(own)
        night = add_night(club, played({"Ana": 300, "Ben": -100, "Cy": -200}))
        night.do("join", player="Di")
        night.do("rename", player="Di", to="Dee")
        night.do("adjust", **{"from": "Dee"}, to="Ana", amount=9)
        ben, pay = night.seat("Ben"), {"do": "pay", "by": "Cy", "to": "Ana", "amount": 50}
        before = club.send(pay, 0, "once").json()
        code = club.call("POST", "code").json()["code"]
        own.port = free_port()
        own.restart()
        assert own.http.get(f"/api/clubs/{code}").json() == before
        assert club.send(pay, 0, "once").json() == before
        tonight = add_night(club, record(["Ben", "Ana"], start("cheat", "Ana")))
        assert tonight.using(ben.key).do("play", "Ben", count=1)["version"] == 2


def test_no_text_on_a_clubs_pages_is_outside_the_catalogue(server):
    club = new_club(server, "Аня")
    add_night(club, played({"Аня": 500, "Боря": -500}, started="2020-05-07T20:00:00Z"))
    add_night(club, played({"Аня": 1, "Боря": -1}, started="2020-05-14T20:00:00Z"))
    club.do("pay", "Боря", to="Аня", amount=100)
    club.do("amend", entry=1, change={"Боря": 50, "Аня": -50})
    pages = [f"/c/{club.code}{path}" for path in ("/tv", "", "/why/1", "/why/9", "/pay/2/1")]
    for path in pages:
        page = server.http.get(path, headers={"Accept-Language": "xx"}).text
        without_dates = re.sub(r"[A-Z][a-z]{2} \d+, \d{4}", "", page)  # Babel writes those.
        assert english_in(parsed(without_dates)) == []


def test_a_guest_can_read_the_standings_of_one_year(server, club):
    add_night(club, played({"Ana": -100, "Di": 100}, started="2024-05-01T20:00:00Z"))
    page = text_of(server, f"/c/{club.code}/standings/2024")
    assert ("+$1.00" in page, "Ben" in page) == (True, False)
    assert "+$6.00" in text_of(server, f"/c/{club.code}/standings/all")


def test_a_season_with_no_nights_still_leads_to_the_earlier_standings(server, club):
    club.do("new_season", name="Winter")
    assert "/standings/all" in server.http.get(f"/c/{club.code}").text
