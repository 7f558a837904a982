"""Asking for several numbers: a row for each, what they come to, and the pad."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from math import ceil
from typing import NamedTuple

import flet as ft

from companion.present.count_pad import CountPad
from companion.present.digits import PLUS, SIGN, beside_the_digits
from companion.ui import theme
from companion.ui.fields.amounts import as_typed, sign_button, with_caret
from companion.ui.fields.interface import LEAST, Asking, Drawn, Typing, rows_of, shared
from companion.ui.fields.pad import SQUAT_PAD, number_pad, pad_height
from companion.ui.pen import Pen
from companion.ui.widgets.buttons import GAP, Button, Shade, button_row, tappable
from companion.ui.widgets.cards import badge, chip
from companion.ui.widgets.text import fitted
from engines.fields import Counts, Review
from engines.players import Player
from engines.words import NOTHING, Cash, Message, Verbatim, Words, side_by_side

_REVIEW = 48
_TALLEST_ROW = 56
_MOST_ACROSS = 3
_BLANK = Verbatim("–")

Change = Callable[[Callable[[CountPad], CountPad]], None]  # Applied to the latest numbers.


def draw(asking: Asking, field: Counts[Hashable]) -> Drawn:
    decimals = asking.pen.money.decimals if field.money else 0
    typing = Typing(asking, CountPad.of(field, decimals))
    last = last_buttons(asking, typing.now, typing.change)
    return arranged(asking, typing.now, typing.change, last)


def arranged(asking: Asking, count_pad: CountPad, change: Change, last: list[Button]) -> Drawn:
    pen, width, tall, field = asking.pen, asking.width, asking.button_height, count_pad.field
    review = field.review(count_pad.answer) if field.review else None

    def press(sign: str) -> None:
        change(lambda now: now.press(sign))

    # The rows come first, with the smallest pad. The pad then takes what they leave.
    room = asking.height_left(SQUAT_PAD + GAP + tall) - (_REVIEW + GAP if review else 0)
    across = _across(len(field.rows), room, width)
    down = ceil(len(field.rows) / across)
    spare = asking.height - tall - GAP if asking.in_halves else SQUAT_PAD + room - down * LEAST
    pad_room = pad_height(spare)
    if not asking.in_halves:
        room -= pad_room - SQUAT_PAD
    box = (shared(width, across, 0), max(LEAST, min(_TALLEST_ROW, room / down)))

    rows = [
        _row(asking, change, at, _shown(asking, count_pad, at, review), box)
        for at in range(len(field.rows))
    ]
    typed: list[ft.Control] = [ft.Column(rows_of(rows, across, 0), spacing=0, tight=True)]
    if review:
        typed.append(_review(asking, review))
    if any(row.low < 0 for row in field.rows):
        last = [sign_button(partial(press, SIGN)), *last]
    others = beside_the_digits(field, count_pad.numbers[0].decimals)
    digit_buttons = number_pad(pen, others, press, width, pad_room)
    return asking.arranged(typed, [digit_buttons, button_row(pen, last, width, tall)])


def _across(count: int, height: float, width: float) -> int:
    """The fewest columns in which every row is in sight."""
    most = max(_MOST_ACROSS, int(width // 88))
    return min(most, ceil(count / max(1, int(height // LEAST))))


def last_buttons(asking: Asking, count_pad: CountPad, change: Change) -> list[Button]:
    field, answer, buttons = count_pad.field, count_pad.answer, []
    review = field.review(answer) if field.review else None
    # Part of a stack is a whole answer, but the likely tap is Next until its last colour.
    goes_on = field.skip is not None and count_pad.at < len(field.rows) - 1
    if field.skip is not None:
        buttons.append(Button(field.skip, partial(asking.answering.answer, {}), shade="quiet"))
    if len(count_pad.field.alike) > 1:
        same = partial(change, CountPad.same_for_all) if count_pad.can_copy else None
        buttons.append(Button(Message("Same for all"), same, shade="quiet", repeats=True))
    if len(count_pad.numbers) > 1:
        onward = partial(change, CountPad.next)
        shade: Shade = "quiet" if count_pad.complete and not goes_on else "main"
        buttons.append(Button(Message("Next"), onward, shade=shade, repeats=True))
    label = review.done if review and review.done else Message("Done")
    enter = partial(asking.answering.answer, answer) if count_pad.complete else None
    # A count that arrives makes it another button, so that a tap never books what was not seen.
    done = Button(label, enter, meaning=tuple(row.sent for row in field.rows))
    if goes_on or (review and review.warning):
        done = replace(done, shade="quiet")
    return [*buttons, done]


def _colour(result: Words) -> str:
    if isinstance(result, Cash) and result.amount:
        return theme.UP if result.amount > 0 else theme.DOWN
    return theme.INK


class _Shown(NamedTuple):
    """What a row shows."""

    label: Words
    note: Words | None
    number: Words
    result: Words | None  # None where no row has one.
    selected: bool
    wrong: bool
    chip: str


def _shown(asking: Asking, count_pad: CountPad, at: int, review: Review[Hashable] | None) -> _Shown:
    field, digits, selected = count_pad.field, count_pad.numbers[at], at == count_pad.at
    row, value = field.rows[at], digits.value
    number = _BLANK if value is None else field.shown(value)
    result = review.results.get(row.key, NOTHING) if review else NOTHING
    if selected:
        if (field.money or PLUS in digits.typed) and result == NOTHING and value is not None:
            result = number  # How what is being typed reads.
        number = as_typed(asking, digits)
    # A number that is too small may only be unfinished, until another row is chosen.
    wrong = value is not None and (value > row.high or (value < row.low and not selected))
    has_results = field.money or review is not None or result != NOTHING
    note = row.note
    if row.sent is not None:
        note = Message("sent {chips}", chips=field.shown(row.sent))
    outcome = result if has_results and not (row.chip and result == NOTHING) else None
    return _Shown(row.label, note, number, outcome, selected, wrong, row.chip)


def _row(
    asking: Asking, change: Change, at: int, shown: _Shown, box: tuple[float, float]
) -> ft.Control:
    pen, (width, height) = asking.pen, box

    def face() -> ft.Control:
        return ft.Container(
            _wide(pen, shown, width - 16) if width > 240 else _narrow(pen, shown, width - 12),
            width=width,
            height=height,
            padding=ft.Padding.symmetric(horizontal=6 if width > 240 else 4),
            border=ft.Border.all(1.5, theme.GOLD if shown.selected else ft.Colors.TRANSPARENT),
            border_radius=12,
            alignment=ft.Alignment.CENTER,
        )

    name = side_by_side(shown.label, shown.number, shown.result, between=": ")
    tap = partial(change, lambda now: now.select(at))
    select = Button(shown.label, tap, name=name, repeats=True, meaning=("row", at))
    return tappable(pen, pen.reuse(("count", shown, box), face), select)


def _number(pen: Pen, shown: _Shown, size: float, width: float, height: float) -> ft.Text:
    ink = theme.DOWN if shown.wrong else theme.INK
    number = fitted(pen, shown.number, size, (width - 10, height), ink, bold=True)
    return with_caret(number) if shown.selected else number


def _wide(pen: Pen, shown: _Shown, width: float) -> ft.Control:
    label, result = shown.label, shown.result
    for_result = 0 if result is None else width * 0.23
    for_number = width * 0.3
    for_name = width - for_number - for_result - 30 - 3 * GAP
    room = (for_name, 44 if shown.note is None else 24)
    names: list[ft.Control] = [fitted(pen, label, 17, room, bold=True, lines=2, centre=False)]
    if shown.note is not None:
        names.append(fitted(pen, shown.note, 12, (for_name, 16), theme.SOFT, centre=False))
    right = ft.Alignment.CENTER_RIGHT
    picture = chip(shown.chip, 30) if shown.chip else ft.Container(width=30)
    parts: list[ft.Control] = [
        badge(pen, label, 30) if isinstance(label, Player) else picture,
        ft.Column(names, spacing=0, tight=True, expand=True),
        ft.Container(_number(pen, shown, 21, for_number, 30), width=for_number, alignment=right),
    ]
    if result is not None:
        outcome = fitted(pen, result, 15, (for_result, 24), _colour(result), bold=True)
        parts.append(ft.Container(outcome, width=for_result, alignment=right))
    return ft.Row(parts, spacing=GAP)


def _narrow(pen: Pen, shown: _Shown, width: float) -> ft.Control:
    name = fitted(pen, shown.label, 12, (width - (16 if shown.chip else 0), 15), theme.SOFT)
    lines: list[ft.Control] = [
        ft.Row([chip(shown.chip, 14), name], spacing=2, tight=True) if shown.chip else name
    ]
    if shown.result is None or shown.result == NOTHING:
        lines.append(_number(pen, shown, 18, width, 24))
    else:
        lines.append(_number(pen, shown, 16, width, 15))
        lines.append(fitted(pen, shown.result, 12, (width, 15), _colour(shown.result), bold=True))
    centre = ft.CrossAxisAlignment.CENTER
    return ft.Column(lines, spacing=0, tight=True, horizontal_alignment=centre)


def _review(asking: Asking, review: Review[Hashable]) -> ft.Control:
    """Always the same height, so that nothing moves under a finger while it changes."""
    pen, inner = asking.pen, asking.width - 24
    ink = theme.WARN_INK if review.warning else theme.INK
    room = (inner, _REVIEW - 8 if review.detail is None else 18)
    lines: list[ft.Control] = [
        fitted(pen, review.headline, 16, room, ink, bold=True, lines=2, centre=False)
    ]
    if review.detail is not None:
        lines.append(fitted(pen, review.detail, 13, (inner, 30), ink, lines=2, centre=False))
    content: ft.Control = ft.Column(lines, spacing=0, tight=True)
    if review.result is not None:
        figures = ((review.headline, ink), (review.result, _colour(review.result)))
        content = ft.Row(
            [fitted(pen, words, 22, (inner / 2, 32), own, bold=True) for words, own in figures],
            alignment=ft.MainAxisAlignment.SPACE_BETWEEN,
        )
    box = ft.Container(
        content,
        width=asking.width,
        height=_REVIEW,
        bgcolor=theme.WARN if review.warning else theme.PAD,
        border_radius=12,
        padding=ft.Padding.symmetric(horizontal=12),
        alignment=ft.Alignment.CENTER_LEFT,
    )
    return ft.Semantics(content=box, container=True, live_region=True)
