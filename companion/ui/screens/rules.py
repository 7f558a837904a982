"""The rules pages. The manual links to the same files."""

from functools import cache, partial
from pathlib import Path

import flet as ft

from companion.ui import theme
from companion.ui.session import Session
from companion.ui.widgets.frame import Screen, listing_page
from companion.ui.widgets.keys import keypad, quiet
from engines.registry import GAMES

PAGES = Path(__file__).parents[1] / "rules"
_TITLES = {name: game.title for name, game in GAMES.items()} | {"every": "Every game"}
_BOLD = ft.TextStyle(font_family="Bold", weight=ft.FontWeight.BOLD)


@cache
def _page(name: str) -> str:
    return (PAGES / f"{name}.md").read_text(encoding="utf-8").partition("\n")[2]


def screen(ui: Session, name: str, base: str) -> Screen:
    """`base` is the route that these pages hang under."""
    keys = [
        quiet(
            title,
            partial(ui.go, f"{base}/rules/{other}"),
            GAMES[other].blurb if other in GAMES else "seats, pots, misdeals",
        )
        for other, title in _TITLES.items()
        if other != name
    ]
    if name not in _TITLES:
        return Screen("Rules", "", listing_page(ui, [keypad(ui, keys, 1)]), base or "/")
    styles = ft.MarkdownStyleSheet(
        p_text_style=ft.TextStyle(size=16, height=1.4, color=theme.INK),
        h2_text_style=ft.TextStyle(
            size=20, font_family="Bold", weight=ft.FontWeight.BOLD, color=theme.INK
        ),
        strong_text_style=_BOLD,
        h2_padding=ft.Padding.only(top=12),
    )
    page = ft.Markdown(_page(name), md_style_sheet=styles)
    return Screen(
        _TITLES[name],
        "how to play",
        listing_page(ui, [page, keypad(ui, keys, 1)]),
        base or "/rules",
    )
