"""Long names and large sums on the smallest phone."""

import flet as ft
import pytest

from companion.ui.screens.play.margins import STATUS
from companion.ui.theme import Look
from companion.ui.widgets.frame import HEADER
from companion.ui.widgets.short_names import shortened
from companion.ui.widgets.text import fitted
from engines.words import Message, listing
from harness.nights import Night
from tests.support.table_phone import LONG_NAMES, on_phone, within


@on_phone
async def test_the_pile_and_who_takes_it_are_said_whole_among_ten_long_names(phone):
    first, second = LONG_NAMES[:2]
    await phone.host(Night(LONG_NAMES, "cheat").do("play", by=first, count=2), Look(320, 568))
    assert "2 in the pile" in phone.texts
    await phone.play({"do": "challenge", "by": second})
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


@on_phone
async def test_a_name_is_cut_short_before_what_is_said_of_it(phone):
    pen = (await phone.host(Night(LONG_NAMES))).ui.pen
    loses = Message("{who} loses", who=phone.ui.hosted.night.seated[0])
    shown = [fitted(pen, loses, 16, (width, 16)) for width in (200, 110, 70)]
    assert [it.value for it in shown] == [
        "Alexandra Montague loses",
        "Alexandra loses",
        "Ale… loses",
    ]
    assert shown[-1].semantics_label == shown[0].value


@on_phone
async def test_four_rows_of_buttons_fit_the_smallest_phone_on_its_side(phone):
    await phone.host(Night(3, "cheat", sequence="rounds", counts=False), Look(568, 320))
    *_, dock = (
        it
        for it in within(phone.draw().body)
        if len(getattr(it, "controls", ())) == 4 and isinstance(it, ft.Column)
    )
    heights = [
        min(it.height for it in within(row) if isinstance(it, ft.FilledButton))
        for row in dock.controls
    ]
    assert min(heights) >= 48
    assert round(sum(heights)) + 3 * dock.spacing <= dock.height < 320 - HEADER - STATUS


@on_phone
async def test_a_long_list_of_names_counts_those_that_it_has_no_room_for(phone):
    pen = (await phone.host(Night(LONG_NAMES))).ui.pen
    win = Message("{who} win", who=listing(phone.ui.hosted.night.seated))
    assert [fitted(pen, win, 16, (width, 16)).value for width in (340, 170)] == [
        "Alexandra, Bartholomew, Christopher and 7 more win",
        "Alexandra and 9 more win",
    ]


@on_phone
async def test_names_to_choose_from_share_one_size_of_print(phone):
    await phone.host(Night(["Jo", *LONG_NAMES[1:]], "cheat", counts=False), Look(320, 568))
    await phone.tap("Someone is out")
    shown = [it for part in phone.ui.sheets.draw_front().body for it in within(part)]
    sizes = {it.value: it.size for it in shown if isinstance(it, ft.Text)}
    assert sizes["Jo"] == sizes["Bartholomew"]
