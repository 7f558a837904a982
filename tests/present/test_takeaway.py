"""A take-away holds enough to carry on, fits a QR code, and refuses to be misread."""

import json
import random
import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace

import pytest

from companion.money.payment_settings import Paying
from companion.money.transfers import Transfer
from companion.present import takeaway, takeaway_links
from companion.present.takeaway_links import packed, packed_for_a_code, unpacked
from companion.present.takeaway_record import left_behind, record_of
from companion.service import imports, payment_commands
from companion.table import chat_messages, offers
from companion.table.books import books_of
from companion.table.record import read_record, replay
from companion.table.view import view
from engines.refusal import Refusal
from harness.clubs import played
from harness.nights import NAMES, Night, record, start
from harness.random_nights import random_action
from tests.support.registries import FROZEN, english, in_registry, play
from tests.support.takeaways import taken_from


def carried_on(night):
    after = Night()
    after.table = replay(read_record(record_of(unpacked(packed(taken_from(night))))))
    return after


def money(table):
    shown = view(table)
    return {name: shown[name] for name in ("players", "balances", "winnings", "kitty")}


def chips(table):
    playing = table.night.for_money
    if playing is None or (playing.game.one_hand and playing.hand.over):
        return None
    return table.named(playing.game.rules.holdings(playing.hand))


@pytest.mark.parametrize("seed", range(12))
def test_any_night_carries_on_with_its_money_and_chips_and_can_be_played_further(seed):
    rng = random.Random(seed)
    night = Night(2 + seed % 11)
    for _ in range(25):
        for _ in range(6):
            night.enter(random_action(rng, night.table, lessons=True))
        after = carried_on(night)
        assert money(after.table) == money(night.table)
        if before := chips(night.table):
            now = chips(after.table)
            assert before["out"] == now["out"]
            assert all(before[each].items() <= now[each].items() for each in ("bought", "held"))
        for _ in range(6):
            after.enter(random_action(rng, after.table))
            assert sum(after.balances) + after.view["kitty"] == 0


def test_real_chips_end_in_the_same_payments_with_a_leaver_and_a_latecomer_at_a_full_table():
    night = Night(12, "chips", stack=300, buy_in=1000)
    night.do("cash_out Ben", chips=401).do("leave", player="Ben").do("pay Cy", to="Ben", amount=99)
    night.do("join", player="Mo").do("rebuy Mo", amount=100).do("rebuy Ana", amount=300)
    after = carried_on(night)
    counts = {name: 300 for name in NAMES if name != "Ben"} | {"Ana": 7, "Mo": 592}
    for each in (night, after):
        each.do("finish", chips=counts)
    assert money(after.table) == money(night.table)
    assert after.view["transfers"] == night.view["transfers"] != []


def test_stacks_with_a_buy_in_come_along_as_they_were_before_the_hand_under_way():
    night = Night(3, "suntzu", stack=300, buy_in=1000, ante=7).do("forfeit Ana, forfeit Ben, deal")
    after = carried_on(night.do("bet Ben", amount=50))
    assert (after.each("stack"), after.game["over"]) == ([293, 293, 314], True)
    for each in (night.do("void"), after):
        each.do("deal, forfeit Ana, forfeit Ben")
    assert (after.game["dealer"], after.balances) == (night.game["dealer"], night.balances)


@pytest.mark.parametrize("ante", [1, 2])
def test_stacks_that_do_not_divide_into_cents_go_on_to_the_same_balances(ante):
    night = Night(4).enter(start("suntzu", "Di", stack=300, buy_in=1000, ante=ante) | {"rules": 2})
    after = carried_on(night.do("forfeit Ana, forfeit Ben, forfeit Cy"))
    for each in (night, after):
        each.do("deal, forfeit Ben, forfeit Cy, forfeit Di")
    assert after.balances == night.balances


