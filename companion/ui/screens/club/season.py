"""The standings in full, of a season, a year or all time: the chart, and each game."""

from dataclasses import dataclass
from functools import partial

import flet as ft

from companion.club import prompts
from companion.club.standings import Period
from companion.ui.pen import Pen
from companion.ui.screen import Screen
from companion.ui.screens.club import rows
from companion.ui.screens.club.visit import Visit
from companion.ui.screens.money.chart import winnings_chart
from companion.ui.screens.money.rows import Paging
from companion.ui.session import Session
from companion.ui.widgets.buttons import Button, asking_buttons, button_grid, quiet, toggle
from companion.ui.widgets.frame import ask_buttons, listing_page
from companion.ui.widgets.text import note
from engines.actions import Action
from engines.words import Message

ANY_PERIOD = Message("Season, year or all time")


@dataclass
class Season:
    visit: Visit
    period: str = ""  # Its name among the club's periods. Empty follows the latest season.
    game: str | None = None

    def choose_game(self, game: str | None) -> None:
        self.game, self.visit.paging = game, Paging()

    def choose(self, period: str) -> None:
        self.period = period
        self.choose_game(None)
        self.visit.ui.sheets.close()

    async def start_another(self, new_season: Action) -> None:
        await self.visit.enter(new_season)
        self.choose("")


def _game_toggles(pen: Pen, state: Season, season: Period) -> list[ft.Control]:
    if len(season.games) < 2:
        return []
    labels = [(None, Message("All games")), *season.games.items()]
    toggles = [
        toggle(label, partial(state.choose_game, game), on=game == state.game)
        for game, label in labels
    ]
    return [button_grid(pen, toggles, 3, height=48)]


def _periods(state: Season) -> list[Button]:
    every = state.visit.running.periods.items()
    return [quiet(each.title, partial(state.choose, name), each.dates) for name, each in every]


def _footer(pen: Pen, state: Season) -> list[Button]:
    count = len(state.visit.club.log.seasons)
    name = pen.say(Message("Season {number}", number=count + 1))
    move = state.visit.ui.move
    buttons = asking_buttons(move, partial(prompts.new_season, name), state.start_another)
    ask = partial(ask_buttons, pen, ANY_PERIOD, partial(_periods, state))
    return [quiet(ANY_PERIOD, ask), *buttons]


def screen(ui: Session, state: Season) -> Screen:
    visit = state.visit
    season = visit.period(state.period)
    listed = season.standings_at(state.game) if state.game else season.standings
    body: list[ft.Control] = [note(ui.pen, season.dates), *_game_toggles(ui.pen, state, season)]
    if listed:
        running = {each.member: each.running for each in listed}
        body.append(ui.pen.reuse(tuple(running.items()), partial(winnings_chart, ui.pen, running)))
        body += rows.standing_rows(visit, listed, state.period)
    body.append(
        note(ui.pen, Message("Standings count cards and side bets, not bills or payments."))
    )
    return visit.screen(season.title, listing_page(ui.pen, body, *_footer(ui.pen, state)))
