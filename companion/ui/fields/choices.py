"""Asking for one of a few things, for some of the players, or for a line of text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

import flet as ft

from companion.ui import theme
from companion.ui.fields.interface import LEAST, Asking, Drawn, Typing, rows_of, shared
from companion.ui.pen import Pen
from companion.ui.widgets.boxes import text_box
from companion.ui.widgets.buttons import (
    GAP,
    Button,
    button,
    button_grid,
    button_row,
    quiet,
    tappable,
    toggle,
)
from companion.ui.widgets.cards import badge, card, card_button
from companion.ui.widgets.text import fitted, fitting_size
from engines.board import Pictured
from engines.cards import faces
from engines.fields import Choice, Option, Players, Text
from engines.players import Player
from engines.words import Message, Words

_BESIDE_WORDS = 54  # A tile's picture and padding.
_BADGE_AND_TICK = 170  # A narrower tile has room for only one of them beside a name.


def option_button(option: Option[object], choose: Callable[[object], object]) -> Button:
    tap = partial(choose, option.value) if option.enabled else None
    if option.likely:
        return Button(option.label, tap, option.detail, "chosen")
    return Button(option.label, tap, option.detail, "quiet" if option.quiet else "pad")


def _most_across(pen: Pen, options: Sequence[Option[object]], width: float) -> int:
    """How many go in a row: many of a digit or a rank, and few of a name or a sentence."""
    longest = max(len(pen.say(option.label)) for option in options)
    details = max(len(pen.say(option.detail or 0)) for option in options)
    named = any(isinstance(option.label, Player) for option in options)
    if longest <= 3 and details <= 12 and not named:
        return min(7, int((width + GAP) // (LEAST + GAP)))
    if width > 500:
        return 3 if len(options) > 4 else 2
    is_long = longest > 18 or details > min(26, width / 13)  # Or its print would be small.
    return 1 if is_long and len(options) <= 6 else 2


def options_grid(
    pen: Pen,
    options: Sequence[Option[object]],
    buttons: Sequence[Button],
    width: float,
    height: float,
) -> ft.Control:
    """A button for each option, and then any others."""
    most = _most_across(pen, options, width)
    across = ceil(len(buttons) / ceil(len(buttons) / most))
    if not any(option.card or isinstance(option.label, Player) for option in options):
        return button_grid(pen, buttons, across, width, height)
    wide = shared(width, across)
    tile = partial(_tile, pen, among=[it.label for it in options], width=wide, height=height)
    drawn = []
    for option, it in zip(options, buttons, strict=False):
        if option.card and option.detail is None and option.label == faces(option.card):
            drawn.append(card_button(pen, it, option.card, wide, height))
        elif option.card:
            drawn.append(tile(it, card(pen, Pictured(option.card), 40)))
        elif isinstance(option.label, Player):
            drawn.append(tile(it, badge(pen, option.label, 30)))
        else:
            drawn.append(tile(it, ft.Container(width=30)))
    drawn += [button(pen, extra, wide, height) for extra in buttons[len(options) :]]
    return ft.Column(rows_of(drawn, across), spacing=GAP, tight=True)


def _tile(
    pen: Pen, it: Button, picture: ft.Control, among: Sequence[Words], width: float, height: float
) -> ft.Control:
    """A button with a badge or a card before its words, in print that suits all `among`."""
    size = fitting_size(pen, among, 18, (width - _BESIDE_WORDS, height - 6), bold=True, lines=2)
    chosen = it.shade == "chosen"
    ink, soft = (theme.BACK, theme.BACK) if chosen else (theme.INK, theme.SOFT)
    tick = ft.Icon(ft.Icons.CHECK, color=ink, size=16) if chosen else None
    if tick and isinstance(it.label, Player) and width < _BADGE_AND_TICK:
        picture, tick = ft.Container(tick, width=30), None
    inner = width - _BESIDE_WORDS - (24 if tick else 0)
    tall = height - 6 if it.detail is None else 22
    words: list[ft.Control] = [
        fitted(pen, it.label, size, (inner, tall), ink, bold=True, lines=2, centre=False)
    ]
    if it.detail is not None:
        words.append(fitted(pen, it.detail, 13, (inner, height - 26), soft, lines=2, centre=False))
    parts = [picture, ft.Column(words, spacing=0, tight=True, expand=True)]
    if tick:
        parts.append(tick)
    face = ft.Container(
        ft.Row(parts, spacing=GAP),
        width=width,
        height=height,
        bgcolor=theme.INK if chosen else theme.PAD,
        border_radius=12,
        padding=ft.Padding.symmetric(horizontal=8),
        opacity=1 if it.tap else 0.35,
    )
    return tappable(pen, face, it)


def draw_choice(asking: Asking, field: Choice[object]) -> Drawn:
    pen, width, answer = asking.pen, asking.pen.look.column, asking.answering.answer
    plain = [option for option in field.options if not option.quiet]
    ways_out = [option_button(option, answer) for option in field.options if option.quiet]
    body, footer = [], []
    if plain:
        buttons = [option_button(option, answer) for option in plain]
        tall = 64 if len(plain) <= 4 and asking.height > 400 else asking.button_height
        body.append(options_grid(pen, plain, buttons, width, tall))
    if ways_out:
        footer.append(button_grid(pen, ways_out, 2, width, asking.button_height))
    return Drawn(body, footer)


@dataclass(frozen=True)
class Ticks:
    among: tuple[Player, ...]
    ticked: frozenset[Player]

    def keeping(self, earlier: "Ticks") -> "Ticks":
        return earlier if earlier.among == self.among else self

    def flipped(self, who: Player) -> "Ticks":
        return Ticks(self.among, self.ticked ^ {who})

    def everyone(self) -> "Ticks":
        return Ticks(self.among, frozenset(self.among))


def draw_players(asking: Asking, field: Players) -> Drawn:
    pen, width, tall = asking.pen, asking.pen.look.column, asking.button_height
    typing = Typing(asking, Ticks(field.among, frozenset(field.chosen)))
    ticked = tuple(who for who in field.among if who in typing.now.ticked)
    across = min(len(field.among), 3 if width > 500 else 2)
    tiles = []
    for who in field.among:
        flip = toggle(who, typing.tap(partial(Ticks.flipped, who=who)), on=who in ticked)
        tiles.append(
            _tile(pen, flip, badge(pen, who, 30), field.among, shared(width, across), tall)
        )
    everyone = typing.tap(Ticks.everyone) if ticked != field.among else None
    done = partial(asking.answering.answer, ticked) if len(ticked) >= field.least else None
    last = [quiet(Message("Everyone"), everyone), Button(Message("Done"), done, meaning=ticked)]
    return Drawn(rows_of(tiles, across), [button_row(pen, last, width, tall)])


@dataclass(frozen=True)
class TypedText:
    text: str

    def keeping(self, earlier: "TypedText") -> "TypedText":
        return earlier


def draw_text(asking: Asking, field: Text) -> Drawn:
    pen, answering = asking.pen, asking.answering
    typing = Typing(asking, TypedText(field.start))
    box = text_box(
        pen,
        field.label,
        typing.now.text,
        lambda text: typing.keep(TypedText(text)),
        kind="text" if field.kind == "note" else field.kind,
        submit=answering.answer,
        focus=True,
    )
    done = Button(Message("Done"), lambda: answering.answer(typing.now.text))
    return Drawn([box], [button_row(pen, [done])])
