"""Every move is within reach of a thumb, and no button changes under it."""

import random
from dataclasses import replace

import flet as ft
import pytest

from companion.table.offers import hand_offers
from companion.ui.screen import done
from companion.ui.screens.play import display_settings
from companion.ui.theme import Look
from engines.actions import Forfeit
from engines.ak47.actions import See
from engines.registry import GAMES
from harness.nights import Night
from harness.random_nights import random_action
from tests.support.registries import in_registry
from tests.support.table_phone import PHONE, TABLET, Phone, on_phone, says, within

SCREENS = [Look(320, 568), replace(PHONE, text_scale=1.5), Look(844, 390), TABLET, Look(768, 1024)]


async def begun_within_two_taps(phone):
    phone.begun.clear()
    for first in phone.targets:
        if phone.ui.pen.say(first.label) == "Judge a showdown":
            continue
        await done(first.tap())
        if phone.ui.sheets or phone.naming.move or phone.naming.opener:
            for second in phone.targets:
                await done(second.tap())
        phone.start_afresh()
    return phone.begun


def only_note_what_is_begun(phone):
    phone.begun = set()
    phone.ui.move.begin = lambda prompt, *_, **__: done(phone.begun.add(prompt.name))
    phone.ui.move.keep = lambda _, prompt: phone.begun.add(prompt.name)
    phone.ui.hosted.log.enter = lambda _: done(None)


@pytest.mark.slow
@pytest.mark.parametrize("game", list(GAMES))
def test_every_move_is_two_taps_from_its_start_and_no_button_is_small(game, tmp_path):
    async def scenario(registry):
        rng, seen = random.Random(game), set()
        for players in (3, 12):
            phone = await Phone(registry).host(Night(players))
            only_note_what_is_begun(phone)
            for _ in range(30):
                await phone.play(random_action(rng, phone.ui.hosted.table, [game]))
                phone.ui.pen.look = rng.choice(SCREENS)
                phone.ui.device.remember(display_settings.UPRIGHT, rng.random() < 0.3)
                phone.ui.device.remember(display_settings.BUTTONS_TURN, rng.random() < 0.5)
                phone.start_afresh()
                for it in within(phone.draw().body):
                    if isinstance(it, ft.FilledButton):
                        assert min(it.width, it.height) >= 48, (says(it), phone.ui.pen.look)
                    if isinstance(it, ft.Container) and it.on_click:  # A seat, or a card's place.
                        box = next(each for each in within(it) if getattr(each, "width", None))
                        assert min(box.width, box.height) >= 48, phone.ui.pen.look
                offers = [
                    each for each in hand_offers(phone.ui.hosted.night) if each.place != "menu"
                ]
                offers = [each for each in offers if each.kind is not Forfeit]  # One tap further.
                if (
                    offers and phone.ui.hosted.night.playing.hand.turn is None
                ):  # Seats name the winner.
                    offers = [each for each in offers if each.kind is not See]
                kinds = frozenset((each.kind, each.way) for each in offers)
                if offers and kinds not in seen:
                    seen.add(kinds)
                    assert {each.name for each in offers} <= await begun_within_two_taps(phone)
        assert seen

    in_registry(tmp_path, scenario)


@on_phone
async def test_with_turns_only_the_whole_felt_is_next(phone):
    def felt():
        return [it for it in phone.targets if getattr(it.control, "content", None) and wide(it)]

    def wide(target):
        return any((getattr(it, "height", 0) or 0) > 400 for it in within(target.control))

    await phone.host(Night(4, "cheat"))
    assert not felt()
    await phone.host(Night(4, "cheat", counts=False))
    await done(felt()[0].tap())
    assert "Ben plays Twos" in phone.texts


@on_phone
async def test_fold_keeps_its_corner_and_no_paid_button_takes_a_free_ones_place(phone):
    def apart(one, other):
        return one[0] != other[0] or one[2] <= other[1] or other[2] <= one[1]

    await phone.host(Night(3, "ak47", fee=100))
    assert phone.place_of("Fold")[:2] == (0, 0)
    free = [phone.place_of("See cards")]
    await phone.tap("See cards", "Call", "See cards", "Call", "See cards")
    paid = [phone.place_of(label) for label in ("Call", "Raise", "Sideshow")]
    await phone.tap("Sideshow")
    free += [phone.place_of("Refuse"), phone.place_of("Accept")]
    assert all(apart(one, other) for one in free for other in paid)

    await phone.host(Night(2, "suntzu", variant="holdem", stack=1000, blinds=[5, 10]))
    paid = [phone.place_of("Call"), phone.place_of("Raise")]
    fold = phone.place_of("Fold")
    await phone.tap("Call")
    assert all(apart(phone.place_of("Check"), other) for other in paid)
    assert phone.place_of("Fold") == fold
    assert fold[:2] == (0, 0)

    felduz = Night(2, "felduz", stack=500, ante=10)
    felduz.do("open Ana", cards=list("KQJ")).do("open Ben", cards=list("234"))
    await phone.host(felduz.do("bet Ana", amount=10))
    assert phone.place_of("I don't want to")[:2] == (0, 0)


@on_phone
async def test_buttons_turn_to_whoever_is_due_and_a_tablet_brings_them_to_that_edge(phone):
    def call():
        return phone.turned(lambda it: isinstance(it, ft.FilledButton) and says(it)).get("Call")

    await phone.host(Night(4, "ak47", fee=100).do("call Ana"))
    assert call() is None
    phone.ui.device.remember(display_settings.BUTTONS_TURN, True)
    assert (call().quarter_turns, call().left) == (1, None)
    phone.ui.pen.look = TABLET
    boxes = []
    for _ in range(4):
        boxes.append(call())
        await phone.tap("Call")
    left, top, right, bottom = boxes
    assert [box.quarter_turns for box in boxes] == [1, 2, 3, 0]
    assert left.left < top.left < right.left
    assert top.top < left.top < bottom.top


@on_phone
async def test_who_called_is_no_longer_asked_once_the_table_has_moved_on(phone):
    await phone.host(Night(4, "cheat").do("play Ana", count=1))
    await phone.tap("Cheat!")
    assert "Who called “Cheat!”? Tap their seat." in phone.texts
    await phone.play({"do": "play", "by": "Ben", "count": 1})
    assert "Cy plays Threes" in phone.texts
    await phone.tap("Di")
    assert phone.ui.hosted.table.version == 3


@on_phone
async def test_a_seats_rare_things_are_reached_from_its_lap(phone):
    await phone.host(Night(4, "ak47", fee=100))
    await phone.tap("Cy", "More", "Forfeit")
    assert phone.ui.pen.say(phone.ui.hosted.table.latest) == "Cy forfeits"
    assert not phone.ui.sheets


@on_phone
async def test_once_a_game_is_played_out_the_main_button_finishes_the_night(phone):
    counted = Night(2, "chips", stack=100).do("finish", chips={"Ana": 150, "Ben": 50})
    await phone.host(counted)
    assert phone.place_of("Finish the night")[0] == 0
    await phone.tap("More", "Play again")
    assert phone.ui.hosted.night.in_hand
    folded = Night(2, "ak47", fee=100).do("fold Ana")
    await phone.host(folded)
    assert phone.place_of("Next hand")[0] == 0
    await phone.host(folded.do("end"))
    assert phone.place_of("Finish the night")[0] == 0
    await phone.host(Night(2))
    assert phone.place_of("Choose a game")[0] == 0
