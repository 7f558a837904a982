"""What the money screens' lists are made of."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import TypeVar

import flet as ft

from companion.ui import theme
from companion.ui.pen import Pen
from companion.ui.widgets.buttons import Button, button_row, quiet, tappable
from companion.ui.widgets.cards import disc
from companion.ui.widgets.text import ems, fitted, text
from engines.players import Player
from engines.words import Cash, Message, Words, side_by_side

T = TypeVar("T")

PAGE = 30
PADDING, BADGE, SPACING = 10, 30, 8


@dataclass
class Paging:
    """Only one page is ever drawn, however long the list."""

    number: int = 0

    def page(self, pen: Pen, items: Iterable[T]) -> tuple[list[T], list[ft.Control]]:
        """The items on this page, and the buttons that turn it, if there is another."""
        start = self.number * PAGE
        shown = list(islice(items, start, start + PAGE + 1))
        has_more = len(shown) > PAGE
        if not has_more and not self.number:
            return shown, []
        previous = quiet(Message("Previous page"), self._previous if self.number else None)
        following = quiet(Message("Next page"), self._next if has_more else None)
        return shown[:PAGE], [button_row(pen, [previous, following], height=48)]

    def from_the_top(self, page: ft.Control) -> ft.Control:
        """A new key makes Flet forget how far the page before was scrolled."""
        page.key = f"page {self.number}"
        return page

    def _previous(self) -> None:
        self.number -= 1

    def _next(self) -> None:
        self.number += 1


def colour_of(amount: int) -> str:
    if amount > 0:
        return theme.UP
    return theme.DOWN if amount else theme.SOFT


def width_for(pen: Pen, words: Words, size: float, most: float) -> float:
    """What these words need on one line, so that their neighbours can have the rest."""
    return min(ems(pen.say(words)) * size * pen.look.text_scale + 2, most)


def figure(pen: Pen, words: Words, width: float, colour: str | None) -> ft.Control:
    shown = fitted(pen, words, 18, (width, 34), colour, bold=True)
    shown.width, shown.text_align = width, ft.TextAlign.END
    return shown


def _player_face(pen: Pen, who: Player, amount: int, under: Words | None) -> ft.Control:
    signed = Cash(amount, signed=True)
    wide = width_for(pen, signed, 18, pen.look.column * 0.4)
    room = pen.look.column - BADGE - wide - 2 * SPACING - 8
    words: ft.Control = fitted(pen, who, 17, (room, 42), bold=True, lines=2, centre=False)
    if under is not None:
        small = fitted(pen, under, 13, (room, 34), theme.SOFT, lines=2, centre=False)
        words = ft.Column([words, small], spacing=0, tight=True)
    words.expand = True
    badge = disc(pen, who, BADGE)
    badge.margin = ft.Margin.symmetric(vertical=(48 - BADGE) / 2)
    return ft.Row(
        [badge, words, figure(pen, signed, wide, colour_of(amount))],
        spacing=SPACING,
        margin=ft.Margin.symmetric(horizontal=4, vertical=1),
    )


def player_row(
    pen: Pen, who: Player, amount: int, under: Words | None, tap: Button | None = None
) -> ft.Control:
    """A badge, a name over a small line, and a signed amount."""
    face = pen.reuse(
        ("player row", who, amount, under), partial(_player_face, pen, who, amount, under)
    )
    name = side_by_side(who, Cash(amount, signed=True), between=" ")
    return tappable(pen, face, tap or Button(name, None, under))


def sum_line(pen: Pen, title: Words, amount: int, *, bold: bool = False) -> ft.Row:
    signed = Cash(amount, signed=True)
    wide = width_for(pen, signed, 18, pen.look.column * 0.45)
    return ft.Row(
        [text(pen, title, bold=bold, expand=True), figure(pen, signed, wide, colour_of(amount))],
        vertical_alignment=ft.CrossAxisAlignment.START,
    )
