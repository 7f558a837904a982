"""Text, including text that must fit a box whatever its length and the user's text size."""

import math
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

import flet as ft

from companion.ui import theme
from companion.ui.pen import Pen
from companion.ui.widgets.short_names import shortened
from engines.words import NOTHING, Cash, Joined, Words

LEADING = 1.25
SMALLEST = 12  # Print that is easy to read. Where it does not fit, show less.
# In ems: no letter of the bold font is wider than its group.
_GROUPS = {
    0.36: "Jijl \u00a0\u202f.,:;!|'·-()",
    0.46: "Ifrt",
    0.53: "cszгсэ",
    0.6: "EFLSTZevxyГЕТезтухя",
    0.64: "CPYabdgkopqБРСЬабвкорь",
    0.68: "BKRVXhnuВЗКУХЭЯдлнпч",
    0.73: "AGАЧЪийцъ",
    0.83: "DHNOQUДИЙЛНОПЦф",
    0.9: "wФжмыю…",
    1.02: "MWmЖМЫшщ%@",
    1.12: "ШЩЮ",
}
_WIDTHS = {letter: width for width, letters in _GROUPS.items() for letter in letters}
_CJK = "[\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7a3]"
# Flutter must not break a line after an amount's sign, or within a name.
_NO_BREAK = re.compile(rf"[−+](?=[^\s\d\u2060])|{_CJK}(?={_CJK})")
_REGULAR = 0.96  # Of the width of bold.
_NAME_WIDTHS = (8, 7, 5.5, 4, 3)  # In ems: what names are cut to, in turn, to save a sentence.
_MOST_NAMED = (None, 6, 4, 3, 2, 1)  # Likewise a list of them.
Room = tuple[float, float]


def plain(
    said: str, size: float, colour: str | None = None, *, bold: bool = False, centre: bool = False
) -> ft.Text:
    """For what has already been through `pen.say`."""
    unbroken = _NO_BREAK.sub("\\g<0>\u2060", said)
    return ft.Text(
        unbroken,
        semantics_label=None if unbroken == said else said,
        size=size,
        color=colour,
        font_family="Bold" if bold else None,
        weight=ft.FontWeight.BOLD if bold else None,
        text_align=ft.TextAlign.CENTER if centre else ft.TextAlign.START,
    )


def text(
    pen: Pen,
    words: Words,
    size: float = 16,
    colour: str | None = None,
    *,
    bold: bool = False,
    centre: bool = False,
    expand: bool = False,
) -> ft.Text:
    shown = plain(pen.say(words), size, colour, bold=bold, centre=centre)
    shown.expand = expand or None
    return shown


def note(pen: Pen, words: Words, *, centre: bool = False) -> ft.Text:
    return text(pen, words, 14, theme.SOFT, centre=centre)


def heading(pen: Pen, words: Words) -> ft.Control:
    said = pen.say(words)
    title = plain(said.upper(), 13, theme.SOFT, bold=True)
    title.semantics_label = said
    title.margin = ft.Margin.only(top=10, left=2)
    if said.upper() != said.lower():  # Spacing would break up a script that joins its letters.
        title.style = ft.TextStyle(letter_spacing=1)
    return ft.Semantics(content=title, header=True, container=True)


