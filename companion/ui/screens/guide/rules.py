"""A game's crib, and after it the full rules."""

from functools import partial

import flet as ft

from companion.language.rules import Block, page
from companion.table import our_rules
from companion.ui import last_night, theme
from companion.ui.pen import Pen
from companion.ui.screen import Elsewhere, Screen
from companion.ui.screens.guide.crib import crib_rows
from companion.ui.screens.guide.games import base_route, game_row, games_in_order, options_here
from companion.ui.session import Session
from companion.ui.setups.amounts import small_change
from companion.ui.widgets.buttons import Button, asking_buttons, button_grid
from companion.ui.widgets.frame import listing_page
from companion.ui.widgets.text import heading, text
from engines.actions import Action
from engines.board import Crib
from engines.game import AnyGame, Billing
from engines.registry import GAMES
from engines.words import Message, Verbatim

_EVERY = "every"
_EVERY_TITLE = Message("Every game")
_BOLD = ft.TextStyle(font_family="Bold", weight=ft.FontWeight.BOLD)


def contents(ui: Session) -> Screen:
    return Screen(Message("Rules"), listing_page(ui.pen, _links(ui)), back=base_route(ui) or "/")


def _renamed(ui: Session, game: AnyGame) -> Billing | None:
    here = options_here(ui, game)
    return None if here is None else game.guide.renamed(here)


def _billing(ui: Session, game: AnyGame) -> Billing:
    return _renamed(ui, game) or Billing(game.title, game.guide.blurb)


def _links(ui: Session, but: str = "") -> list[ft.Control]:
    pages = [(game.name, *_billing(ui, game), game.guide.emblem) for game in games_in_order(ui)]
    pages.append((_EVERY, _EVERY_TITLE, Message("Seats, pots and misdeals"), ()))
    links = []
    for name, title, blurb, emblem in pages:
        if name != but:
            go = partial(ui.go, f"{base_route(ui)}/rules/{name}")
            links.append(game_row(ui.pen, emblem, Button(title, go, blurb)))
    return links


def arrive(_ui: Session, name: str) -> str:
    return name


def screen(ui: Session, name: str) -> Screen | Elsewhere:
    base = base_route(ui)
    if name != _EVERY and name not in GAMES:
        return Elsewhere(f"{base}/rules")
    renamed = name in GAMES and _renamed(ui, GAMES[name]) is not None
    blocks = page(name, ui.device.language, renamed=renamed)
    texts = ["".join(words for block in blocks for words, _ in block.spans)]
    full = ui.pen.reuse(
        ("rules", name, renamed),
        lambda: ft.Column([_block(ui.pen, each) for each in blocks], spacing=10),
    )
    rest = [full, heading(ui.pen, Message("More rules")), *_links(ui, but=name)]
    if name == _EVERY:
        return Screen(_EVERY_TITLE, listing_page(ui.pen, rest), back=f"{base}/rules", texts=texts)
    game = GAMES[name]
    here = options_here(ui, game)
    crib = game.guide.crib(game.options.usual(small_change(ui.pen.money)) if here is None else here)
    terms = Message("at this table: {terms}", terms=crib.terms)
    if here is None:
        terms = Message("for example: {terms}", terms=crib.terms)
    top = [crib_rows(ui.pen, crib)] if here is None else _with_our_rules(ui, name, crib)
    body = listing_page(
        ui.pen, [*top, ft.Divider(height=24, color=theme.LINE), _title(ui.pen), *rest]
    )
    back = f"{base}/rules" if here is None else base
    return Screen(_billing(ui, game).title, body, terms, back=back, texts=texts)


async def _change_our_rules(ui: Session, change: Action) -> None:
    await ui.enter(change)
    last_night.remember_table(ui.device, ui.hosted)
    ui.place.toast(our_rules.CHANGED)


def _with_our_rules(ui: Session, game: str, crib: Crib) -> list[ft.Control]:
    """The button that changes the table's own lines is beside them, or else out of the way."""
    ours = our_rules.leading(crib._replace(parts=()), ui.hosted.night.our_rules.get(game, ""))
    change = asking_buttons(
        ui.move, lambda: our_rules.prompt(ui.hosted.night), partial(_change_our_rules, ui)
    )
    published, button = crib_rows(ui.pen, crib), button_grid(ui.pen, change, 1, height=48)
    return [crib_rows(ui.pen, ours), button, published] if ours.parts else [published, button]


def _title(pen: Pen) -> ft.Control:
    title = text(pen, Message("The full rules"), 22, bold=True)
    return ft.Semantics(content=title, header=True, container=True)


def _block(pen: Pen, block: Block) -> ft.Control:
    if block.kind == "heading":
        title = text(pen, Verbatim("".join(words for words, _ in block.spans)), 18, bold=True)
        title.margin = ft.Margin.only(top=8)
        return ft.Semantics(content=title, header=True, container=True)
    spans = [ft.TextSpan(words, _BOLD if bold else None) for words, bold in block.spans]
    words = ft.Text(spans=spans, size=16, style=ft.TextStyle(height=1.4))
    numbered = block.spans[0][0][:1].isdigit()
    if block.kind == "item" and not numbered:
        words.expand = True
        dot = ft.Container(
            width=5,
            height=5,
            bgcolor=theme.SOFT,
            shape=ft.BoxShape.CIRCLE,
            margin=ft.Margin(4, 9 * pen.look.text_scale, 0, 0),
        )
        return ft.Row([dot, words], vertical_alignment=ft.CrossAxisAlignment.START)
    if block.kind == "ruling":
        words.size = 15
        label = text(pen, Message("Tableside's ruling"), 12, theme.SOFT, bold=True)
        return ft.Container(
            ft.Column([label, words], spacing=2, tight=True),
            width=pen.look.column,
            bgcolor=theme.CARD,
            border=ft.Border.only(left=ft.BorderSide(3, theme.GOLD)),
            padding=10,
        )
    return words
