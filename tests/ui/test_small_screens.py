"""Long names and large sums on the smallest phone."""

import flet as ft
import pytest

from companion.ui.theme import Look
from companion.ui.widgets.short_names import shortened
from harness.nights import Night
from tests.support.clocks import LEVELS
from tests.support.table_phone import on_phone, within

LONG_NAMES = ["Alexandra Montague", "Bartholomew", "Christopher", "Christophe", "Konstantina"]
LONG_NAMES += ["Maximiliano", "Wilhelmina", "Ravindranath", "Anastasiya", "Guillermo"]


def small_print(phone):
    texts = [it for it in within(phone.draw().body) if isinstance(it, ft.Text)]
    return [(it.value, it.size) for it in texts if it.value and it.size < 12]


@on_phone
async def test_no_print_is_small_on_the_smallest_phone_with_long_names(phone):
    first, second, third, fourth = LONG_NAMES[:4]
    lie = Night(LONG_NAMES, "cheat").enter({"do": "play", "by": first, "count": 2})
    nights = [
        Night(LONG_NAMES, "ak47", fee=1000),
        Night(LONG_NAMES, "suntzu", variant="holdem", stack=123_450, blinds=[50, 100]),
        Night(LONG_NAMES, "suntzu", variant="holdem", stack=123_450, levels=LEVELS),
        Night(LONG_NAMES, "tournament", buy_in=1000, levels=LEVELS),
        Night(LONG_NAMES, "chips", stack=1000, playing="suntzu"),
        Night(LONG_NAMES[:4], "felduz", stack=500, ante=10),
        Night(LONG_NAMES[:4], "anglesey", suits={first: "s", second: "h", third: "d", fourth: "c"}),
        lie,
    ]
    for night in nights:
        assert small_print(await phone.host(night, Look(320, 568))) == []
    assert "2 in the pile" in phone.texts
    await phone.play({"do": "challenge", "by": second})
    assert small_print(phone) == []
    assert any(text.endswith(f"{first} takes the pile") for text in phone.texts)


@on_phone
async def test_names_that_look_alike_are_told_apart_in_a_lap(phone):
    names = ["Bartholomew-Jones 1", "Bartholomew-Jones 2", "Cy"]
    await phone.host(Night(names, "ak47", fee=100), Look(320, 568))
    await phone.tap("Cy")
    rows = [it for part in phone.ui.sheets.draw_front().body for it in within(part)]
    shown = [it for it in rows if isinstance(it, ft.Text) and it.value.startswith("Bar")]
    assert [(it.value[-1], it.size >= 12) for it in shown] == [("1", True), ("2", True)]


@pytest.mark.parametrize("room", [6, 8, 11])
def test_names_that_are_cut_short_still_differ(room):
    names = ["Christopher", "Christophe", "Christina", "Chris", "Chris Evans", "Chris Evert"]
    names += ["Bartholomew 1", "Bartholomew 2", "कृष्णमूर्ति", "कृष्णमोहन"]
    short = shortened(names, lambda name: len(name) <= room)
    assert len(set(short)) == len(names), short
    assert max(map(len, short)) <= room
    assert short[3] == "Chris"


@on_phone
async def test_a_small_seat_keeps_its_chips_whole_and_drops_the_word_for_them(phone):
    night = Night(10, "suntzu", variant="holdem", stack=1_234_500, ante=100)
    await phone.host(night.do("void"), Look(320, 568))
    assert "$12,345.00" in phone.texts


@on_phone
async def test_the_pile_is_counted_on_the_smallest_felt(phone):
    await phone.host(Night(4, "cheat").do("play Ana", count=3), Look(320, 568))
    assert "3 in the pile" in phone.texts


@on_phone
async def test_names_too_long_for_their_buttons_are_left_to_their_seats(phone):
    for first, asked in (("Ana", "Who won?"), ("Konstantina", "Who won? Tap their seat.")):
        night = Night([first, "Ben", "Cy", "Di"], "suntzu", variant="holdem", stack=100, ante=100)
        await phone.host(night, Look(320, 568))
        assert asked in phone.texts
