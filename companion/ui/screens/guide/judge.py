"""Judging a showdown away from any hand: cards in, and the winner explained. Nothing is stored."""

from dataclasses import dataclass
from functools import partial

import flet as ft

from companion.table.night import Playing
from companion.ui import theme
from companion.ui.fields.aside import Aside
from companion.ui.pen import Pen
from companion.ui.screen import Screen
from companion.ui.screens.guide.games import base_route, game_row, games_in_order, options_here
from companion.ui.session import Session
from companion.ui.widgets.buttons import Button, quiet
from companion.ui.widgets.cards import fan, fan_size
from companion.ui.widgets.frame import listing_page, panel, warning
from companion.ui.widgets.text import note, text
from engines.board import Verdict
from engines.game import AnyGame
from engines.prompts import Draft, Prompt
from engines.words import Message, Told, Words

_FELT = ("#1f7a55", "#12472f")
_TALLEST_CARD = 110


@dataclass
class Judging:
    cards: Aside[Verdict] | None = None
    verdict: Verdict | None = None

    def begin(self, ui: Session, prompt: Prompt[Verdict]) -> None:
        """A sheet that was closed half way opens as it was left."""
        if self.cards is None or self.cards.draft.prompt != prompt:
            self.cards = Aside(ui.pen, Draft(prompt), self.decide)
        self.cards.open()

    def decide(self, verdict: Verdict) -> None:
        self.verdict = verdict

    def start_over(self) -> None:
        self.cards = self.verdict = None


def _judges(ui: Session) -> list[tuple[AnyGame, Prompt[Verdict]]]:
    """Each way of judging once, with this table's options where it has any."""
    found: dict[str, tuple[AnyGame, Prompt[Verdict]]] = {}
    for game in games_in_order(ui):
        for prompt in game.guide.judges(options_here(ui, game)):
            found.setdefault(prompt.name, (game, prompt))
    return list(found.values())


def _unranked(playing: Playing | None) -> Words | None:
    """Why the game in play is not among those that can be judged, if it usually is."""
    if playing is None or playing.game.choice is None:
        return None
    if any(playing.game.guide.judges(playing.options)):
        return None
    game = playing.game.choice.title(playing.options)
    return Message("Tableside cannot rank the hands of {game}. Say who won.", game=game)


def arrive(ui: Session) -> Judging:
    """At a table, it goes straight to the cards of the game that is being played."""
    judging = Judging()
    here = [prompt for game, prompt in _judges(ui) if options_here(ui, game) is not None]
    if len(here) == 1:
        judging.begin(ui, here[0])
    return judging


def screen(ui: Session, judging: Judging) -> Screen:
    title, back = Message("Judge a showdown"), base_route(ui) or "/"
    if judging.verdict is None or judging.cards is None:
        rows: list[ft.Control] = [
            note(ui.pen, Message("Enter the cards, and see who wins. Nothing is saved."))
        ]
        if ui.at_table and (unranked := _unranked(ui.hosted.night.playing)):
            rows.insert(0, warning(ui.pen, unranked))
        for game, prompt in _judges(ui):
            begin = partial(judging.begin, ui, prompt)
            rows.append(
                game_row(ui.pen, game.guide.emblem, Button(prompt.label, begin, prompt.detail))
            )
        return Screen(title, listing_page(ui.pen, rows), back=back)
    verdict = judging.verdict
    body = listing_page(
        ui.pen,
        [_winner(ui.pen, verdict), *(_line(ui.pen, told) for told in verdict.story)],
        quiet(Message("Change a card"), judging.cards.open),
        Button(Message("Judge another"), judging.start_over),
    )
    return Screen(title, body, judging.cards.draft.prompt.label, back=back)


def _winner(pen: Pen, verdict: Verdict) -> ft.Control:
    parts: list[ft.Control] = [text(pen, verdict.headline, 28, theme.GOLD, bold=True, centre=True)]
    if verdict.victory:
        cards, words = verdict.victory
        fitting = (pen.look.column - 32) / fan_size(len(cards), 1)[0]
        parts.append(fan(pen, cards, min(_TALLEST_CARD, pen.look.height / 6, fitting)))
        parts.append(text(pen, words, 16, theme.IVORY, centre=True))
    felt = ft.Container(
        ft.Column(parts, spacing=10, horizontal_alignment=ft.CrossAxisAlignment.CENTER),
        gradient=ft.RadialGradient(colors=list(_FELT), radius=0.9),
        border_radius=24,
        padding=16,
    )
    return ft.Semantics(content=felt, container=True, live_region=True)


def _line(pen: Pen, told: Told) -> ft.Control:
    if told.heading is None:
        return panel(text(pen, told.body, 15))
    return panel(text(pen, told.heading, bold=True), text(pen, told.body, 15))