def _width(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    if letter.isdigit():
        return 0.58
    if letter in _WIDTHS:
        return _WIDTHS[letter]
    if ord(letter) > 0x2100 and letter != "−":
        return 1.02
    if letter.isupper():
        return 0.72
    return 0.62 if letter.isascii() else 0.67


@lru_cache(maxsize=4096)
def ems(said: str) -> float:
    """About how wide this is in bold, erring on the wide side. Flet cannot measure text."""
    return max(sum(map(_width, said)), 0.5)


def _narrowest(said: str, lines: int) -> float:
    """The least width, in ems, at which this takes so many lines with no word broken."""
    words = said.split(" ")
    if lines == 1 or len(words) == 1:
        return ems(said)
    width = max(ems(said) / lines, *map(ems, words))
    while _lines_taken(words, width) > lines:
        width *= 1.05
    return width


def _lines_taken(words: list[str], width: float) -> int:
    space = _width(" ")
    lines, used = 1, -space
    for word in words:
        used += space + ems(word)
        if used > width + 1e-6:
            lines, used = lines + 1, ems(word)
    return lines


@lru_cache(maxsize=4096)
def largest(said: str, room: Room, lines: int = 1, *, bold: bool = False) -> float:
    """The largest size on the screen at which this fits."""
    width, height = room
    weight = 1 if bold else _REGULAR
    return max(
        min(height / LEADING / count, width / (_narrowest(said, count) * weight))
        for count in range(1, lines + 1)
    )


def fitting_size(
    pen: Pen,
    many: Iterable[Words],
    size: float,
    room: Room,
    *,
    bold: bool = False,
    lines: int = 1,
) -> float:
    """One size, at most `size`, that `fitted` gives all of these."""
    sizes = (largest(pen.say(words), room, lines, bold=bold) for words in many)
    return min(size, max(min(sizes, default=math.inf), SMALLEST) / pen.look.text_scale)


def lines_in(room: Room) -> int:
    """In the smallest print."""
    return max(1, int(room[1] / LEADING / SMALLEST + 0.01))


def fits(said: str, room: Room, *, bold: bool = False) -> bool:
    """In the smallest print, on as many lines as there is room for."""
    return _narrowest(said, lines_in(room)) * (1 if bold else _REGULAR) * SMALLEST <= room[0]


@lru_cache(maxsize=64)
def _cut_to(names: tuple[str, ...], width: float) -> list[str]:
    return shortened(names, lambda name: ems(name) <= width)


def said_within(pen: Pen, words: Words, room: Room, *, bold: bool = False) -> str:
    """With the players' names cut short, and fewer of them listed, if the rest then fits."""
    whole, wording = pen.say(words), pen.wording
    if fits(whole, room, bold=bold):
        return whole
    for width in _NAME_WIDTHS:
        short = dict(zip(wording.names, _cut_to(tuple(wording.names.values()), width), strict=True))
        for most in _MOST_NAMED:
            said = replace(wording, names=short, most_named=most).say(words)
            if fits(said, room, bold=bold):
                return said
    return whole


def shortened_note(pen: Pen, note: Words, width: float) -> Words:
    """One that is too long is cut down to its figure or its first part, or left out."""
    parts = note.parts if isinstance(note, Joined) else ()
    shorter = [*(each for each in parts[-1:] if isinstance(each, Cash | int)), *parts[:1]]
    return next((each for each in (note, *shorter) if fits(pen.say(each), (width, 0))), NOTHING)


def fitted(
    pen: Pen,
    words: Words,
    size: float,
    room: Room,
    colour: str | None = None,
    *,
    bold: bool = False,
    lines: int = 1,
    centre: bool = True,
) -> ft.Text:
    """As large as `size` where there is room, and never smaller than `SMALLEST`.

    At that size it may take more `lines`. Then names are cut short, and last the end, with "…".
    """
    whole, scale = pen.say(words), pen.look.text_scale
    said, drawn = whole, max(min(size * scale, largest(whole, room, lines, bold=bold)), SMALLEST)
    if drawn == SMALLEST:
        said, lines = said_within(pen, words, room, bold=bold), lines_in(room)
    if " " not in said:  # Better cut short than broken in two.
        lines = 1
    shown = plain(said, math.floor(10 * drawn / scale) / 10, colour, bold=bold, centre=centre)
    shown.max_lines = max(1, min(lines, int(room[1] / LEADING / drawn + 0.01)))
    shown.overflow = ft.TextOverflow.ELLIPSIS
    if said != whole:
        shown.semantics_label = whole
    return shown
