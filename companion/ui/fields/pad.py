"""Our own number pad, so that no system keyboard covers the table."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from companion.money.currency import decimal_mark
from companion.present.digits import ERASE, PLUS, POINT
from companion.ui.fields.interface import LEAST, shared, stacked
from companion.ui.pen import Pen
from companion.ui.screen import Tap
from companion.ui.widgets.buttons import GAP, Button, button, pad
from engines.words import Message, Verbatim, Words

SQUAT_PAD = stacked(3, LEAST)
_TALLEST_BUTTON = 62


def pad_height(room: float) -> float:
    """Four rows, as on a phone, where there is room for them; else three."""
    if room < stacked(4, LEAST):
        return SQUAT_PAD
    return min(room, stacked(4, _TALLEST_BUTTON))


def _layout(others: Sequence[str], height: float) -> list[Sequence[str]]:
    """In three rows with two `others`, Delete and 0 are twice as wide as the rest."""
    if height > SQUAT_PAD:
        return ["123", "456", "789", [*others, "0", ERASE]]
    return [[*"123", ERASE], [*"456", *others], "7890"]


def _button(pen: Pen, sign: str, tap: Tap) -> Button:
    if sign == ERASE:
        return erase_button(Message("Delete"), tap)
    if sign == POINT:
        mark = Verbatim(decimal_mark(pen.wording.language.locale))
        return pad(mark, tap, Message("Decimal point"))
    return pad(Verbatim(sign), tap, Message("Plus") if sign == PLUS else None)


def number_pad(
    pen: Pen, others: Sequence[str], press: Callable[[str], object], width: float, height: float
) -> ft.Control:
    """`others` come from `beside_the_digits`, and `height` from `pad_height`."""
    rows = _layout(others, height)
    tall, drawn = shared(height, len(rows)), list[ft.Control]()
    for row in rows:
        wide = shared(width, len(row) if height > SQUAT_PAD else max(map(len, rows)))
        widths = [wide] * (len(row) - 1) + [width - (len(row) - 1) * (wide + GAP)]
        buttons = [
            button(pen, _button(pen, sign, partial(press, sign)), each, tall)
            for sign, each in zip(row, widths, strict=True)
        ]
        drawn.append(ft.Row(buttons, spacing=GAP))
    return ft.Column(drawn, spacing=GAP, tight=True)


def erase_button(name: Words, tap: Tap) -> Button:
    return Button(name, tap, shade="pad", repeats=True, icon=ft.Icons.BACKSPACE_OUTLINED)
