"""What a guest is asked to pay on a club's night, and what their page says about it."""

import json

import pytest

from harness.clubs import add_night, new_club, played
from harness.nights import record, start
from harness.seat_requests import Seen
from harness.serving import Server
from tests.support.clocks import TOURNAMENT

MAY_CHANGE = "A game is under way, so these payments may change."


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("debts")) as running:
        yield running
    assert "Traceback" not in running.errors.read_text()


@pytest.fixture
def club(server):
    return new_club(server)


@pytest.fixture
def first(club):
    """A table that has finished."""
    return add_night(club, played({"Ana": 900, "Ben": -400, "Cy": 0, "Dee": -500}))


def on_club_page(club, guest):
    with club.server.http.stream("GET", f"/c/{club.code}/updates", headers=guest.headers) as stream:
        data = next(line for line in stream.iter_lines() if line.startswith("data: "))
    return Seen(guest, json.loads(data.removeprefix("data: ")))


def links(part):
    return [each.attributes["href"] for each in part.having("href")]


def test_one_who_plays_on_is_led_to_the_next_table_and_asked_to_pay_after_it(club, first):
    ben, dee = first.seat("Ben"), first.seat("Dee")
    second = add_night(club, record(["Ana", "Ben", "Cy"], TOURNAMENT))
    for page in (Seen(dee), on_club_page(club, dee)):
        assert page.parts["due"].text.startswith(f"{MAY_CHANGE} Dee pays")
    second.do("out", players=["Ana"])
    for page in (Seen(ben), on_club_page(club, ben)):
        assert links(page.parts["tables"]) == [f"../t/{second.code}"]
        assert page.parts["due"].text == ""
        assert MAY_CHANGE in " ".join(part.text for part in page.parts.values())
    second.do("out", players=["Ben"])
    for page in (Seen(ben), on_club_page(club, ben)):
        assert page.parts["due"].text.startswith("Ben pays Cy")


def test_a_partners_game_holds_a_payment_up_too(club, first):
    club.do("pay_together", player="Cy", **{"with": "Ben"})
    add_night(club, record(["Ana", "Cy"], start("cheat", "Ana")))
    assert Seen(first.seat("Ben")).parts["due"].text == ""


def test_a_guests_own_payment_names_the_couple_and_leads_to_its_reasons(club, first):
    club.do("pay_together", player="Ben", **{"with": "Cy"})
    cy = first.seat("Cy")
    for folder, page in (("t", Seen(cy)), ("c", on_club_page(club, cy))):
        assert page.parts["due"].text.endswith("Cy and Ben together owe $4.00 Why?")
        why = club.server.http.get(f"/{folder}/{links(page.parts['due'])[-1]}")
        assert "Together, settled by Cy" in why.text


def test_an_old_code_leads_neither_to_the_club_nor_to_its_new_table(club, first):
    code = club.call("POST", "code").json()["code"]
    second = add_night(club, record(["Ana", "Ben", "Cy"], TOURNAMENT))
    dee = first.seat("Dee")
    shown = Seen(dee)
    assert shown.parts["due"].text
    assert second.code not in json.dumps(shown.update)
    assert code not in json.dumps(shown.update)


def test_a_kitty_that_is_not_shared_yet_is_said_to_change_the_payments(club):
    log = start("ak47", "Ana", fee=200), {"do": "fold", "by": "Ben"}, {"do": "end"}
    night = add_night(club, record(["Ana", "Ben"], *log))
    ben, caveat = night.seat("Ben"), "will change if the kitty is shared"
    assert caveat in Seen(ben).parts["due"].text
    assert caveat in on_club_page(club, ben).parts["due"].text
    night.do("share_kitty", players=["Ana", "Ben"])
    assert caveat not in Seen(ben).parts["due"].text
