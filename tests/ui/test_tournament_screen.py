"""A tournament on the table's phone, tap by tap."""

import flet as ft

from companion.present.seat_offers import offers_to
from companion.table import chat_messages
from companion.table.view import view
from companion.ui.screens.money import settle
from engines.actions import Action
from engines.prompts import Draft
from harness.nights import Night
from tests.support.table_phone import on_phone, within


def tournament(**options):
    return Night(5, "tournament", buy_in=2000, prizes=[50, 30, 20], **options)


def each(phone, field):
    return [seat[field] for seat in view(phone.ui.hosted.table)["game"]["players"].values()]


def labels(phone):
    return [phone.ui.pen.say(it.label) for it in phone.targets]


async def tap_name(phone, name):
    say = phone.ui.pen.say
    next(it for it in phone.targets if say(it.label).startswith(f"{name} ·")).tap()


@on_phone
async def test_going_out_and_a_rebuy_are_two_taps_each(phone):
    await phone.host(tournament())
    await phone.tap("Eli: Out", "Out")
    assert "5th · −\u2060$20.00" in phone.texts
    await phone.tap("Eli: Rebuy")
    assert each(phone, "entries") == [1] * 5
    await phone.tap("Rebuy")
    await tap_name(phone, "Ana")
    await phone.tap("Rebuy")
    assert (each(phone, "entries"), each(phone, "place")) == ([2, 1, 1, 1, 2], [None] * 5)
    assert "1st $70.00 · 2nd $42.00 · 3rd $28.00" in [it.replace("\xa0", " ") for it in phone.texts]


@on_phone
async def test_a_bounty_is_a_third_tap_and_a_deal_ends_in_the_ledger(phone):
    await phone.host(tournament(bounty=500))
    await phone.tap("Eli: Out", "Out", "Ben")
    await phone.tap("Di: Out", "Together with others", "Cy", "Done", "Ben")
    await phone.tap("Make a deal", "Equally", "Make the deal")
    table = phone.ui.hosted.table
    assert list(view(table)["winnings"].values()) == [2000, 3500, -1500, -1500, -2500]
    assert chat_messages.by_winnings(table)[0] == (table.night.known["ben"], 3500)


@on_phone
async def test_a_latecomer_is_offered_an_entry_before_anything_else(phone):
    await phone.host(tournament(bounty=500).do("join", player="Flo"))
    assert "Does Flo buy in?" in phone.texts
    await phone.tap("Buy in · $25.00")
    assert each(phone, "entries") == [1] * 6


@on_phone
async def test_a_player_who_is_out_goes_home_and_pays_one_who_stays(phone):
    await phone.host(tournament().do("out", players=["Eli"]))
    await tap_name(phone, "Eli")
    await phone.tap("Leave", "Ben")
    await phone.play(*({"do": "out", "players": [name]} for name in ("Di", "Cy", "Ben")))
    balances = view(phone.ui.hosted.table)["balances"]
    assert balances == {"Ana": 3000, "Ben": -1000, "Cy": 0, "Di": -2000, "Eli": 0}


@on_phone
async def test_a_leaver_whom_a_correction_puts_back_in_can_go_out_again(phone):
    night = tournament().do("out", players=["Eli"]).do("leave", player="Eli")
    await phone.host(night.do("reorder", ranking=[]))
    await phone.tap("Eli: Out", "Out")
    assert not any(label.startswith("Eli") for label in labels(phone))


@on_phone
async def test_seats_show_their_places_as_corrected_after_the_end(phone):
    await phone.host(tournament())
    await phone.play(*({"do": "out", "players": [name]} for name in ("Eli", "Di", "Cy", "Ben")))
    await phone.tap("Why?", "Correct the places", "Ben", "Ana", "Di")
    phone.start_afresh()
    assert "Ben wins · Corrected" in phone.texts
    shown = {label.split(" · ")[0]: label for label in labels(phone)}
    for name, place in {"Ben": "1st", "Ana": "2nd", "Di": "3rd", "Cy": "4th"}.items():
        assert place in shown[name]


@on_phone
async def test_a_seat_is_told_that_a_forfeit_gives_up_the_whole_game(phone):
    await phone.host(tournament())
    running, say = phone.ui.hosted.running, phone.ui.pen.say
    offers = offers_to(running, running.table.night.known["ana"])
    (forfeit,) = (it for it in offers if issubclass(it.kind, Action))
    assert say(forfeit.detail) == "give up the whole game"
    assert "out of the whole game" in say(Draft(forfeit).field.reason)


@on_phone
async def test_after_a_deal_nobody_is_first_and_each_figure_is_shown_once(phone):
    await phone.host(tournament().do("out", players=["Eli"]).do("out", players=["Di"]))
    await phone.play({"do": "finish", "prizes": {"Ana": 6000, "Ben": 3000, "Cy": 1000}})
    shown = {label.split(" · ")[0]: label for label in labels(phone)}
    assert [shown[name] for name in ("Ana", "Cy", "Di")] == [
        "Ana · +$40.00 prize $60.00",
        "Cy · −$10.00 prize $10.00",
        "Di · −$20.00 4th",
    ]
    assert {"A deal is made", "Ana, Ben and Cy divide $100.00"} <= set(phone.texts)
    assert sum("$40.00" in text for text in phone.texts) == 1


@on_phone
async def test_a_place_and_a_rebuy_are_corrected_from_the_players_name(phone):
    await phone.host(tournament().do("buy Ana").do("out", players=["Eli"]))
    assert "Tap a name for a rebuy or a correction" in phone.texts
    await tap_name(phone, "Eli")
    await phone.tap("Correct the places", "Changes places", "Di")
    assert each(phone, "place") == [None, None, None, 5, None]
    await tap_name(phone, "Ana")
    assert "Correct the places" not in labels(phone)
    await phone.tap("Take back a rebuy · $20.00")
    assert each(phone, "entries") == [1] * 5


@on_phone
async def test_nobody_is_pressed_to_settle_while_they_can_buy_back_in(phone):
    ui = (await phone.host(tournament())).ui
    await tap_name(phone, "Eli")
    await phone.tap("Out")
    assert "Eli: Rebuy · $20.00" in labels(phone)
    assert "Settle later" not in labels(phone)
    body = settle.screen(ui, settle.arrive(ui)).body
    said = [it.value for it in within(body) if isinstance(it, ft.Text)]
    assert "Not final: Eli can still buy back in." in said
