"""Print, numbers and meters that can be read from any side of the table."""

import re

import flet as ft

from companion.present.seating_plan import Size
from companion.ui.pen import Pen
from companion.ui.widgets.text import LEADING, SMALLEST, fits, fitted
from engines.board import Meter
from engines.words import Words

LINE = SMALLEST * LEADING
_MOST_LINES = 12


def lines_needed(said: str, width: float, *, bold: bool = False) -> int:
    """In the smallest print.

    >>> [lines_needed("Deal two cards each", width) for width in (200, 80)]
    [1, 2]
    """
    enough = (n for n in range(1, _MOST_LINES) if fits(said, (width, n * LINE), bold=bold))
    return next(enough, _MOST_LINES)


def fits_a_line(pen: Pen, words: Words, width: float, *, bold: bool = False) -> bool:
    return fits(pen.say(words), (width, LINE), bold=bold)


def reads_upside_down(said: str) -> bool:
    """Whether it reads as another number upside down, as 6 and 9 do.

    >>> [reads_upside_down(said) for said in ("6", "98", "6 9", "8", "62", "$6")]
    [True, True, True, False, False, False]
    """
    return set(said) <= set("01689 ") and not set(said).isdisjoint("69")


def _underline(colour: str) -> ft.TextStyle:
    line = ft.TextDecoration.UNDERLINE
    return ft.TextStyle(decoration=line, decoration_color=colour, decoration_thickness=2)


def figure(pen: Pen, words: Words, size: float, room: Size, colour: str) -> ft.Text:
    """In bold, and underlined as a 6 is on a card."""
    shown = fitted(pen, words, size, room, colour, bold=True)
    if reads_upside_down(shown.value):
        shown.style = _underline(colour)
    return shown


def underline_ranks(shown: ft.Text, colour: str) -> None:
    """Only each 6 and 9, in a line of ranks."""
    first, *rest = re.split("([69])", shown.value)
    shown.value, shown.style = first, None
    shown.spans = [ft.TextSpan(it, _underline(colour) if it in ("6", "9") else None) for it in rest]


def bar(meter: Meter, size: Size, colour: str, trough: str) -> ft.Control:
    width = max(size.height, size.width * meter.filled / meter.size)
    filled = ft.Container(width=width, bgcolor=colour, border_radius=size.height)
    return ft.Container(
        filled,
        width=size.width,
        height=size.height,
        bgcolor=trough,
        border_radius=size.height,
        alignment=ft.Alignment.CENTER_LEFT,
    )
