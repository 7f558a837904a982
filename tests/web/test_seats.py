"""What a seat key can and cannot do."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from companion.table.actions import TABLE_ACTIONS, PostBlind
from engines.actions import Move
from engines.players import Player
from engines.registry import GAMES
from harness.nights import Night
from harness.serving import Server
from tests.support.registries import in_registry

pytestmark = pytest.mark.slow

STARTS = {
    "chips": {"stack": 100},
    "tournament": {"buy_in": 100},
    "cheat": {},
    "ak47": {"fee": 100},
    "felduz": {"stack": 100, "ante": 10},
    "anglesey": {"suits": {"Ana": "s", "Ben": "h", "Cy": "d"}},
    "suntzu": {"stack": 100, "ante": 10},
}


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_action_with_every_wrong_key(server, game):
    table, elsewhere = (server.table(Night(3, game, **STARTS[game]).record) for _ in range(2))
    ana, ben, revoked = table.seat("Ana"), table.seat("Ben"), table.seat("Cy")
    table.call("DELETE", f"seats/{revoked.id}")
    old_host, table = table, table.using(table.call("POST", "hosts").json()["host_key"])
    table.call("DELETE", "hosts")
    waiting = table.call("POST", "seats", {"name": "Ana"}).json()["seat_key"]
    strangers = [None, revoked.key, old_host.key, waiting, elsewhere.key, elsewhere.seat("Ana").key]
    before = table.view
    for kind in (*TABLE_ACTIONS.values(), *GAMES[game].rules.actions):
        action = {"do": kind.do, "by": "Ana"}
        for key in (*strangers, ben.key):
            assert table.using(key).send(action, 1).status_code == (403 if key else 401)
        assert revoked.send(action | {"by": "Cy"}, 1).status_code == 403
        # At a stale version, so that even her own move is let through but not made.
        assert ana.send(action, 0).status_code == (
            409 if issubclass(kind, Move | PostBlind) else 403
        )
    owed = {"from": "Ana", "to": "Cy", "amount": 1}
    for method, path, body in [
        ("GET", "record", None),
        ("GET", "seats", None),
        ("PATCH", "seats", {"trusted": True}),
        ("PUT", f"seats/{ana.id}", None),
        ("DELETE", f"seats/{ana.id}", None),
        ("GET", "hosts", None),
        ("POST", "hosts", None),
        ("DELETE", "hosts", None),
        ("POST", "details", {"player": "Ana", "details": {"paypal": "thief"}}),
        ("POST", "claims", owed),
        ("POST", "receipts", owed),
    ]:
        for key in (*strangers, ben.key):
            assert table.using(key).call(method, path, body).status_code == (403 if key else 401)
    assert table.view == before


def test_a_seat_survives_a_restart_and_a_rename_and_no_key_is_stored(server):
    table = server.table(Night(3, "cheat").record)
    ana = table.seat("ana")
    table.do("rename", player="Ana", to="Anna")
    server.restart()
    assert ana.do("play", "Anna", count=1)["game"]["pile"] == 1
    stored = b"".join(file.read_bytes() for file in server.folder.iterdir())
    assert ana.key.encode() not in stored
    assert table.key.encode() not in stored


def test_an_undone_newcomers_key_fits_nobody_else(server):
    table = server.table(Night(2).record)
    di = table.seat("Di")
    table.do("undo")
    table.do("join", player="Eli")
    table.do("start", game="cheat", dealer="Ben")
    assert di.send({"do": "play", "by": "Eli", "count": 1}).status_code == 403


def test_the_buzzer_has_one_winner_and_tells_the_other_who(server):
    table = server.table(Night(3, "cheat").do("play Ana", count=1).record)
    seats = {name: table.seat(name) for name in ("Ben", "Cy")}
    with ThreadPoolExecutor(2) as pool:
        sent = pool.map(lambda name: seats[name].send({"do": "challenge", "by": name}, 2), seats)
        replies = {
            reply.status_code: (name, reply) for name, reply in zip(seats, sent, strict=True)
        }
    assert (
        replies[409][1].json()["error"]["message"]
        == f"Too late: {replies[200][0]} called Cheat! on Ana."
    )


def test_private_help_tells_the_table_only_who_folds(server):
    night = Night(3, "ak47", fee=100).do("see Ana, show Ana").do("answer Ben", accept=True)
    table = server.table(night.record)
    ana, ben, cy = (table.seat(name) for name in ("Ana", "Ben", "Cy"))

    def ask(seat, about, cards):
        reply = seat.call("POST", "help", {"about": about, "cards": cards.split()}).json()
        return reply.get("message") or reply["error"]["code"]

    assert ask(ana, "hand", "5h 6h 4c").startswith(
        "Pure sequence 7-6-5 of hearts, the 4♣ as 7♥. It beats"
    )
    assert ask(cy, "hand", "5h 6h 4c") == ask(cy, "sideshow", "5h 6h 4c") == "no_help"
    assert "Pure sequence" in ask(ana, "sideshow", "5h 6h 4c")
    assert ask(ben, "sideshow", "5h 8d 2c") == "impossible_card"
    assert "High card" in ask(ben, "sideshow", "Qs 8d 2c")
    table.do("see", "Cy")
    assert ask(ana, "sideshow", "5h 6h 4c") == "Ben loses the sideshow, and folds"
    stored = b"".join(file.read_bytes() for file in server.folder.iterdir())
    assert b'"Qs"' not in stored + json.dumps(table.view).encode()
    table.call("PATCH", "seats", {"private_help": False, "open_to_requests": False})
    assert ask(ana, "hand", "5h 6h 4c") == "closed"
    assert table.call("POST", "seats", {"name": "Di"}).status_code == 403


def test_a_payment_counts_once_when_the_payee_confirms_it(server):
    table = server.table(Night(2).do("adjust", from_="Ana", to="Ben", amount=500).record)
    ana, ben, owed = (
        table.seat("Ana"),
        table.seat("Ben"),
        {"from": "Ana", "to": "Ben", "amount": 500},
    )
    assert ben.call("POST", "receipts", owed).status_code == 422
    assert ana.call("POST", "claims", owed).status_code == 202
    assert ana.call("POST", "receipts", owed).status_code == 403
    assert table.view["balances"]["Ana"] == -500
    assert [ben.call("POST", "receipts", owed).status_code for _ in range(2)] == [200, 422]
    assert table.view["balances"] == {"Ana": 0, "Ben": 0}


def test_a_claim_lapses_when_the_host_marks_it_paid(server):
    table = server.table(Night(2).do("adjust", from_="Ana", to="Ben", amount=500).record)
    owed = {"from": "Ana", "to": "Ben", "amount": 500}
    table.seat("Ana").call("POST", "claims", owed)
    table.do("pay", "Ana", to="Ben", amount=500)
    assert table.call("POST", "receipts", owed).json()["error"]["code"] == "no_claim"


def test_a_seat_that_reads_in_russian_is_reminded_in_russian(tmp_path):
    with Server(tmp_path) as server:
        ben = server.table(Night(3).record).seat("Ben")
        path = f"/t/{ben.code}/updates"
        with server.http.stream("GET", path, headers={**ben.headers, "Accept-Language": "ru"}):
            pass

    async def scenario(registry):
        assert (await registry.open(ben.code)).settings.paying.languages == {Player(2): "ru"}

    in_registry(tmp_path, scenario)


def test_the_half_who_does_not_pay_is_told_who_settles_for_them(server):
    night = Night(3).do("score", won={"Ben": -500, "Cy": 500})
    night.enter({"do": "pay_together", "player": "Ben", "with": "Ana"})
    ben = server.table(night.record).seat("Ben")
    with server.http.stream("GET", f"/t/{ben.code}/updates", headers=ben.headers) as stream:
        update = next(line for line in stream.iter_lines() if '"due"' in line)
    assert "Ana settles for you" in update
