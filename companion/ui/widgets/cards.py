"""Cards, chips, badges and sparklines as Flet controls."""

from collections.abc import Sequence
from dataclasses import replace

import flet as ft

from companion.art import badges, cards, chips, sparklines
from companion.ui.pen import Pen
from companion.ui.widgets.buttons import Button, Shade, button
from companion.ui.widgets.text import fitted
from engines.board import Pictured
from engines.players import Player
from engines.words import NOTHING, Typed, Words

CARD_SHAPE = cards.WIDTH / cards.HEIGHT
CAPTION = 16  # The height of the line under a card.
_GAP = 4
_FAN_TURN = 0.14  # Radians, for the outermost cards.


def _picture(svg: str, width: float, height: float, name: str | None = None) -> ft.Image:
    return ft.Image(
        svg,
        width=width,
        height=height,
        semantics_label=name,
        exclude_from_semantics=name is None,
        gapless_playback=True,
    )


def card(pen: Pen, pictured: Pictured, height: float, *, large: bool = False) -> ft.Image:
    svg = cards.card_svg(Pictured(pictured.card, pictured.look), large=large)
    return _picture(svg, height * CARD_SHAPE, height, pen.say(cards.card_words(pictured)))


def card_row(
    pen: Pen,
    pictures: Sequence[Pictured],
    height: float,
    width: float,
    *,
    colour: str | None = None,
) -> ft.Control:
    """Cards of up to `height` that fit in `width`. Captions, in `colour`, add a line below."""
    share = (width + _GAP) / max(len(pictures), 1) - _GAP
    height = min(height, share / CARD_SHAPE)
    if all(pictured.caption is None for pictured in pictures):
        return ft.Row([card(pen, each, height) for each in pictures], spacing=_GAP, tight=True)
    box = (min(share, max(height * CARD_SHAPE, 64)), CAPTION)
    columns: list[ft.Control] = []
    for pictured in pictures:
        words = NOTHING if pictured.caption is None else pictured.caption
        caption = fitted(pen, words, 12, box, colour, bold=True)
        column = ft.Column(
            [card(pen, pictured, height), caption],
            spacing=0,
            tight=True,
            horizontal_alignment=ft.CrossAxisAlignment.CENTER,
        )
        if len(pen.say(words)) > 3:  # A name may be wider than its card, but not than its share.
            column.width = box[0]
        columns.append(column)
    return ft.Row(columns, spacing=_GAP, tight=True)


def card_button(pen: Pen, it: Button, face: str, width: float, height: float) -> ft.Control:
    """A button that is drawn as a card, a rank or a suit. One that is "chosen" is gold."""
    picture = _picture(cards.index_svg(face), min(width - 8, 64), min(height - 4, 48))
    shade: Shade = "main" if it.shade == "chosen" else "card"
    return button(pen, replace(it, picture=picture, shade=shade), width, height)


def fan_size(count: int, height: float) -> tuple[float, float]:
    """The width and height that a fan of cards of this `height` takes."""
    return height * (CARD_SHAPE + _fan_step(count) * max(count - 1, 0) + 0.2), height * 1.16


def _fan_step(count: int) -> float:
    return CARD_SHAPE * (0.94 if count <= 3 else 0.84)


def fan(pen: Pen, pictures: Sequence[Pictured], height: float) -> ft.Control:
    """A hand as it is shown at a win."""
    middle = (len(pictures) - 1) / 2
    spread: list[ft.Control] = []
    for place, pictured in enumerate(pictures):
        lean = (place - middle) / max(middle, 1)
        shown = card(pen, pictured, height)
        shown.left = height * (0.1 + _fan_step(len(pictures)) * place)
        shown.top = height * (0.02 + 0.07 * lean**2)
        shown.rotate = _FAN_TURN * lean
        spread.append(shown)
    width, tall = fan_size(len(pictures), height)
    return ft.Stack(spread, width=width, height=tall, clip_behavior=ft.ClipBehavior.NONE)


def chip_pile(pot: int, height: float) -> ft.Control:
    """It has no name, because the pot's amount is always written beside it."""
    return _picture(chips.chips_svg(pot), height * chips.WIDTH / chips.HEIGHT, height)


def chip(colour: str, size: float) -> ft.Control:
    return _picture(chips.chip_svg(colour), size, size)


def disc(
    pen: Pen, who: Player, size: float, *, out: bool = False, name: Words | None = None
) -> ft.Container:
    """A badge, for use inside a control that is already hidden from screen readers."""
    initial = Typed(badges.initial(pen.say(who if name is None else name)))
    return ft.Container(
        fitted(pen, initial, size * 0.5, (size * 0.8, size * 0.66), badges.INK, bold=True),
        width=size,
        height=size,
        bgcolor=badges.GREY if out else badges.badge_colour(who.number, pen.wording.names),
        shape=ft.BoxShape.CIRCLE,
        alignment=ft.Alignment.CENTER,
    )


def badge(
    pen: Pen, who: Player, size: float, *, out: bool = False, name: Words | None = None
) -> ft.Control:
    """`name` is needed where no table is hosted. Screen readers skip the badge."""
    return ft.Semantics(content=disc(pen, who, size, out=out, name=name), exclude_semantics=True)


def sparkline(
    values: Sequence[int], colour: str, width: float, span: tuple[int, int]
) -> ft.Control:
    svg = sparklines.sparkline_svg(values, colour, span)
    return _picture(svg, width, width * sparklines.HEIGHT / sparklines.WIDTH)
