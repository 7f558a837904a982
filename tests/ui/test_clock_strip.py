"""The clock above a hand of poker, on the narrowest phone."""

import flet as ft

from companion.ui.theme import Look
from harness.nights import Night
from tests.support.table_phone import on_phone, within


@on_phone
async def test_long_blinds_and_their_ante_get_two_lines(phone):
    bets = {"blinds": [1000, 2000], "ante": 200}
    levels = [{"minutes": 20, **bets}] * 2
    night = Night(3, "suntzu", variant="holdem", stack=90_000, levels=levels, **bets)
    await phone.host(night, Look(320, 568))
    texts = [it for it in within(phone.draw().body) if isinstance(it, ft.Text)]
    lines = {it.value: it.max_lines for it in texts}
    assert (lines["$10.00 / $20.00 · ante $2.00"], lines["Level 1"]) == (2, 1)
