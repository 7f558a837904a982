"""What screens are laid out with: lists that scroll, panels and rows."""

from collections.abc import Callable, Sequence

import flet as ft

from companion.art import qr
from companion.ui import theme
from companion.ui.pen import Pen
from companion.ui.screen import Sheet
from companion.ui.widgets.buttons import GAP, Button, button_grid, button_row
from companion.ui.widgets.text import fitted, note, text
from engines.words import Words

HEADER = 56
SHEET_TITLE = 48
_STRETCH = ft.CrossAxisAlignment.STRETCH


def listing_page(pen: Pen, rows: Sequence[ft.Control], *footer: Button) -> ft.Control:
    """A list that scrolls, over buttons that stay at the bottom."""
    scrolling = ft.Column(
        list(rows), spacing=8, scroll=ft.ScrollMode.AUTO, expand=True, horizontal_alignment=_STRETCH
    )
    parts: list[ft.Control] = [scrolling]
    if footer:
        parts.append(button_row(pen, footer, height=pen.look.button_height))
    return ft.Column(parts, spacing=GAP, width=pen.look.column, margin=ft.Margin.only(bottom=10))


def sheet_room(pen: Pen, about: bool = False) -> float:
    """The height that a sheet's body and footer can take together, gaps and all."""
    small_print = 18 * pen.look.text_scale + GAP if about else 0
    return pen.look.height - SHEET_TITLE - GAP - 14 - small_print


def sheet_width(pen: Pen, *, wide: bool = False) -> float:
    return min(pen.look.width, 860) - 24 if wide else pen.look.column


def panel(*controls: ft.Control, colour: str = theme.CARD) -> ft.Control:
    column = ft.Column(list(controls), spacing=6, tight=True, horizontal_alignment=_STRETCH)
    box = ft.Container(column, bgcolor=colour, border_radius=16, padding=12)
    return ft.Semantics(content=box, container=True)


def warning(pen: Pen, headline: Words, detail: Words | None = None) -> ft.Control:
    lines = [text(pen, headline, 16, theme.WARN_INK, bold=True)]
    if detail is not None:
        lines.append(text(pen, detail, 14, theme.WARN_INK))
    return panel(*lines, colour=theme.WARN)


def sum_row(
    pen: Pen, title: Words, detail: Words | None, amount: Words, under: Words | None = None
) -> ft.Control:
    """Something on the left, and its money on the right."""
    width = pen.look.column * 0.32
    left: list[ft.Control] = [text(pen, title, bold=True)]
    right: list[ft.Control] = [fitted(pen, amount, 18, (width, 36), bold=True)]
    if detail is not None:
        left.append(note(pen, detail))
    if under is not None:
        right.append(fitted(pen, under, 13, (width, 30), theme.SOFT))
    columns: list[ft.Control] = [
        ft.Column(left, spacing=2, expand=True),
        ft.Column(right, spacing=0, horizontal_alignment=ft.CrossAxisAlignment.END),
    ]
    return panel(ft.Row(columns))


def qr_image(pen: Pen, content: str, size: float, name: Words) -> ft.Control:
    said = pen.say(name)
    image = ft.Image(
        qr.svg(content), width=size, height=size, border_radius=16, semantics_label=said
    )
    return ft.Row([image], alignment=ft.MainAxisAlignment.CENTER)


def ask_buttons(
    pen: Pen, title: Words, buttons: Callable[[], Sequence[Button]], about: Words | None = None
) -> None:
    """A sheet of buttons, which closes if none is left."""

    def draw() -> Sheet | None:
        offered = buttons()
        return Sheet(title, [button_grid(pen, offered)], about=about) if offered else None

    pen.sheets.open(draw)
