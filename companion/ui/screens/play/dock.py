"""The rows of buttons under the table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

import flet as ft

from companion.present.seating_plan import Size
from companion.ui.fields.inline import (
    inline_cards,
    inline_cards_height,
)
from companion.ui.fields.interface import LEAST
from companion.ui.pen import Pen
from companion.ui.session import Session
from companion.ui.widgets.buttons import GAP, Button, button, button_row, in_rows, is_legible
from companion.ui.widgets.cards import card_button
from companion.ui.widgets.names import told_apart
from engines.actions import Action
from engines.players import Player
from engines.prompts import Prompt
from engines.words import Cash, Joined, Message, Words, side_by_side

_TALLEST = 88
_TURNED = 68  # A button that is turned to a side has only its height to write in.


class Slot(NamedTuple):
    """A place in a row. With no button it is left empty, so that the others stay put."""

    button: Button | None = None
    card: str = ""  # The button is drawn as this card.
    weight: float = 1
    terse: bool = False  # Its detail only explains, and may be left out.


@dataclass(frozen=True)
class Dock:
    """The quieter `side` row lies above the `main` one. Either wraps if it must."""

    main: Sequence[Slot] = ()
    side: Sequence[Slot] = ()
    picker: Prompt[Action] | None = None  # Its card picker takes the place of the rows.


def kept_height(pen: Pen, rows: int, *, turning: bool) -> float:
    """What is kept for so many rows, whether or not they are all in use."""
    usual = pen.look.button_height
    if rows == 1:
        return usual * 1.35
    main, side = (usual if rows == 2 else min(usual, 52)), min(usual, 52)
    if turning and rows == 2:
        main, side = max(main, _TURNED), _TURNED - GAP
    return side + (rows - 1) * (main + GAP)


def _wrapped(slots: Sequence[Slot], width: float) -> list[Sequence[Slot]]:
    if not slots:
        return []
    units = sum(slot.weight for slot in slots) / min(slot.weight for slot in slots)
    if units * LEAST + GAP * (len(slots) - 1) <= width and len(slots) < 8:
        return [slots]
    most = min(int((width + GAP) // (LEAST + GAP)), 7)
    return in_rows(slots, min(most, ceil(len(slots) / 2)))


def needed_height(pen: Pen, dock: Dock, width: float) -> float:
    if dock.picker:
        return inline_cards_height(pen, dock.picker, width)
    rows = len(_wrapped(dock.side, width)) + len(_wrapped(dock.main, width))
    return rows * (LEAST + GAP) - GAP


def _cost(detail: Words) -> Words | None:
    match detail:
        case Cash() | int():
            return detail
        case Joined(parts):
            return _cost(parts[0])
        case Message() if len(detail.arguments) == 1:
            return _cost(*detail.arguments.values())
        case _:
            return None


def _legible(pen: Pen, it: Button, size: Size, *, terse: bool) -> Button:
    """A detail in too small print runs on from the label, or is cut down to its cost."""
    if it.detail is None or is_legible(pen, it, *size):
        return it
    bare = replace(it, detail=None, name=side_by_side(it.label, it.detail, between=" "))
    if terse:
        return bare
    ways = [replace(bare, label=side_by_side(it.label, it.detail, between=": "))]
    if (cost := _cost(it.detail)) is not None:
        # "Raise: to $2 +" says more than "Raise $2", but "$2 · blind" loses nothing that matters.
        ways.insert(1 if isinstance(it.detail, Message) else 0, replace(it, detail=cost))
    return next((way for way in ways if is_legible(pen, way, *size)), it)


def _slot(pen: Pen, slot: Slot, size: Size, turns: int) -> ft.Control:
    if slot.button is None:
        return ft.Container(width=size.width, height=size.height)
    width, height = size.turned(turns)
    if slot.card:
        drawn = card_button(pen, slot.button, slot.card, width, height)
    else:
        it = _legible(pen, slot.button, Size(width, height), terse=slot.terse)
        drawn = button(pen, it, width, height)
    return ft.RotatedBox(content=drawn, quarter_turns=turns) if turns else drawn


def _sizes(slots: Sequence[Slot], row: Size) -> list[tuple[Slot, Size]]:
    share = (row.width - GAP * (len(slots) - 1)) / sum(slot.weight for slot in slots)
    return [(slot, Size(int(share * slot.weight), row.height)) for slot in slots]


def _with_short_name(pen: Pen, slot: Slot, size: Size, row: Sequence[Slot]) -> Slot:
    it = slot.button
    if it is None or not isinstance(it.label, Player) or is_legible(pen, it, *size):
        return slot
    among = [each.button.label for each in row if each.button]
    short = told_apart(pen, it.label, among, size.width - GAP)
    return slot._replace(button=replace(it, label=short, name=it.name or it.label))


def _all_legible(pen: Pen, slots: Sequence[Slot], row: Size) -> bool:
    sized = _sizes(slots, row)
    return all(is_legible(pen, slot.button, *size) for slot, size in sized if slot.button)


def _row(pen: Pen, slots: Sequence[Slot], size: Size, turns: int) -> ft.Control:
    """Buttons that turn do so where they lie, so that Fold is still in one place."""
    slots = [_with_short_name(pen, slot, each, slots) for slot, each in _sizes(slots, size)]
    is_plain = not turns and all(slot.button and not slot.card for slot in slots)
    if is_plain and _all_legible(pen, slots, size):  # Then they share one size of print.
        buttons = [replace(slot.button, weight=slot.weight) for slot in slots if slot.button]
        return button_row(pen, buttons, size.width, size.height)
    drawn = [_slot(pen, slot, each, turns) for slot, each in _sizes(slots, size)]
    return ft.Row(drawn, spacing=GAP, tight=True)


def draw_dock(ui: Session, dock: Dock, size: Size, rows_kept: int, turns: int = 0) -> ft.Control:
    rows: list[ft.Control] = []
    gap: float = GAP
    if dock.picker:
        picker = inline_cards(ui.pen, ui.move, dock.picker, size.width)
        rows.append(ft.RotatedBox(content=picker, quarter_turns=2 if turns == 2 else 0))
    else:
        side, main = _wrapped(dock.side, size.width), _wrapped(dock.main, size.width)
        # The main rows are no taller for want of a side row, and so stay under the thumb.
        side_rows = max(len(side), 1 if rows_kept > len(main) else 0)
        count = max(side_rows + len(main), 1)
        if count > 1:  # On a low screen the rows close up before their buttons shrink.
            gap = min(max((size.height - count * LEAST) // (count - 1), 0), GAP)
        each = (size.height + gap) / count - gap
        side_height = min(each, max(LEAST, each - 6), _TURNED)
        left = size.height - side_rows * (side_height + gap)
        main_height = min((left + gap) / max(len(main), 1) - gap, _TALLEST)
        alone = not side and len(main) == 1
        if alone and not _all_legible(ui.pen, main[0], Size(size.width, main_height)):
            main_height = min(size.height, _TALLEST)
        rows += [_row(ui.pen, row, Size(size.width, side_height), turns) for row in side]
        rows += [_row(ui.pen, row, Size(size.width, main_height), turns) for row in main]
    return ft.Column(
        rows,
        width=size.width,
        height=size.height,
        spacing=gap,
        alignment=ft.MainAxisAlignment.END,
    )
