"""Rows that each show an answer, and open its question."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import flet as ft

from companion.ui import theme
from companion.ui.pen import Pen
from companion.ui.screen import Sheet, Tap
from companion.ui.widgets.buttons import Button, button_grid, tappable
from companion.ui.widgets.cards import disc
from companion.ui.widgets.text import SMALLEST, ems, fitted, text
from engines.players import Player
from engines.words import NOTHING, Message, Words, listing, side_by_side

_DISC, _GAP = 24, 4


def _row(pen: Pen, lines: list[ft.Control], answer: Words, it: Button) -> ft.Control:
    # With a little to spare, or a short word such as "No" may be broken in two.
    width = min((ems(pen.say(answer)) + 0.25) * 16 * pen.look.text_scale, pen.look.column * 0.45)
    value = fitted(pen, answer, 16, (width, 40), lines=2)
    value.width, value.text_align = width, ft.TextAlign.END
    left = ft.Column(lines, spacing=0, tight=True, expand=True)
    arrow = ft.Icon(ft.Icons.CHEVRON_RIGHT, color=theme.SOFT, size=20)
    face = ft.Container(
        ft.Row([left, value, ft.Container(arrow, height=42)], spacing=4),
        width=pen.look.column,
        padding=ft.Padding(12, 3, 6, 3),
        bgcolor=theme.CARD,
        border_radius=14,
    )
    return tappable(pen, face, it, radius=14)


def answer_row(pen: Pen, it: Button, note: Words | None = None) -> ft.Control:
    """The button's `detail` is the answer."""
    lines: list[ft.Control] = [text(pen, it.label, 15)]
    if note is not None:
        lines.append(text(pen, note, SMALLEST, theme.SOFT))
    answer = NOTHING if it.detail is None else it.detail
    return _row(pen, lines, answer, replace(it, detail=side_by_side(answer, note)))


def _tile(pen: Pen, it: Button, width: float) -> ft.Control:
    room, answer = width - 24, NOTHING if it.detail is None else it.detail
    value = fitted(pen, answer, 16, (room, 24), centre=False)
    lines: list[ft.Control] = [
        text(pen, it.label, SMALLEST, theme.SOFT),
        ft.Container(value, height=24, alignment=ft.Alignment.CENTER_LEFT),
    ]
    face = ft.Container(
        ft.Column(lines, spacing=0, tight=True),
        width=width,
        padding=ft.Padding(12, 5, 4, 5),
        bgcolor=theme.CARD,
        border_radius=14,
    )
    return tappable(pen, face, it, radius=14)


def answer_grid(pen: Pen, buttons: Sequence[Button]) -> ft.Control:
    """As `answer_row`, but two to a line, with each answer under its question."""
    width = (pen.look.column - _GAP) // 2
    return ft.Row(
        [_tile(pen, it, width) for it in buttons], spacing=_GAP, run_spacing=_GAP, wrap=True
    )


def players_row(pen: Pen, names: Mapping[Player, Words], tap: Tap) -> ft.Control:
    """`names` are by the player whose colour each has."""
    room, listed = pen.look.column - 80, listing(names.values(), ",")
    fitting = list(names)[: int(room // (_DISC + 2))]
    discs: list[ft.Control] = [disc(pen, who, _DISC, name=names[who]) for who in fitting]
    said = fitted(pen, listed, SMALLEST, (room, 16), theme.SOFT, centre=False)
    lines = [ft.Row(discs, spacing=2), said] if names else [text(pen, Message("Players"), 15)]
    return _row(pen, list[ft.Control](lines), len(names), Button(Message("Players"), tap, listed))


def ask_one(pen: Pen, title: Words, ways: Sequence[Button], about: Words | None = None) -> None:
    """A sheet of toggles, which the first tap answers and closes."""

    def take(way: Button) -> None:
        if way.tap and way.shade != "chosen":
            way.tap()
        pen.sheets.close()

    closing = [replace(way, tap=partial(take, way), repeats=False) for way in ways]
    pen.sheets.open(lambda: Sheet(title, [button_grid(pen, closing)], about=about), over=True)
