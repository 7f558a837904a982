"""What lies in the middle of the felt, as large as the seats allow."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import flet as ft

from companion.present.seating_plan import Size
from companion.ui import theme
from companion.ui.felt.cloth import CHALK, SHADOW
from companion.ui.felt.figures import LINE, bar, figure, fits_a_line, lines_needed
from companion.ui.pen import Pen
from companion.ui.widgets.cards import CAPTION, CARD_SHAPE, card, card_row, chip_pile
from companion.ui.widgets.text import LEADING, ems, fitted
from engines.actions import Action
from engines.board import Board, Meter, Pictured
from engines.prompts import Prompt
from engines.words import Words, side_by_side

_LEAST_SCALE, _MOST_SCALE = 0.6, 1.6
_USUAL_WIDTH = 205
_LONG_HEADLINE = 17  # In ems.
_GAP = 4
_WIDEST_CAPTION = 64
_TAILS = 1.5  # A line that is rounded up would have the tails of its letters cut off.


class Piece(NamedTuple):
    """One thing in the middle. Where room is short, those of the highest `spare` go first."""

    height: float
    draw: Callable[[Size], ft.Control]
    spare: int = 0
    least: float = 0  # The height that its print needs, if it has any.

    @property
    def shortest(self) -> float:
        return self.least or self.height * _LEAST_SCALE


def stack(parts: Sequence[Piece], room: Size) -> ft.Control:
    kept = list(parts)

    def slack() -> float:
        return room.height + _GAP - sum(part.shortest + _GAP for part in kept)

    while slack() < 0 and any(part.spare for part in kept):
        kept.remove(max(kept, key=lambda part: part.spare))
    scale = min(max(1, room.width / _USUAL_WIDTH), _MOST_SCALE)
    wanted = [max(part.height * scale - part.shortest, 0) for part in kept]
    granted = min(max(slack(), 0) / (sum(wanted) or 1), 1)
    column = ft.Column(
        [
            part.draw(Size(room.width, part.shortest + more * granted))
            for part, more in zip(kept, wanted, strict=True)
        ],
        width=room.width,
        height=room.height,
        spacing=_GAP,
        alignment=ft.MainAxisAlignment.CENTER,
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
    )
    return ft.Semantics(content=column, container=True)


def writing(
    pen: Pen, words: Words, size: float, width: float, colour: str, *, bold: bool = False
) -> Piece:
    """It takes more lines, and smaller letters, the longer it is."""
    said, width = pen.say(words), width - 2 * _GAP
    lengths = ems(said) * size / width
    lines = 1 if lengths < 1.25 else min(4, round(lengths * 0.75 + 1))
    height = size * LEADING * (1 + 0.7 * (lines - 1))
    needed = lines_needed(said, width, bold=bold)

    def draw(room: Size) -> ft.Control:
        largest, most = size * room.height / height, max(lines + 1, needed)
        box = (width, room.height - _TAILS)
        shown = fitted(pen, words, largest, box, colour, bold=bold, lines=most)
        return ft.Container(shown, width=width, height=room.height, alignment=ft.Alignment.CENTER)

    return Piece(height, draw, least=max(needed * LINE + _TAILS, size * 0.8))


def spare(part: Piece, rank: int) -> Piece:
    return part._replace(spare=rank)


def _for_the_far_end(pen: Pen, pot: Words, room: Size) -> ft.Control:
    turned = ft.RotatedBox(content=figure(pen, pot, room.height, room, CHALK), quarter_turns=2)
    return ft.Semantics(content=turned, exclude_semantics=True)


def _large_cards(pen: Pen, cards: tuple[Pictured, ...], room: Size) -> ft.Control:
    height = min(room.height * 0.92, (room.width * 0.86 / len(cards) - _GAP) / CARD_SHAPE)
    return ft.Row([card(pen, each, height, large=True) for each in cards], spacing=_GAP, tight=True)


def _small_cards(pen: Pen, cards: tuple[Pictured, ...], height: float, width: float) -> Piece:
    """Their captions are left out unless all of them fit."""
    share = min(width / len(cards) - _GAP, _WIDEST_CAPTION)
    captions = [each.caption for each in cards if each.caption is not None]
    if not captions or not all(fits_a_line(pen, each, share, bold=True) for each in captions):
        cards, captions = tuple(each._replace(caption=None) for each in cards), []
    under = CAPTION if captions else 0

    def draw(room: Size) -> ft.Control:
        return card_row(pen, cards, room.height - under, room.width, colour=theme.IVORY)

    return Piece(height + under, draw, least=height * _LEAST_SCALE + under)


def _meter(meter: Meter, room: Size) -> ft.Control:
    return bar(meter, Size(min(room.width * 0.6, 200), room.height), theme.GOLD, SHADOW)


def _rank(pen: Pen, board: Board, room: Size) -> Piece:
    """A large card has its index at both ends already."""
    height = min(220, room.height * 0.7, room.width * 0.86 / len(board.cards) / CARD_SHAPE)
    return Piece(height, partial(_large_cards, pen, board.cards), least=min(height, 48))


def _pot_parts(pen: Pen, board: Board, room: Size, *, mirrored: bool) -> list[Piece]:
    parts = []
    if mirrored and board.pot:
        parts.append(Piece(30, partial(_for_the_far_end, pen, board.value), spare=3, least=24))
    if board.pot:
        parts.append(Piece(62, lambda size: chip_pile(board.pot, size.height), spare=6, least=48))
    label = writing(pen, board.label, 14, room.width, CHALK)
    parts.append(spare(label, 5) if board.pot or board.notices else label)
    parts.append(Piece(56, lambda size: figure(pen, board.value, size.height, size, theme.IVORY)))
    if board.meter:
        parts.append(Piece(6, partial(_meter, board.meter), spare=4, least=6))
    return parts


def _reminder_parts(pen: Pen, board: Board, room: Size) -> list[Piece]:
    """With real chips, the middle shows a reminder of the game's rules and no pot."""
    few = len(board.cards) <= 5
    half = (len(board.cards) + 1) // 2
    rows = [board.cards] if few else [board.cards[:half], board.cards[half:]]
    return [
        writing(pen, board.label, 20, room.width, theme.IVORY, bold=True),
        *(_small_cards(pen, row, 72 if few else 52, room.width) for row in rows if row),
    ]


