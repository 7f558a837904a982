"""Asking for one number: presets, and the pad for any other."""

from dataclasses import dataclass
from functools import partial
from math import ceil

import flet as ft

from companion.present.digits import PLUS, SIGN, Digits, beside_the_digits
from companion.ui import theme
from companion.ui.fields.interface import Asking, Drawn, Typing, stacked
from companion.ui.fields.pad import number_pad, pad_height
from companion.ui.screen import Tap
from companion.ui.widgets.boxes import TYPE_IT, ask_typed_amount, fault
from companion.ui.widgets.buttons import GAP, Button, button_grid, button_row, pad, quiet, tappable
from companion.ui.widgets.text import fitted
from engines.fields import MOST, Amount
from engines.words import NOTHING, Message, Verbatim, Words, side_by_side

BY_COLOUR = Message("By colour")
_DISPLAY = 66
_PRESETS_ACROSS = 4


@dataclass(frozen=True)
class Figure:
    field: Amount
    digits: Digits

    def keeping(self, earlier: "Figure") -> "Figure":
        return earlier if earlier.field == self.field else self

    def put_down(self, *, answered: bool) -> "Figure":
        value = self.digits.value if answered else self.field.start
        return Figure(self.field, Digits.of(value, self.digits.decimals))


def as_typed(asking: Asking, digits: Digits) -> Words:
    return Verbatim(digits.written(asking.pen.wording.language.locale))


def with_caret(typed: ft.Text) -> ft.Text:
    """The caret is thin and gold, so that it is not read as a 1."""
    style = ft.TextStyle(color=theme.GOLD, font_family="Sans", weight=ft.FontWeight.NORMAL)
    typed.spans = [ft.TextSpan("|", style)]
    typed.overflow = ft.TextOverflow.VISIBLE
    typed.no_wrap = True
    return typed


def sign_button(tap: Tap) -> Button:
    return pad(Verbatim("+/−"), tap, Message("Plus or minus"))


def draw(asking: Asking, field: Amount) -> Drawn:
    pen, width, tall = asking.pen, asking.width, asking.button_height
    decimals = pen.money.decimals if field.money else 0
    typing = Typing(asking, Figure(field, Digits.of(field.start, decimals)))
    digits = typing.now.digits

    def press(sign: str) -> None:
        typing.change(lambda now: Figure(field, now.digits.press(sign)))

    above = [_display(asking, typing)]
    if field.presets:
        presets = _presets(asking, field)
        above.insert(0, button_grid(pen, presets, _PRESETS_ACROSS, width, tall))
    room = asking.height - tall - GAP
    if not asking.in_halves:
        preset_rows = ceil(len(field.presets) / _PRESETS_ACROSS)
        room -= _DISPLAY + stacked(preset_rows, tall) + 2 * GAP
    last = [_confirm(asking, field, digits.value)]
    if field.low < 0:
        last.insert(0, sign_button(partial(press, SIGN)))
    digit_buttons = number_pad(
        pen, beside_the_digits(field, decimals), press, width, pad_height(room)
    )
    return asking.arranged(above, [digit_buttons, button_row(pen, last, width, tall)])


def _presets(asking: Asking, field: Amount) -> list[Button]:
    say, buttons = asking.pen.say, []
    for label, amount in field.presets:
        shown, tap = field.shown(amount), partial(asking.answering.answer, amount)
        buttons.append(quiet(label, tap, None if say(label) == say(shown) else shown))
    if field.colours is not None and not field.colours and asking.choose_colours:
        buttons.append(quiet(BY_COLOUR, asking.choose_colours))
    return buttons


def _limits(field: Amount) -> Words:
    if field.high < MOST:
        low, high = field.shown(field.low), field.shown(field.high)
        return Message("From {low} to {high}", low=low, high=high)
    if field.low > 1:
        return Message("The least is {least}.", least=field.shown(field.low))
    return NOTHING


def _display(asking: Asking, typing: Typing[Figure]) -> ft.Control:
    """What was typed, and under it how that reads. A tap on it offers the keyboard, for pasting."""
    field, digits = typing.now.field, typing.now.digits
    pen, value, inner = asking.pen, digits.value, asking.width - 24
    wrong = None if value is None else fault(field.check, value)
    is_sum = PLUS in digits.typed
    reading = field.shown(value) if value is not None and (field.money or is_sum) else None
    result = field.result(value) if field.result and value is not None else None
    limits = _limits(field)
    under = side_by_side(reading, result, wrong or (None if limits == NOTHING else limits))
    too_much = value is not None and value > field.high
    ink = theme.SOFT if digits.offered else None
    lines: list[ft.Control] = [
        with_caret(fitted(pen, as_typed(asking, digits), 30, (inner - 16, 38), ink, bold=True)),
        fitted(pen, under, 14, (inner, 20), theme.DOWN if too_much else theme.SOFT),
    ]
    box = ft.Container(
        ft.Column(lines, spacing=0, horizontal_alignment=ft.CrossAxisAlignment.CENTER, tight=True),
        width=asking.width,
        height=_DISPLAY,
        border=ft.Border.all(2, theme.GOLD),
        border_radius=14,
        alignment=ft.Alignment.CENTER,
    )
    if not field.money:
        return ft.Semantics(content=box, container=True, live_region=True)

    def take(amount: int) -> None:
        typing.keep(Figure(field, Digits.of(amount, digits.decimals)))

    keyboard = partial(ask_typed_amount, pen, take)
    return tappable(pen, box, Button(TYPE_IT, keyboard, under), radius=14)


def _confirm(asking: Asking, field: Amount, value: int | None) -> Button:
    if value is None:
        return Button(Message("Type a number"), None, weight=3)
    label = field.confirm(field.shown(value))
    if fault(field.check, value):
        return Button(label, None, weight=3)
    return Button(label, partial(asking.answering.answer, value), weight=3, meaning=value)