def test_a_clubs_night_brings_the_clubs_debts_and_what_waits_and_ways_to_pay(tmp_path):
    async def scenario(registry):
        club, key = await registry.clubs.create("Thursday", "USD")
        await registry.clubs.add_night(club, key, played({"Ana": 900, "Cy": -700, "Di": -200}))
        tonight = record(["Ana", "Ben"], start("ak47", "Ben", fee=100), {"do": "fold", "by": "Ana"})
        running, _ = await registry.clubs.add_night(club, key, tonight)
        accounts = payment_commands.accounts_of(running)
        who = {name: each for each, name in accounts.books.names.items()}
        await payment_commands.save_details(accounts, key, who["Ana"], {"paypal": "ana"})
        await payment_commands.claim(accounts, key, Transfer(who["Cy"], who["Ana"], 700))
        before = takeaway_links.of_table(running)
        added = await imports.add(registry, record_of(unpacked(packed(before))))
        return before, takeaway_links.of_table(await registry.open(added.code))

    before, after = in_registry(tmp_path, scenario)
    assert before.balances == {"Ana": 800, "Ben": 95, "Cy": -700, "Di": -200, "kitty": 5}
    assert [(each.from_, each.waiting) for each in before.payments if each.waiting] == [("Cy", 700)]
    assert (after.balances, after.payments) == (before.balances, before.payments)
    assert (after.seated, after.won["Ana"], after.won["Cy"]) == (("Ana", "Ben"), -100, 0)
    assert "takes on the club's debts" in english(left_behind(before)[-1])


def test_a_merged_members_balance_stays_at_the_table_and_another_tables_result_is_named(tmp_path):
    async def scenario(registry):
        club, key = await registry.clubs.create("Thursday", "USD")
        running, _ = await registry.clubs.add_night(
            club, key, played({"Ana": 9, "Annie": -4, "Cy": -5})
        )
        other = Night(["Di", "Eli", "Fay"], "chips", stack=100).do("cash_out Di", chips=30)
        await registry.clubs.add_night(club, key, other.record)
        seated = []
        for action in ({"do": "merge", "into": "Ana"}, {"do": "rename", "to": "Anna"}):
            await play(club, key, action | {"player": "Ana" if seated else "Annie"})
            seated.append(takeaway_links.of_table(running).seated)
        return seated, takeaway_links.of_table(running)

    seated, taken = in_registry(tmp_path, scenario)
    assert seated == [("Ana", "Annie", "Cy"), ("Anna", "Annie", "Cy")]
    assert taken.balances == {"Anna": 5, "Cy": -5}
    assert "The results of Di at another table" in english(left_behind(taken)[-1])


def test_the_frozen_link_carries_on():
    frozen = json.loads((FROZEN / "links.json").read_bytes())
    shown = view(replay(read_record(record_of(unpacked(frozen["3"])))))
    assert shown["balances"] == {"Ana": 227000, "Ben": -120000, "<b>Cy</b>": -107000}
    assert shown["game"]["players"]["Ben"] == {"bought": 2000, "counted": None}


def test_the_frozen_record_of_a_table_that_carried_on_opens():
    shown = view(replay(read_record(json.loads((FROZEN / "carried_on.json").read_bytes()))))
    assert shown["winnings"] == {"Ana": 87000, "Ben": -50000, "<b>Cy</b>": -37000}
    assert (shown["balances"]["Ana"], shown["game"]["bought"]) == (227000, 4000)


def crowded(names):
    """Twelve players with chips, six of whom are owed and can be paid in four ways."""
    night, rng, details = Night(names, "chips", stack=1000, buy_in=2000), random.Random(1), {}
    for loser, winner in zip(names[:6], names[6:], strict=True):
        for to in (winner, names[-1]):
            night.do("adjust", from_=loser, to=to, amount=rng.randrange(10**5))
        kinds = ("paypal", "venmo", "cashapp", "other")
        details[night.player(winner)] = {kind: f"a{rng.randbytes(5).hex()}" for kind in kinds}
    return taken_from(night, Paying(details))


