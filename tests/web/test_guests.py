"""What a guest can do and is told, with a seat or without one."""

import pytest

from companion.web import static_files
from harness.clubs import add_night, new_club, played
from harness.nights import Night
from harness.seat_requests import Seen, parsed
from harness.serving import Remote, Server
from tests.support.debts import ben_owes_ana

BEN_PAYS_ANA = {"from": "Ben", "to": "Ana", "amount": 434}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running
    assert "Traceback" not in running.errors.read_text()


def log_of(table):
    return table.call("GET", "record").json()["log"]


@pytest.mark.parametrize(("asked", "plays"), [({"rejoin": False}, False), ({}, True)])
def test_someone_who_has_left_rejoins_only_if_they_ask_to(server, asked, plays):
    table = server.table(ben_owes_ana().do("leave", player="Ben").record)
    given = table.using(None).call("POST", "seats", {"name": "Ben", **asked}).json()
    table.do("rename", player="Ben", to="Benny")
    table.call("PUT", f"seats/{given['id']}")
    assert ("Benny" in table.view["players"]) == plays
    ben = Remote(server, table.code, given["seat_key"])
    assert ben.call("POST", "claims", BEN_PAYS_ANA | {"from": "Benny"}).status_code == 202


def test_a_clubs_payer_with_no_seat_is_led_to_their_table_to_ask_for_it(server):
    club = new_club(server)
    night = add_night(club, played({"Ana": 100, "Ben": -100}))
    at_club = parsed(server.http.get(f"/c/{club.code}/pay/2/1").text)
    assert at_club.having("href", f"../../../../t/{night.code}/pay/2/1")
    assert "I'm Ben" in parsed(server.http.get(f"/t/{night.code}/pay/2/1").text).text


def test_only_the_payer_takes_back_a_claim_and_only_while_it_waits(server):
    table = server.table(ben_owes_ana().record)
    ana, ben = table.seat("Ana"), table.seat("Ben")
    ben.call("POST", "claims", BEN_PAYS_ANA)
    assert "I haven't paid yet" in Seen(ben).parts["due"].text
    assert ana.call("DELETE", "claims", BEN_PAYS_ANA).status_code == 403
    assert ben.call("DELETE", "claims", BEN_PAYS_ANA).status_code == 200
    assert (
        Seen(ben).parts["due"].text.endswith("Ben pays Ana $4.34 I've paid Pay Ben owes $4.34 Why?")
    )
    assert "Did you get" not in Seen(ana).parts["due"].text

    ben.call("POST", "claims", BEN_PAYS_ANA)
    ana.call("POST", "receipts", BEN_PAYS_ANA)
    assert ben.call("DELETE", "claims", BEN_PAYS_ANA).json()["error"]["code"] == "no_claim"
    assert table.view["balances"]["Ben"] == 0


def test_a_seat_is_asked_before_it_forfeits(server):
    table = server.table(Night(3, "cheat").record)
    page = Seen(table.seat("Ben"))
    (sheet,) = parsed(page.tap("Forfeit")["sheet"]).having("data-field")
    assert len(log_of(table)) == 1
    (anyway,) = sheet.having("data-press", "pick")
    answer = {"field": sheet.attributes["data-field"], "value": anyway.attributes["data-value"]}
    page.post("tap", page.button("Forfeit"), [answer])
    assert log_of(table)[-1] == {"do": "forfeit", "by": "Ben"}


def test_turned_down_withdrawn_and_closed_each_read_differently(server):
    table = server.table(Night(3).record)
    ana, ben = table.ask("Ana"), table.ask("Ben")
    table.call("DELETE", f"seats/{ana.id}")
    ben.call("DELETE", "seat")
    assert Seen(ana).parts["seat"].text.startswith("The host turned your request down. Take your")
    assert Seen(ben).parts["seat"].text.startswith("Take your seat")
    table.call("PATCH", "seats", {"open_to_requests": False})
    assert Seen(ben).parts["seat"].text.startswith("This table is closed to new phones.")


def test_nobody_is_all_square_with_chips_bought_in(server):
    table = server.table(Night(3, "chips", stack=1000, buy_in=6000).record)
    assert Seen(table).parts["payments"].text == "Still to pay Nothing to pay yet"
    table.do("void")
    assert Seen(table).parts["payments"].text == "Still to pay All square"


def test_the_server_sets_the_cookie_of_a_clubs_seat_at_each_visit(server):
    club = new_club(server)
    night = add_night(club, played({"Ana": 100, "Ben": -100}))
    key = night.seat("Ben").key

    def cookie(path, key):
        with server.http.stream("GET", path, headers={"Authorization": f"Bearer {key}"}) as reply:
            return reply.headers.get("Set-Cookie", "")

    for path in (f"/t/{night.code}/updates", f"/c/{club.code}/updates"):
        assert cookie(path, key).startswith("tableside.seat.")
        assert f"={key}; Max-Age=31536000; Path=/; SameSite=strict" in cookie(path, key)
        assert cookie(path, "no-seat") == ""
    server.http.cookies.clear()


@pytest.mark.parametrize("page", ["", "/tv", "/pay/2/1", "/why/1/1"])
def test_a_page_of_another_edition_is_told_to_reload(server, page):
    table = server.table(ben_owes_ana().record)
    club = new_club(server)
    add_night(club, played({"Ana": 100, "Ben": -100}))

    def is_told(home, query):
        with server.http.stream("GET", f"{home}{page}/updates?lang=en{query}") as reply:
            first = next(line for line in reply.iter_lines() if line.startswith("data"))
        return '"outdated":true' in first

    for home in (f"/t/{table.code}", f"/c/{club.code}"):
        editions = ("", "&edition=0", f"&edition={static_files.edition()}")
        assert [is_told(home, query) for query in editions] == [True, True, False]


def test_a_leaver_is_offered_their_payment_and_told_when_it_has_arrived(server):
    table = server.table(Night(3, "chips", stack=2000).do("cash_out Ben", chips=500).record)
    due = Seen(table.seat("Ben")).parts["due"].text
    assert all(words in due for words in ("Ana", "$15.00", "I've paid"))
    table.do("pay", by="Ben", to="Ana", amount=1500)
    page = parsed(server.http.get(f"/t/{table.code}/pay/2/1").text)
    assert "Ana has received Ben's latest payment, of $15.00" in page.text
