"""What surrounds every screen: the header, lists that scroll, sheets and messages."""

from collections.abc import Sequence
from typing import NamedTuple

import flet as ft

from companion import qr
from companion.ui import theme
from companion.ui.session import Session, Sheet, Tap
from companion.ui.widgets.keys import GAP, Key, icon_key, key_row
from companion.ui.widgets.text import fitted, note, text

HEADER = 56
REQUEST = 54  # The strip in which a guest asks for a seat.
_STRETCH = ft.CrossAxisAlignment.STRETCH


class Screen(NamedTuple):
    """What a screen gives the shell to draw. `back` is a route."""

    title: str
    subtitle: str
    body: ft.Control
    back: str | None = None


def header(ui: Session, screen: Screen, tools: Sequence[ft.Control]) -> ft.Control:
    back = screen.back
    lead = [icon_key(ui, ft.Icons.ARROW_BACK, "Back", lambda: ui.go(back))] if back else []
    width = ui.look.width - 48 * (len(lead) + len(tools)) - (4 if back else 20)
    titles = [
        fitted(ui.look, ui.say(screen.title), 20, (width, 24), bold=True, least=13, centre=False)
    ]
    if screen.subtitle:
        subtitle = ui.say(screen.subtitle)
        titles.append(
            fitted(ui.look, subtitle, 13, (width, 25), theme.SOFT, lines=2, least=10, centre=False)
        )
    column = ft.Column(list(titles), spacing=0, alignment=ft.MainAxisAlignment.CENTER)
    title = ft.Semantics(content=column, header=True, container=True, expand=True)
    margin = ft.Margin.only(left=0 if back else 16)
    return ft.Row([*lead, title, *tools], spacing=0, height=HEADER, margin=margin)


def listing_page(ui: Session, rows: Sequence[ft.Control], *keys: Key) -> ft.Control:
    """A list that scrolls, over keys that stay at the bottom."""
    scrolling = ft.Column(
        list(rows), spacing=8, scroll=ft.ScrollMode.AUTO, expand=True, horizontal_alignment=_STRETCH
    )
    footer = [key_row(ui, keys, height=ui.look.key_height)] if keys else []
    return ft.Column(
        [scrolling, *footer],
        key=ui.route,
        spacing=GAP,
        width=ui.look.column,
        margin=ft.Margin.only(bottom=10),
    )


def panel(*controls: ft.Control) -> ft.Control:
    column = ft.Column(list(controls), spacing=GAP, tight=True, horizontal_alignment=_STRETCH)
    return ft.Semantics(
        content=ft.Container(column, bgcolor=theme.CARD, border_radius=16, padding=10),
        container=True,
    )


def tappable(ui: Session, content: ft.Control, name: str, then: Tap) -> ft.Control:
    """A row that is itself a button."""
    tap = ui.handler(then)
    box = ft.Container(content, on_click=tap, ink=True, border_radius=12)
    return ft.Semantics(
        content=box, label=name, button=True, container=True, exclude_semantics=True, on_tap=tap
    )


def sheet_layer(ui: Session, sheet: Sheet) -> ft.Control:
    width = ui.look.column
    title = fitted(
        ui.look,
        ui.say(sheet.title),
        19,
        (width - 52, 48),
        bold=True,
        lines=2,
        least=12,
        centre=False,
    )
    close = icon_key(ui, ft.Icons.CLOSE, "Close", ui.close_sheet)
    top = ft.Row(
        [
            ft.Semantics(content=title, header=True, live_region=True, container=True, expand=True),
            close,
        ],
        spacing=0,
    )
    rows = [top, *sheet.body(), *sheet.footer()]
    card = ft.Container(
        ft.Column(rows, spacing=GAP, tight=True, horizontal_alignment=_STRETCH),
        width=width + 24,
        bgcolor=theme.BACK,
        border=ft.Border.only(top=ft.BorderSide(1.5, theme.QUIET)),
        border_radius=ft.BorderRadius.vertical(top=22),
        padding=ft.Padding(12, 6, 12, 10),
    )
    column = ft.Column(
        [ft.GestureDetector(card, on_tap=lambda: None, exclude_from_semantics=True)],
        key=f"{sheet.number}",
        scroll=ft.ScrollMode.AUTO,
        alignment=ft.MainAxisAlignment.END,
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
    )
    scrim = ft.Container(column, bgcolor="#b3050807", alignment=ft.Alignment.BOTTOM_CENTER)
    dismiss = ui.handler(ui.close_sheet, repeats=True)
    return ft.GestureDetector(scrim, key="sheet", on_tap=dismiss, exclude_from_semantics=True)


def toast_layer(ui: Session) -> ft.Control:
    """At the top, where it covers no move. Any tap clears it."""
    box = ft.Container(
        text(ui.toast, 15, theme.NIGHT, bold=True),
        bgcolor=theme.GOLD,
        border_radius=14,
        padding=14,
        width=ui.look.column,
        on_click=ui.handler(lambda: None, repeats=True),
    )
    spoken = ft.Semantics(content=box, live_region=True, container=True)
    return ft.Container(spoken, key="toast", top=HEADER, left=(ui.look.width - ui.look.column) / 2)


def sum_row(ui: Session, title: str, detail: str, amount: str, under: str = "") -> ft.Control:
    """Something on the left, and its money on the right."""
    left = [text(ui.say(title), bold=True), *[note(ui.say(detail))] * bool(detail)]
    width = ui.look.column * 0.32
    right = [fitted(ui.look, amount, 18, (width, 36), bold=True)]
    right += [fitted(ui.look, under, 13, (width, 26), theme.SOFT)] * bool(under)
    columns = [
        ft.Column(list(left), spacing=2, expand=True),
        ft.Column(list(right), spacing=0, horizontal_alignment=ft.CrossAxisAlignment.END),
    ]
    return panel(ft.Row(list(columns)))


def qr_image(text: str, size: float, name: str) -> ft.Control:
    image = ft.Image(qr.svg(text), width=size, height=size, border_radius=16, semantics_label=name)
    return ft.Row([image], alignment=ft.MainAxisAlignment.CENTER)
