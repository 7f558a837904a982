"""Buttons with a picture: a game, a table to carry on with, a place in the menu."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import flet as ft

from companion.ui import theme
from companion.ui.pen import Pen
from companion.ui.screen import Tap
from companion.ui.setups import setup_of
from companion.ui.widgets.buttons import GAP, Button, button, in_rows, tappable
from companion.ui.widgets.cards import chip_pile, fan, fan_size
from companion.ui.widgets.text import fitted, fitting_size, note, text
from engines.board import Pictured
from engines.game import AnyGame
from engines.registry import GAMES
from engines.words import Message, Words, side_by_side

_FELT = ft.RadialGradient(colors=["#1f7a55", "#0f4632"], radius=0.9)
_CENTRE = ft.CrossAxisAlignment.CENTER
_ROW, _LINE = 68, 16
_FULL_POT = 4680
_ACROSS = 3


def _players(game: AnyGame) -> Words:
    most = setup_of(game).most_players or game.dealing.most_players(game.options.usual(1))
    return Message("2 to {most} players", most=most)


def _emblem(pen: Pen, game: AnyGame, width: float, height: float) -> ft.Control:
    if not game.guide.emblem:
        return ft.Container(chip_pile(_FULL_POT, height * 0.9), height=height)
    wide, tall = fan_size(len(game.guide.emblem), 1)
    pictures = [Pictured(card) for card in game.guide.emblem]
    spread = fan(pen, pictures, min(height / tall, width / wide))
    return ft.Container(spread, height=height, alignment=ft.Alignment.CENTER)


def _other_name(pen: Pen, game: AnyGame) -> Words | None:
    """In some languages the title is that name already."""
    name = game.guide.also_called
    return None if name is None or pen.say(name) == pen.say(game.title) else name


def _tile_width(pen: Pen, in_row: int) -> float:
    return (pen.look.column - GAP * (in_row - 1)) / in_row


def _game_face(pen: Pen, game: AnyGame, in_row: int, *, large: bool, chosen: bool) -> ft.Control:
    """Tiles fill their row, but all have the picture and the print of the narrowest."""
    inner = _tile_width(pen, _ACROSS) - 12
    titles = [each.title for each in GAMES.values()]
    on_one_line = fitting_size(pen, titles, 15, (inner, 22), bold=True) * pen.look.text_scale >= 13
    title = 22 if on_one_line else 34
    size = fitting_size(pen, titles, 15, (inner, title), bold=True, lines=2)
    emblem = min(inner * 0.52, 64) if large else 26
    parts = [
        _emblem(pen, game, inner, emblem),
        fitted(pen, game.title, size, (inner, title), theme.IVORY, bold=True, lines=2),
    ]
    # Its line comes out of the picture, so all tiles are of one size.
    if other_name := _other_name(pen, game):
        parts = [
            _emblem(pen, game, inner, emblem + title - 2 * _LINE),
            fitted(pen, game.title, size, (inner, _LINE + 2), theme.IVORY, bold=True),
            fitted(pen, other_name, 12, (inner, _LINE), theme.IVORY),
        ]
    if large:
        parts.append(fitted(pen, _players(game), 12, (inner + 10, 16), "#d5e8dd"))
    return ft.Container(
        ft.Column(
            parts, spacing=1, alignment=ft.MainAxisAlignment.CENTER, horizontal_alignment=_CENTRE
        ),
        width=_tile_width(pen, in_row),
        height=emblem + title + (36 if large else 12),
        padding=ft.Padding.symmetric(horizontal=1 if large else 3 if chosen else 6),
        gradient=_FELT,
        border=ft.Border.all(3, theme.GOLD) if chosen else None,
        border_radius=16,
        opacity=1 if large or chosen else 0.8,
    )


def game_tiles(
    pen: Pen, choose: Callable[[AnyGame], object], chosen: AnyGame | None = None
) -> ft.Control:
    """Large, with their player counts; or small, where one of them is `chosen`."""

    def tile(game: AnyGame, in_row: int) -> ft.Control:
        it = Button(
            game.title, partial(choose, game), side_by_side(_other_name(pen, game), _players(game))
        )
        if game is chosen:
            it = replace(it, name=Message("{option}, chosen", option=game.title))
        looks = {"large": chosen is None, "chosen": game is chosen}
        draw = partial(_game_face, pen, game, in_row, **looks)
        return tappable(pen, pen.reuse(("game", game.name, *looks.values()), draw), it, radius=16)

    rows: list[ft.Control] = [
        ft.Row([tile(game, len(row)) for game in row], spacing=GAP)
        for row in in_rows(list(GAMES.values()), _ACROSS)
    ]
    return ft.Column(rows, spacing=GAP, tight=True)


def link_row(pen: Pen, picture: ft.Control, it: Button, width: float = 0) -> ft.Control:
    """A picture, the button's label and detail, and an arrow."""
    width = width or pen.look.column
    room = width - 106
    lines = [fitted(pen, it.label, 17, (room, 38), bold=True, lines=2, centre=False)]
    if it.detail is not None:
        lines.append(fitted(pen, it.detail, 13, (room, 32), theme.SOFT, lines=2, centre=False))
    parts: list[ft.Control] = [
        ft.Container(picture, width=44, height=44, alignment=ft.Alignment.CENTER),
        ft.Column(list(lines), spacing=0, tight=True, expand=True),
        ft.Icon(ft.Icons.CHEVRON_RIGHT, color=theme.SOFT),
    ]
    face = ft.Container(
        ft.Row(parts, spacing=GAP),
        width=width,
        padding=ft.Padding.only(left=12, right=6, top=10, bottom=10),
        bgcolor=theme.CARD,
        border_radius=16,
    )
    return tappable(pen, face, it, radius=16)


