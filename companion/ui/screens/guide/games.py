"""What the guide's screens share: their routes, and a row that names a game."""

from collections.abc import Sequence

import flet as ft

from companion.ui import theme
from companion.ui.pen import Pen
from companion.ui.session import Session
from companion.ui.widgets.buttons import Button, tappable
from companion.ui.widgets.cards import card_row
from companion.ui.widgets.text import note, text
from engines.board import Pictured
from engines.game import AnyGame
from engines.registry import GAMES

_EMBLEM = 92


def base_route(ui: Session) -> str:
    return ui.hosted.home if ui.at_table else ""


def options_here(ui: Session, game: AnyGame) -> object | None:
    """This table's options, if it is playing this game."""
    chosen = ui.hosted.night.chosen_game if ui.at_table else None
    return chosen.options if chosen and chosen.game is game else None


def games_in_order(ui: Session) -> list[AnyGame]:
    """The one that is being played comes first."""
    return sorted(GAMES.values(), key=lambda game: options_here(ui, game) is None)


def game_row(pen: Pen, emblem: Sequence[str], it: Button) -> ft.Control:
    cards = card_row(pen, [Pictured(card) for card in emblem], 44, _EMBLEM)
    words: list[ft.Control] = [text(pen, it.label, 17, bold=True)]
    if it.detail is not None:
        words.append(note(pen, it.detail))
    parts: list[ft.Control] = [
        ft.Column(words, spacing=0, tight=True, expand=True),
        ft.Container(cards, width=_EMBLEM, height=44, alignment=ft.Alignment.CENTER_RIGHT),
    ]
    return tappable(
        pen, ft.Container(ft.Row(parts), bgcolor=theme.CARD, border_radius=16, padding=12), it
    )