def draw_move(pen: Pen, move: Prompt[Action], room: Size) -> ft.Control:
    """While the table is asked who made it: the move, or its card and that card's rule."""
    if move.card:
        parts = [Piece(130, partial(_large_cards, pen, (Pictured(move.card),)))]
    else:
        parts = [writing(pen, move.label, 40, room.width, theme.GOLD, bold=True)]
    if move.detail is not None:
        parts.append(spare(writing(pen, move.detail, 18, room.width, theme.IVORY), 1))
    return stack(parts, room)


def _headline(pen: Pen, board: Board, width: float) -> Piece:
    size = 16 if ems(pen.say(board.headline)) > _LONG_HEADLINE else 20
    return spare(writing(pen, board.headline, size, width, theme.IVORY, bold=True), 1)


def _notes(pen: Pen, board: Board, width: float) -> list[Piece]:
    return [spare(writing(pen, board.note, 14, width, CHALK), 2)] if pen.say(board.note) else []


def _notices(pen: Pen, board: Board, width: float) -> list[Piece]:
    return [spare(writing(pen, each, 15, width, theme.GOLD), 1) for each in board.notices]


def draw_middle(pen: Pen, board: Board, room: Size, *, mirrored: bool) -> ft.Control:
    """If it is `mirrored`, a pot is written for the far end too."""
    headline, notes = _headline(pen, board, room.width), _notes(pen, board, room.width)
    if board.cards_are_value:
        parts = [*([_rank(pen, board, room)] if board.cards else []), headline, *notes]
    elif not pen.say(board.value):
        parts = [*_reminder_parts(pen, board, room), *notes] if board.cards else [headline, *notes]
    else:
        cards = [spare(_small_cards(pen, board.cards, 44, room.width), 4)] if board.cards else []
        parts = [*_pot_parts(pen, board, room, mirrored=mirrored), *notes, *cards, headline]
    return stack([*parts, *_notices(pen, board, room.width)], room)


def draw_prize(pen: Pen, board: Board, room: Size) -> ft.Control:
    """Above a race, where the middle is a low strip."""
    pot = side_by_side(board.label, board.value, between=" ")
    parts = [
        writing(pen, pot, 30, room.width, theme.IVORY, bold=True),
        *_notes(pen, board, room.width),
        *([spare(_headline(pen, board, room.width), 3)] if pen.say(board.headline) else []),
        *_notices(pen, board, room.width),
    ]
    return stack(parts, room)
