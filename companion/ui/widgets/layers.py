"""What the shell puts round and over a screen: the header, a sheet and a toast."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from companion.present.tap_rule import ShownButton
from companion.ui import theme
from companion.ui.canvas import Target, reused
from companion.ui.pen import Pen
from companion.ui.screen import Screen, Sheet
from companion.ui.widgets.buttons import GAP, icon_button
from companion.ui.widgets.frame import HEADER, SHEET_TITLE, sheet_width
from companion.ui.widgets.text import (
    SMALLEST,
    fits,
    fitted,
    fitting_size,
    largest,
    note,
    plain,
    said_within,
    shortened_note,
    text,
)
from engines.words import NOTHING, Joined, Message, Words, side_by_side

_STRETCH = ft.CrossAxisAlignment.STRETCH


def _parts(words: Words) -> list[Words]:
    if isinstance(words, Joined) and words.between == side_by_side().between:
        return [each for part in words.parts for each in _parts(part)]
    return [words]


def _in_lines(pen: Pen, parts: list[Words], width: float) -> list[Words]:
    """One line, or two that are broken between parts. What does not fit goes, from the front."""
    for first in range(len(parts) - 1):
        kept = parts[first:]
        ways: list[list[Words]] = [[side_by_side(*kept)]]
        ways += [[side_by_side(*kept[:at]), side_by_side(*kept[at:])] for at in range(1, len(kept))]
        for lines in ways:
            if all(largest(pen.say(line), (width, 20)) >= SMALLEST for line in lines):
                return lines
    return parts[-1:]


def _subtitle(pen: Pen, subtitle: Words, width: float) -> ft.Text:
    lines = _in_lines(pen, _parts(subtitle), width)
    if len(lines) == 1:
        shown = fitted(pen, lines[0], 13, (width, 30), theme.SOFT, lines=2, centre=False)
    else:
        size = fitting_size(pen, lines, 13, (width, 15))
        shown = plain("\n".join(map(pen.say, lines)), size, theme.SOFT)
        shown.max_lines, shown.overflow = 2, ft.TextOverflow.ELLIPSIS
    shown.semantics_label = pen.say(subtitle)
    return shown


def _titles(pen: Pen, title: Words, subtitle: Words | None, width: float) -> ft.Control:
    is_long = not fits(said_within(pen, title, (width, 23), bold=True), (width, 23), bold=True)
    if is_long and subtitle is not None:
        subtitle = shortened_note(pen, subtitle, width)
    if subtitle is None or subtitle == NOTHING:
        lines = [fitted(pen, title, 20, (width, 44), bold=True, lines=2, centre=False)]
    elif is_long:
        shown = fitted(pen, title, 20, (width, 30), bold=True, centre=False)
        lines = [shown, fitted(pen, subtitle, 13, (width, 15), theme.SOFT, centre=False)]
    else:
        shown = fitted(pen, title, 20, (width, 23), bold=True, centre=False)
        lines = [shown, _subtitle(pen, subtitle, width)]
    column = ft.Column(list(lines), spacing=0, alignment=ft.MainAxisAlignment.CENTER, width=width)
    return ft.Semantics(content=column, header=True, container=True)


def header(
    pen: Pen, screen: Screen, tools: Sequence[ft.Control], go: Callable[[str], None]
) -> ft.Control:
    if screen.back:
        go_back = partial(go, screen.back)
        lead, taken = icon_button(pen, ft.Icons.ARROW_BACK, Message("Back"), go_back), 48
    else:
        lead, taken = ft.Container(width=16), 16
    width = pen.look.width - taken - sum(getattr(tool, "width", None) or 48 for tool in tools) - 4
    said = [pen.say(each) for each in (screen.title, screen.subtitle) if each is not None]
    titles = reused(
        (*said, width, pen.look.text_scale),
        partial(_titles, pen, screen.title, screen.subtitle, width),
    )
    return ft.Row([lead, titles, *tools], spacing=0, height=HEADER, key="header")


def _sheet_top(pen: Pen, sheet: Sheet, width: float) -> ft.Control:
    row: list[ft.Control] = []
    if sheet.back:
        row.append(icon_button(pen, ft.Icons.ARROW_BACK, Message("Back"), sheet.back))
    room = (width - 48 * (len(row) + 1) - 4, SHEET_TITLE - 2)
    title = fitted(pen, sheet.title, 20, room, bold=True, lines=3, centre=False)
    row.append(
        ft.Semantics(content=title, header=True, live_region=True, container=True, expand=True)
    )
    row.append(icon_button(pen, ft.Icons.CLOSE, Message("Close"), pen.sheets.close))
    return ft.Row(row, spacing=0, height=SHEET_TITLE)


def _card(rows: list[ft.Control], width: float, padding: ft.Padding, radius: float) -> ft.Control:
    card = ft.Container(
        ft.Column(rows, spacing=GAP, tight=True, horizontal_alignment=_STRETCH),
        width=width + 24,
        bgcolor=theme.SHEET,
        border_radius=ft.BorderRadius.vertical(top=radius),
        padding=padding,
    )
    # A tap between its buttons must not fall through, and close the sheet.
    return ft.GestureDetector(card, on_tap_up=lambda: None, exclude_from_semantics=True)


def sheet_layer(pen: Pen, sheet: Sheet) -> ft.Control:
    """In two parts, because what scrolls in Flet takes all the height that there is."""
    width = sheet_width(pen, wide=sheet.wide)
    rows = [_sheet_top(pen, sheet, width)]
    if sheet.about is not None:
        rows.append(note(pen, sheet.about))
    scrolling = ft.Column(
        [_card([*rows, *sheet.body], width, ft.Padding(12, 4, 12, 0), 24)],
        key=f"{len(pen.sheets)} {pen.say(sheet.title)}",  # A new sheet starts at its top.
        scroll=ft.ScrollMode.AUTO,
        expand=True,
        alignment=ft.MainAxisAlignment.END,
    )
    footer = _card(list(sheet.footer), width, ft.Padding(12, GAP if sheet.footer else 0, 12, 10), 0)
    parts = ft.Column([scrolling, footer], spacing=0, width=width + 24)
    shade = ft.Container(parts, bgcolor="#b3050807", alignment=ft.Alignment.BOTTOM_CENTER)
    outside = ft.GestureDetector(
        shade, key="sheet", on_tap=pen.pressed, exclude_from_semantics=True
    )
    pen.canvas.targets.append(Target(outside, ShownButton("outside"), None, pen.sheets.close))
    return outside


def toast_layer(pen: Pen, words: Words) -> ft.Control:
    """At the top, and taps pass through it, so that it is never in the way of a move."""
    box = ft.Container(
        text(pen, words, 15, theme.WARN_INK, bold=True),
        bgcolor=theme.WARN,
        border=ft.Border.all(1.5, theme.GOLD),
        border_radius=14,
        padding=12,
        width=pen.look.column,
    )
    spoken = ft.Semantics(content=box, live_region=True, container=True)
    left = (pen.look.width - pen.look.column) / 2
    return ft.Container(spoken, key="toast", top=HEADER, left=left, ignore_interactions=True)