def icon_grid(pen: Pen, buttons: Sequence[tuple[ft.IconData, Button]]) -> ft.Control:
    """Two to a row, each with its icon before its label."""
    width, height = (pen.look.column - GAP) // 2, min(pen.look.button_height, 52)
    room = (width - 50, height - 8)
    size = fitting_size(pen, [it.label for _, it in buttons], 15, room, bold=True, lines=2)

    def draw(icon: ft.IconData, it: Button) -> ft.Control:
        ink = theme.NIGHT if it.shade == "main" else theme.INK
        label = fitted(pen, it.label, size, room, ink, bold=True, lines=2, centre=False)
        label.width = room[0]
        face = ft.Row([ft.Icon(icon, color=ink, size=22), label], spacing=GAP)
        return button(pen, replace(it, picture=face), width, height)

    rows: list[ft.Control] = [
        ft.Row([draw(*each) for each in buttons[at : at + 2]], spacing=GAP)
        for at in range(0, len(buttons), 2)
    ]
    return ft.Column(rows, spacing=GAP, tight=True)


def status_row(
    pen: Pen, title: Words, status: Words, end: ft.Control | None = None, end_width: float = 0
) -> ft.Control:
    """Of one height, whatever it says, so that the rows below it stay put."""
    room = pen.look.column - end_width - 32
    lines: list[ft.Control] = [
        fitted(pen, title, 16, (room, 30), bold=True, lines=2, centre=False),
        fitted(pen, status, 13, (room, 30), theme.SOFT, lines=2, centre=False),
    ]
    words = ft.Semantics(content=ft.Column(lines, spacing=0, tight=True), container=True)
    parts: list[ft.Control] = [ft.Container(words, expand=True)]
    if end:
        parts.append(end)
    return ft.Container(
        ft.Row(parts, spacing=GAP),
        height=_ROW,
        padding=ft.Padding.only(left=12, right=10),
        bgcolor=theme.CARD,
        border_radius=16,
    )


def switch_row(pen: Pen, label: Words, detail: Words, flip: Tap, *, on: bool) -> ft.Control:
    words = ft.Column([text(pen, label, bold=True), note(pen, detail)], spacing=2, expand=True)
    mark = ft.Icon(ft.Icons.TOGGLE_OFF_OUTLINED, color=theme.SOFT, size=48)
    if on:
        mark = ft.Icon(ft.Icons.TOGGLE_ON, color=theme.UP, size=48)
    face = ft.Container(
        ft.Row([words, mark]),
        padding=ft.Padding.symmetric(horizontal=12, vertical=8),
        bgcolor=theme.CARD,
        border_radius=16,
    )
    name = Message("{option}, chosen", option=label) if on else label
    return tappable(pen, face, Button(label, flip, detail, name=name), radius=16)
