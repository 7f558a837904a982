"""Everything that can be tapped: at least 48 px, with a name, and with words that fit."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from math import ceil
from typing import Literal, NamedTuple, TypeVar

import flet as ft

from companion.present.tap_rule import ShownButton
from companion.ui import theme
from companion.ui.canvas import Target
from companion.ui.move_draft import MoveDraft
from companion.ui.pen import Pen
from companion.ui.screen import Tap
from companion.ui.widgets.text import LEADING, SMALLEST, Room, fits, fitted, fitting_size, lines_in
from engines.actions import Action
from engines.prompts import Prompt
from engines.words import Message, Verbatim, Words, side_by_side

T = TypeVar("T")

GAP = 8
_FOUR_LINES = 64
Shade = Literal["main", "quiet", "pad", "danger", "chosen", "card", "red card", "bare"]


class _Colours(NamedTuple):
    fill: str
    ink: str
    edge: str | None = None


_CLEAR = ft.Colors.TRANSPARENT
_SHADES: Mapping[Shade, _Colours] = {
    "main": _Colours(theme.GOLD, theme.NIGHT),
    "quiet": _Colours(_CLEAR, theme.INK, theme.LINE),
    "pad": _Colours(theme.PAD, theme.INK),
    "danger": _Colours(_CLEAR, theme.DOWN, theme.DOWN),
    "chosen": _Colours(theme.INK, theme.BACK),
    "card": _Colours("#fffdf6", theme.NIGHT, "#8a958e"),
    "red card": _Colours("#fffdf6", theme.PIP_RED, "#8a958e"),
    "bare": _Colours(_CLEAR, theme.SOFT),
}


@dataclass(frozen=True)
class Button:
    label: Words
    tap: Tap | None  # None greys it out.
    detail: Words | None = None
    shade: Shade = "main"
    name: Words | None = None  # For a screen reader, where the label would not do.
    weight: float = 1
    repeats: bool = False  # It costs nothing, and is meant to be tapped in a row.
    is_play: bool = False  # It repeats, but each tap enters a move, so a double tap counts once.
    # What it does, where its words do not say. If it repeats: what all its taps have in common.
    meaning: Hashable = None
    action: ft.ClientAction | None = None  # Done inside the tap itself, as browsers insist.
    size: float = 0  # Of the label, if not the usual one.
    picture: ft.Control | None = None  # Drawn in place of the label, which still names it.
    icon: ft.IconData | None = None  # Likewise.


def quiet(label: Words, tap: Tap | None, detail: Words | None = None) -> Button:
    return Button(label, tap, detail, "quiet")


def pad(label: Words, tap: Tap | None, name: Words | None = None) -> Button:
    return Button(label, tap, shade="pad", name=name, repeats=True)


def toggle(
    label: Words,
    tap: Tap | None,
    *,
    on: bool,
    detail: Words | None = None,
    name: Words | None = None,
) -> Button:
    called = label if name is None else name
    spoken = Message("{option}, chosen", option=called) if on else called
    shade: Shade = "chosen" if on else "pad"
    return Button(label, tap, detail, shade, spoken, repeats=True, meaning=called)


def prompt_button(move: MoveDraft, prompt: Prompt[Action]) -> Button:
    meaning = f"{prompt.kind.__name__}/{prompt.way}" if prompt.repeats else prompt.name
    begin = partial(move.begin, prompt)
    it = Button(prompt.label, begin, prompt.detail, prompt.tone, meaning=meaning)
    return replace(it, repeats=prompt.repeats, is_play=prompt.repeats)


def asking_buttons(
    move: MoveDraft,
    make: Callable[[], Prompt[T] | None],
    then: Callable[[T], object] | None = None,
    shade: Shade = "quiet",
) -> list[Button]:
    """One button, or none, for a prompt that is made again whenever the table changes."""

    def on_offer() -> list[Prompt[T]]:
        return [prompt] if (prompt := make()) else []

    return [
        Button(each.label, partial(move.begin, each, on_offer, then), each.detail, shade)
        for each in on_offer()
    ]


def _offer(pen: Pen, control: ft.BaseControl, it: Button, said: tuple[str, ...]) -> None:
    if it.tap is None:
        return
    meaning = (said, it.meaning)
    offer = ShownButton(meaning)
    if it.repeats:
        series = said if it.meaning is None else it.meaning
        offer = ShownButton(meaning, series, "play" if it.is_play else "free")
    label = side_by_side(it.label if it.name is None else it.name, it.detail)
    pen.canvas.targets.append(Target(control, offer, label, it.tap))


@cache
def _style(shade: Shade, *, enabled: bool, wide: bool) -> ft.ButtonStyle:
    fill, _, edge = _SHADES[shade]
    if shade == "main" and not enabled:
        fill = theme.PAD
    return ft.ButtonStyle(
        bgcolor=fill,
        overlay_color="#30808080",
        padding=ft.Padding.symmetric(horizontal=8 if wide else 4),
        shape=ft.RoundedRectangleBorder(radius=10 if "card" in shade else 16),
        side=ft.BorderSide(1.2, edge) if edge else None,
        shadow_color=_CLEAR,
        animation_duration=0,
    )


class _Rooms(NamedTuple):
    label: Room
    detail: Room
    lines: int


def _usual_rooms(it: Button, width: float, height: float) -> _Rooms:
    inner, tall = width - (20 if width > 100 else 10), height - 8
    if it.detail is None:
        return _Rooms((inner, tall), (inner, 0), 3 if height > 64 else 2)
    return _Rooms((inner, tall * 0.56), (inner, tall * 0.44), 2 if height > 60 else 1)


def _rooms(pen: Pen, it: Button, width: float, height: float) -> _Rooms:
    """Words that are too long for their usual shares get the whole height, line by line."""
    usual = _usual_rooms(it, width, height)
    if not any(_misfits(pen, it, usual)):
        return usual
    whole = inner, tall = usual.label[0], height - 2
    shares = [0] if it.detail is None else range(1, max(2, lines_in(whole)))
    heights = (lines * SMALLEST * LEADING for lines in shares)
    ways = (usual._replace(label=(inner, tall - each), detail=(inner, each)) for each in heights)
    return min(ways, key=partial(_misfits, pen, it))


def _misfits(pen: Pen, it: Button, rooms: _Rooms) -> tuple[bool, bool, float]:
    """Whether its label is cut, whether its detail is, and if so how little of that shows."""
    is_cut = it.detail is not None and not fits(pen.say(it.detail), rooms.detail)
    return not fits(pen.say(it.label), rooms.label, bold=True), is_cut, -rooms.detail[1] * is_cut


def _label_size(pen: Pen, it: Button, width: float, height: float) -> float:
    usual = 20 if it.shade == "main" else 16
    if isinstance(it.label, int | Verbatim) and len(pen.say(it.label)) < 4:
        usual = 24
    rooms = _rooms(pen, it, width, height)
    return fitting_size(
        pen, [it.label], it.size or usual, rooms.label, bold=True, lines=rooms.lines
    )


def is_legible(pen: Pen, it: Button, width: float, height: float) -> bool:
    """Whether its words fit with room to spare."""
    return not any(_misfits(pen, it, _usual_rooms(it, width, height)))


def _face(pen: Pen, it: Button, width: float, height: float, size: float) -> ft.Control:
    ink = theme.INK if it.shade == "main" and not it.tap else _SHADES[it.shade].ink
    name = pen.say(it.label if it.name is None else it.name)
    if it.icon:
        return ft.Icon(it.icon, color=ink, semantics_label=name)
    if it.picture:
        return ft.Semantics(content=it.picture, label=name, exclude_semantics=True)
    rooms = _rooms(pen, it, width, height)
    label = fitted(pen, it.label, size, rooms.label, ink, bold=True, lines=rooms.lines)
    label.semantics_label = name
    if it.detail is None:
        return label
    detail = fitted(pen, it.detail, min(13, size), rooms.detail, ink, lines=2)
    centre = ft.CrossAxisAlignment.CENTER
    return ft.Column([label, detail], tight=True, spacing=0, horizontal_alignment=centre)


def button(pen: Pen, it: Button, width: float, height: float, size: float = 0) -> ft.Control:
    size = size or _label_size(pen, it, width, height)
    control = ft.FilledButton(
        _face(pen, it, width, height, size),
        style=_style(it.shade, enabled=bool(it.tap), wide=width > 100),
        width=width,
        height=height,
        on_click=pen.pressed if it.tap else None,
        action=it.action,
        disabled=not it.tap,
        opacity=1 if it.tap else 0.4,
    )
    said = tuple("" if each is None else pen.say(each) for each in (it.label, it.detail, it.name))
    _offer(pen, control, it, said)
    return ft.MergeSemantics(content=control) if it.picture else control


def _widths(buttons: Sequence[Button | None], width: float, gap: float) -> list[int]:
    weights = [it.weight if it else 1 for it in buttons]
    share = (width - gap * (len(buttons) - 1)) / sum(weights)
    return [int(share * weight) for weight in weights]


def _stands_out(it: Button) -> bool:
    return it.shade == "main" or bool(it.size)


def _rows(
    pen: Pen, rows: Sequence[Sequence[Button | None]], width: float, height: float, gap: float
) -> list[ft.Control]:
    """The main buttons share one size of label, and the others share another, no larger."""
    placed = [
        list(zip(row, _widths(row, width or pen.look.column, gap), strict=True)) for row in rows
    ]
    cells = [(it, wide) for row in placed for it, wide in row if it and not (it.icon or it.picture)]
    if not height:
        height = min(pen.look.button_height, 56)
        if not all(is_legible(pen, it, wide, height) for it, wide in cells):
            height = _FOUR_LINES
    sizes: dict[bool, float] = {}
    for it, wide in cells:
        size = _label_size(pen, it, wide, height)
        sizes[_stands_out(it)] = min(size, sizes.get(_stands_out(it), size))

    def draw(it: Button | None, wide: int) -> ft.Control:
        if it is None:
            return ft.Container(width=wide, height=height)
        return button(pen, it, wide, height, sizes.get(_stands_out(it), 0))

    return [ft.Row([draw(*each) for each in row], spacing=gap, tight=True) for row in placed]


def button_row(
    pen: Pen, buttons: Sequence[Button | None], width: float = 0, height: float = 0
) -> ft.Control:
    """None leaves a gap, so that the others keep their places."""
    return _rows(pen, [buttons], width, height, GAP)[0] if buttons else ft.Row()


def in_rows(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """The fewest rows of at most `most`, as even as can be.

    >>> in_rows("abcdefg", 3)
    ['abc', 'de', 'fg']
    """
    rows = ceil(len(items) / most)
    starts = [ceil(len(items) * at / rows) for at in range(rows)]
    return [items[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)]


def button_grid(
    pen: Pen,
    buttons: Sequence[Button | None],
    most: int = 2,
    width: float = 0,
    height: float = 0,
) -> ft.Control:
    rows = _rows(pen, in_rows(buttons, most), width, height, GAP)
    return ft.Column(rows, spacing=GAP, tight=True)


def segments(pen: Pen, toggles: Sequence[Button], width: float = 0) -> ft.Control:
    """A few toggles in one trough, of which the chosen one is lit."""
    flat = [it if it.shade == "chosen" else replace(it, shade="bare") for it in toggles]
    (row,) = _rows(pen, [flat], width, 48, 0)
    return ft.Container(row, bgcolor=theme.PAD, border_radius=16)


def icon_button(
    pen: Pen, icon: ft.IconData, name: Words, tap: Tap | None, meaning: Hashable = None
) -> ft.Control:
    said = pen.say(name)
    control = ft.IconButton(
        ft.Icon(icon, semantics_label=said, color=theme.INK),
        width=48,
        height=48,
        on_click=pen.pressed if tap else None,
        disabled=tap is None,
        opacity=1 if tap else 0.35,
    )
    _offer(pen, control, Button(name, tap, meaning=meaning), (said,))
    return control


def undo_button(pen: Pen, what: Words | None, tap: Tap | None, entry: Hashable) -> ft.Control:
    """`what` is the `entry` that it takes back, if there is one."""
    if what is None:
        return icon_button(pen, ft.Icons.UNDO, Message("Nothing to undo"), None)
    return icon_button(pen, ft.Icons.UNDO, Message("Undo: {what}", what=what), tap, entry)


def tappable(pen: Pen, content: ft.Control, it: Button, radius: float = 12) -> ft.Control:
    """A seat, a row or a card that is itself a button. The label is for a screen reader."""
    name = pen.say(side_by_side(it.label if it.name is None else it.name, it.detail, between="\n"))
    if it.tap is None:
        return ft.Semantics(content=content, label=name, container=True, exclude_semantics=True)
    box = ft.Container(
        ft.Semantics(content=content, exclude_semantics=True),
        on_click=pen.pressed,
        border_radius=radius,
        clip_behavior=ft.ClipBehavior.NONE,
    )
    _offer(pen, box, it, (name,))
    return ft.MergeSemantics(content=ft.Semantics(content=box, label=name, button=True))
