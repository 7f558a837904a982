"""Text, including text that must fit a box whatever its length and the user's text size."""

import unicodedata
from functools import lru_cache

import flet as ft

from companion.ui import theme
from companion.ui.theme import Look

LEADING = 1.25
_NARROW, _WIDE = " .,:;!|'·ijlftrI1-()", "mwMW%@"


def text(
    value: str,
    size: float = 16,
    colour: str | None = None,
    *,
    bold: bool = False,
    centre: bool = False,
    expand: bool = False,
) -> ft.Text:
    return ft.Text(
        value,
        size=size,
        color=colour,
        font_family="Bold" if bold else None,
        weight=ft.FontWeight.BOLD if bold else None,
        text_align=ft.TextAlign.CENTER if centre else ft.TextAlign.START,
        expand=expand or None,
    )


def note(value: str, *, centre: bool = False) -> ft.Text:
    return text(value, 14, theme.SOFT, centre=centre)


def heading(value: str) -> ft.Control:
    title = text(value, 18, bold=True)
    title.margin = ft.Margin.only(top=8)
    return ft.Semantics(content=title, header=True, container=True)


@lru_cache(maxsize=2048)
def ems(value: str) -> float:
    """About how wide this is in bold, erring on the wide side. Flet cannot measure text."""

    def width(c: str) -> float:
        if c.isdigit():
            return 0.58
        if c in _NARROW:
            return 0.36
        if c in _WIDE or ord(c) > 0x2100 or unicodedata.east_asian_width(c) == "W":
            return 1.02
        return 0.72 if c.isupper() else 0.62 if c.isascii() else 0.67

    return max(sum(map(width, value)), 0.5)


def fitted(
    look: Look,
    value: str,
    size: float,
    box: tuple[float, float],
    colour: str | None = None,
    *,
    bold: bool = False,
    lines: int = 1,
    least: float = 8,
    centre: bool = True,
) -> ft.Text:
    """As large as `size` where the box allows. What does not fit at `least` is cut with "…"."""
    width, height = box
    length = ems(value) * (1 if bold else 0.94)
    word = max(map(ems, value.split()), default=1) if lines > 1 else length

    def largest(count: int) -> float:
        # Wrapping wastes part of each line but the last.
        room = width * (1 + 0.8 * (count - 1))
        return min(
            size * look.text_scale,
            height / LEADING / count,
            room / length,
            width / word if count > 1 else room,
        )

    count = max(range(1, lines + 1), key=largest)
    drawn = max(largest(count), min(least, height / LEADING))
    shown = text(value, round(drawn / look.text_scale, 1), colour, bold=bold, centre=centre)
    shown.max_lines = max(1, min(lines, int(height / LEADING / drawn + 0.01)))
    shown.overflow = ft.TextOverflow.ELLIPSIS
    return shown