def test_twelve_players_fit_a_code_that_a_screen_can_show_and_each_can_pay():
    long = ["".join(chr(0x4E00 + 211 * seat + 37 * at) for at in range(8)) for seat in range(12)]
    for names in (NAMES, long):
        whole = crowded(names)
        fragment = packed_for_a_code(whole)
        assert len(fragment) <= takeaway_links.SHARP
        kept = unpacked(fragment)
        assert (kept.balances, kept.game) == (whole.balances, whole.game)
        assert [each.ways[0] for each in kept.payments] == [each.ways[0] for each in whole.payments]


def fragment_of(data):
    return urlsafe_b64encode(zlib.compress(data)).decode()


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("", "cut off"),
        ("é", "cut off"),
        (packed(taken_from(Night()))[:-3], "cut off"),
        (fragment_of(b" " * 10**7), "cut off"),
        (fragment_of(b"[2,0]"), "old snapshot"),
        (fragment_of(b"[4,{}]"), "newer Tableside"),
        (fragment_of(b"[3,{}]"), "is required"),
        (packed(takeaway.of_books(books_of(Night().table), "Club", 0)), "holds no table"),
        (packed(replace(taken_from(Night()), balances={"Ana": 1})), "add up to nothing"),
    ],
    ids=range(9),
)
def test_a_link_that_cannot_carry_on_says_why(fragment, cause):
    with pytest.raises(Refusal) as refused:
        replay(read_record(record_of(unpacked(fragment))))
    assert cause in english(refused.value.message)


def test_only_a_fresh_table_carries_on_and_only_with_chips_that_add_up():
    opening = record_of(taken_from(Night(2, "suntzu", stack=100)))["log"][-1]
    del opening["do"]
    assert Night(2, "cheat").refusal("carry_on", **opening).code == "already_begun"
    for booked, code in (({"Ana": 1}, "bad_amount"), ({"Ana": 1, "kitty": -1}, "bad_count")):
        game = opening["game"] | {"booked": booked}
        assert Night(2).refusal("carry_on", **opening | {"game": game}).code == code
    opening["game"]["chips"]["held"]["Ana"] += 1
    assert Night(2).refusal("carry_on", **opening).code == "bad_count"


def test_a_summary_has_the_link_or_else_the_ways_to_pay():
    night = Night(2).do("adjust", from_="Ben", to="Ana", amount=500)
    books = books_of(night.table, Paying({night.player("Ana"): {"paypal": "ana"}}))
    ends = [
        english(chat_messages.summary(night.table, books, link)).partition("Ben pays Ana $5.00")[2]
        for link in ("", "https://cards.example/s.html#e")
    ]
    assert ends == [
        "\n  PayPal: https://paypal.me/ana/5.00USD",
        "\n\nWhat you owe, and how to pay:\nhttps://cards.example/s.html#e",
    ]


def test_two_bills_with_one_note_are_added_up():
    night = Night(2)
    for amount in (1000, 400):
        night.do("expense Ana", amount=amount, shared={"Ana": 1, "Ben": 1}, note="Pizza")
    assert taken_from(night).bills == {"Pizza": {"Ana": 700, "Ben": -700}}


def test_undo_stops_at_the_carrying_on_but_a_record_that_went_past_it_opens():
    after = carried_on(Night(3, "chips", stack=100))
    before = chips(after.table)
    assert offers.undo(after.do("rebuy Ana", amount=50).table)
    assert offers.undo(after.do("undo").table) is None
    assert after.refusal("undo").code == "nothing_to_undo"
    assert chips(after.table) == before
    stored, _ = after.table.replay({"do": "undo"})
    assert stored.night.playing is None
    assert chips(stored.enter({"do": "redo"})[0]) == before


def test_a_couple_and_settled_results_are_carried_on():
    night = Night(3).do("pay_together", player="Ben", with_="Ana")
    night.do("score", won={"Ana": 300, "Ben": -500, "Cy": 200})
    night.do("score", won={"Cy": 50}, settled=True)
    after = carried_on(night)
    assert after.view["transfers"] == [{"from": "Ana", "to": "Cy", "amount": 200}]
    assert money(after.table) == money(night.table)
