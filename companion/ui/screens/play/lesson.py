"""A lesson on the table's phone: a page for each task of the deal, then advice over the felt."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion.present.lessons import LessonPage, advice
from companion.table import lesson_offers
from companion.table.night import Teaching
from companion.ui import theme
from companion.ui.felt.cloth import CHALK, GREEN
from companion.ui.felt.figures import LINE, lines_needed
from companion.ui.pen import Pen
from companion.ui.screen import Screen
from companion.ui.screens.people import request_strip
from companion.ui.session import Session
from companion.ui.widgets.buttons import GAP, Button, button, icon_button, in_rows, prompt_button
from companion.ui.widgets.cards import CAPTION, card_row
from companion.ui.widgets.frame import listing_page, panel
from companion.ui.widgets.text import fitted, text
from engines.lessons import Spread
from engines.words import Message, Words

_SKIP = 60  # The width of its button.
_TALLEST_CARD = 96
_PADDING = 6
_SHORT_SCREEN = 700


def _skip(ui: Session, lesson: Teaching) -> ft.Control:
    start = prompt_button(ui.move, lesson_offers.real_game(ui.hosted.night, lesson))
    return button(ui.pen, Button(Message("Skip"), start.tap, shade="bare", size=15), _SKIP, 48)


def _spread(pen: Pen, spread: Spread, width: float, height: float) -> ft.Control:
    captioned = any(each.caption is not None for each in spread.cards)
    left = height - CAPTION * (captioned + (spread.label is not None))
    parts = [card_row(pen, spread.cards, min(left, _TALLEST_CARD), width, colour=theme.IVORY)]
    if spread.label is not None:
        parts.append(fitted(pen, spread.label, 14, (width, CAPTION), CHALK))
    centre = ft.CrossAxisAlignment.CENTER
    return ft.Column(parts, spacing=0, tight=True, width=width, horizontal_alignment=centre)


def _picture(pen: Pen, spreads: tuple[Spread, ...], height: float) -> ft.Control:
    rows = in_rows(spreads, 3 if pen.look.sideways else 2 if len(spreads) > 2 else 1)
    each = (height - GAP) / len(rows) - GAP
    drawn: list[ft.Control] = [
        ft.Row(
            [_spread(pen, it, (pen.look.column - GAP) / len(row) - 2 * GAP, each) for it in row],
            spacing=2 * GAP,
            alignment=ft.MainAxisAlignment.CENTER,
        )
        for row in rows
    ]
    column = ft.Column(drawn, spacing=0, alignment=ft.MainAxisAlignment.SPACE_EVENLY)
    felt = ft.RadialGradient(colors=["#1f7a55", GREEN], radius=0.8)
    return ft.Container(column, height=height, gradient=felt, border_radius=20)


def task_screen(ui: Session, lesson: Teaching, page: LessonPage) -> Screen:
    pen, night, task = ui.pen, ui.hosted.night, page.task
    is_short = pen.look.height < _SHORT_SCREEN
    words = ft.Column(
        [
            text(pen, task.what, 17 if is_short else 22, bold=True, centre=True),
            text(pen, task.how, 14 if is_short else 16, theme.SOFT, centre=True),
        ],
        spacing=4 if is_short else GAP,
        horizontal_alignment=ft.CrossAxisAlignment.STRETCH,
    )
    rows = [
        *request_strip.strip(ui),
        panel(text(pen, page.goal, 14 if is_short else 16, centre=True)),
        _picture(pen, task.picture, (124 if pen.look.sideways else 176) if is_short else 280),
        ft.Semantics(content=words, container=True, live_region=True),
    ]
    done = replace(prompt_button(ui.move, lesson_offers.done(night, lesson)), weight=2)
    back = lesson_offers.back(night, lesson)
    # Grey on the first page, so that Done stays where it is.
    earlier = (
        prompt_button(ui.move, back) if back else Button(Message("Previous"), None, shade="quiet")
    )
    body = listing_page(pen, rows, earlier, done)
    body.key = str(lesson.step)  # Each page starts at its top.
    follow = partial(ui.show, "follow")
    tools = [
        icon_button(pen, ft.Icons.QR_CODE_2, Message("Show the QR code"), follow),
        _skip(ui, lesson),
    ]
    return Screen(page.title, body, page.progress, f"{ui.hosted.home}/game", tools)


def _line_room(ui: Session, line: Words) -> tuple[float, float]:
    """The usual height holds nearly every line, so that the felt under it stays put."""
    look = ui.pen.look
    width = look.width - 2 * GAP - 2 * _PADDING - (_SKIP if ui.hosted.night.in_hand else 0)
    usual = 2 * LINE if look.sideways else 4 * LINE if look.height < _SHORT_SCREEN else 6 * LINE
    return width, max(usual, lines_needed(ui.pen.say(line), width) * LINE)


def advice_height(ui: Session) -> float:
    line = advice(ui.hosted.night)
    return 0 if line is None else max(_line_room(ui, line)[1] + 2 * _PADDING, 48) + 4


def under_advice(ui: Session, table: ft.Control) -> ft.Control:
    """The table as it is, unless its hand is for practice."""
    lesson, line = ui.hosted.night.lesson, advice(ui.hosted.night)
    if lesson is None or line is None:
        return table
    said = fitted(ui.pen, line, 16, _line_room(ui, line), lines=12, centre=False)
    parts: list[ft.Control] = [
        ft.Semantics(content=said, container=True, live_region=True, expand=True)
    ]
    if ui.hosted.night.in_hand:
        parts.append(_skip(ui, lesson))
    strip = ft.Container(
        ft.Row(parts, spacing=0),
        width=ui.pen.look.width - 2 * GAP,
        height=advice_height(ui) - 4,
        padding=ft.Padding.symmetric(horizontal=_PADDING),
        bgcolor=theme.CARD,
        border=ft.Border.all(1, theme.GOLD),
        border_radius=14,
    )
    return ft.Column([strip, table], spacing=4, horizontal_alignment=ft.CrossAxisAlignment.CENTER)
