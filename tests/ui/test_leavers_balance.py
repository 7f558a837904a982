"""Whoever is out of a game that books nothing until its end has one balance, on every screen."""

import flet as ft

from companion.present.scoreboard import tally
from companion.present.seating_plan import Size
from companion.table import chat_messages
from companion.ui.screens.money import settle
from companion.ui.screens.people.players import player_note
from companion.ui.screens.play import margins
from harness.nights import Night
from tests.support.table_phone import on_phone, within
from tests.support.tournaments import out, tournament

LOST = "−$20.00"


def texts(control):
    return [it.value.replace("\u2060", "") for it in within(control) if isinstance(it, ft.Text)]


@on_phone
async def test_every_screen_counts_their_result_in(phone):
    ui, say = phone.ui, phone.ui.pen.say
    for night in (
        out(tournament(), "Di"),
        Night(4, "chips", stack=2000).do("cash_out Di", chips=0),
    ):
        await phone.host(night)
        table, di = ui.hosted.table, night.player("Di")
        assert (di, -2000) in tally(table.night).rows
        note = f"Balance {LOST}. That includes {LOST} from the game under way."
        assert say(player_note(ui.hosted, di)) == note
        beside_the_felt = texts(margins.balances(ui, Size(300, 300)))
        assert LOST in beside_the_felt
        settling = texts(settle.screen(ui, settle.arrive(ui)).body)
        summary = say(chat_messages.summary(table, ui.hosted.accounts.books))
        assert LOST in settling
        assert f"Di: {LOST}" in summary
        for words in (" ".join(settling), summary):
            assert "The results of those still playing are not counted yet." in words


@on_phone
async def test_a_leaver_who_has_paid_is_square(phone):
    await phone.host(out(tournament(), "Di").do("leave", player="Di"))
    await phone.play({"do": "pay", "by": "Di", "to": "Ana", "amount": 2000})
    hosted = phone.ui.hosted
    note = phone.ui.pen.say(player_note(hosted, hosted.night.known["di"]))
    assert note == f"Balance $0.00. That includes {LOST} from the game under way."
