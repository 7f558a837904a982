"""The clock, drawn above the players: large in a tournament, and a strip over a hand of poker."""

from functools import partial

import flet as ft

from companion.present.clock_face import ClockFace, digits
from companion.present.seating_plan import Size
from companion.ui import theme
from companion.ui.canvas import Ticking
from companion.ui.felt.cloth import CHALK, GREEN
from companion.ui.felt.middle import Piece, spare, stack, writing
from companion.ui.pen import Pen
from companion.ui.widgets.buttons import GAP, Button, button
from companion.ui.widgets.text import SMALLEST, fits, fitted
from engines.words import Verbatim, Words, side_by_side

STRIP = 60
_BUTTON, _PADDING = 48, 6
_TIME_IN_STRIP = 84
_FILLED = 0.91  # Of the large clock's height.


def _time(pen: Pen, left: float, ends: float | None, size: float, room: Size) -> ft.Control:
    """A browser's own script changes it while it runs, so a paused one must be another control."""
    colour = CHALK if ends is None else theme.IVORY
    shown = fitted(pen, Verbatim(digits(left)), size, room, colour, bold=True)
    shown.key = "paused" if ends is None else "running"
    if ends is not None:
        pen.canvas.ticking = Ticking(shown, ends)
    centre = ft.MainAxisAlignment.CENTER
    row = ft.Row([shown], width=room.width, height=room.height, alignment=centre)
    return ft.Semantics(content=row, container=True)


def _on_green(content: ft.Control, size: Size) -> ft.Container:
    return ft.Container(
        content,
        width=size.width,
        height=size.height,
        alignment=ft.Alignment.CENTER,
        border_radius=20,
        gradient=ft.RadialGradient(colors=["#1f7a55", GREEN], radius=size.width / size.height / 2),
    )


def draw_clock(
    pen: Pen, face: ClockFace, left: float, ends: float | None, setting: Button, size: Size
) -> ft.Control:
    """`ends` is the host's time at which `left` runs out, or None while the clock is paused."""
    inner = Size(size.width - 2 * _PADDING, size.height * _FILLED)
    beside_button = inner.width - 2 * _BUTTON

    def time(room: Size) -> ft.Control:
        return _time(pen, left, ends, room.height, room._replace(width=beside_button))

    line = partial(writing, pen, width=inner.width)
    parts = [
        writing(pen, face.title, 14, beside_button, CHALK, bold=True),
        Piece(84, time, least=44),
        line(face.blinds, 26, colour=theme.GOLD, bold=True) if pen.say(face.blinds) else None,
        line(face.coming, 13, colour=theme.IVORY),
        spare(line(face.reminder, 12, colour=CHALK), 1) if pen.say(face.reminder) else None,
    ]
    card = _on_green(stack([part for part in parts if part], inner), size)
    corner = ft.Container(button(pen, setting, _BUTTON, _BUTTON), top=_PADDING, right=_PADDING)
    return ft.Stack([card, corner], width=size.width, height=size.height)


def draw_strip(
    pen: Pen, face: ClockFace, left: float, ends: float | None, setting: Button, width: float
) -> ft.Control:
    height = STRIP - 2 * _PADDING
    room = width - 2 * (_PADDING + GAP) - _TIME_IN_STRIP - _BUTTON
    write = partial(fitted, pen, centre=False)
    now: Words = side_by_side(face.title, face.blinds)
    later = [each for each in (face.reminder, face.coming) if pen.say(each)]
    if pen.say(face.blinds) and not fits(pen.say(now), (room, 18), bold=True):
        now, later = face.blinds, [face.title, *later]
    upper = 18 if fits(pen.say(now), (room, 18), bold=True) else 32  # An ante takes a second line.
    while later[1:] and not fits(pen.say(side_by_side(*later)), (room, height - upper)):
        later.pop()
    coming = side_by_side(*later)
    lines: list[ft.Control] = [
        write(now, 16, (room, upper), theme.GOLD, bold=True),
        write(coming, SMALLEST, (room, height - upper), CHALK, lines=2),
    ]
    words = ft.Column(lines, spacing=0, width=room, alignment=ft.MainAxisAlignment.CENTER)
    row = [
        _time(pen, left, ends, 28, Size(_TIME_IN_STRIP, height)),
        ft.Semantics(content=words, container=True),
        button(pen, setting, _BUTTON, _BUTTON),
    ]
    return _on_green(ft.Row(row, spacing=GAP, tight=True), Size(width, STRIP))
