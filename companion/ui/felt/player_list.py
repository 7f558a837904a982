"""The players as a list, each with one button beside their name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

import flet as ft

from companion.present.seating_plan import Size
from companion.ui import theme
from companion.ui.felt.figures import fits_a_line
from companion.ui.felt.seats import Place
from companion.ui.pen import Pen
from companion.ui.widgets.buttons import GAP, Button, button, tappable
from companion.ui.widgets.cards import disc
from companion.ui.widgets.names import names_within
from companion.ui.widgets.text import fitted
from engines.players import Player
from engines.words import Joined, Typed, Words, side_by_side

_ROW, _BUTTON, _DISC = 48, 92, 30
_BETWEEN, _SCROLL_BAR = 3, 10
_FOOT = 32
_TWO_COLUMNS = 560  # From this width.


@dataclass(frozen=True)
class PlayerList:
    buttons: Mapping[Player, Button]
    foot: Words  # One line under the list, which does not scroll with it.


def _note(pen: Pen, note: Words, result: Words | None, width: float) -> Words:
    """As many of its parts as fit before the result."""
    parts = note.parts if isinstance(note, Joined) else (note,)
    ways = [side_by_side(*parts[:count], result) for count in range(len(parts), -1, -1)]
    return next((way for way in ways if fits_a_line(pen, way, width)), ways[-1])


def _label(pen: Pen, place: Place, name: str, width: float) -> ft.Control:
    """The figure of a player who is out is their result. The others' would only be noise."""
    is_out, seat = place.mood == "out", place.seat
    write = partial(fitted, pen, centre=False)
    room, ink = width - _DISC - GAP, theme.SOFT if is_out else theme.INK
    result = seat.value if is_out and pen.say(seat.value) else None
    note = _note(pen, seat.note, result, room)
    lines: list[ft.Control] = [write(Typed(name), 17, (room, 24), ink, bold=True)]
    if pen.say(note):
        lines.append(write(note, 13, (room, 18), theme.SOFT))
    words = ft.Column(lines, spacing=0, tight=True, width=room)
    badge = [disc(pen, place.who, _DISC, out=is_out)] if place.who else []
    return ft.Container(ft.Row([*badge, words], spacing=GAP), width=width, height=_ROW)


def draw_player_list(
    pen: Pen, player_list: PlayerList, seats: Sequence[tuple[Place, Button]], area: Size
) -> ft.Control:
    columns = 2 if area.width >= _TWO_COLUMNS else 1
    tall = ceil(len(seats) / columns) * (_ROW + _BETWEEN)
    height, inner = min(tall, area.height - _FOOT), area.width - 2 * GAP
    width = (inner - (_SCROLL_BAR if height < tall else 0) - 2 * GAP * (columns - 1)) // columns
    room = width - _BUTTON - GAP
    names = names_within(tuple(pen.say(place.name) for place, _ in seats), room - _DISC - GAP)
    rows: list[ft.Control] = []
    for (place, tap), name in zip(seats, names, strict=True):
        label = pen.reuse(
            ("player_list", place, name, room), partial(_label, pen, place, name, room)
        )
        parts = [tappable(pen, label, tap, 14)]
        if place.who and place.who in player_list.buttons:
            parts.append(button(pen, player_list.buttons[place.who], _BUTTON, _ROW))
        rows.append(ft.Row(parts, spacing=GAP, width=width))
    lines: list[ft.Control] = [
        ft.Row(rows[at : at + columns], spacing=2 * GAP, width=inner)
        for at in range(0, len(rows), columns)
    ]
    centre = ft.CrossAxisAlignment.CENTER
    listed = ft.Column(lines, spacing=_BETWEEN, height=height, scroll=ft.ScrollMode.ALWAYS)
    foot = fitted(pen, player_list.foot, 16, (area.width - GAP, _FOOT), lines=2)
    return ft.Column(
        [listed, ft.Container(foot, height=_FOOT, alignment=ft.Alignment.CENTER)],
        spacing=0,
        width=area.width,
        height=area.height,
        horizontal_alignment=centre,
    )
