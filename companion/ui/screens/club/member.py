"""One member: their season, and each night and line behind what they owe or are owed."""

from functools import partial
from typing import NamedTuple

import flet as ft

from companion.club.nights import NightLine
from companion.club.standings import Period
from companion.money.ledger import Reason
from companion.ui.pen import Pen
from companion.ui.screen import Elsewhere, Screen
from companion.ui.screens.club import history, members
from companion.ui.screens.club.visit import Visit
from companion.ui.screens.money import couples
from companion.ui.screens.money.lines import ask_line
from companion.ui.screens.money.rows import sum_line
from companion.ui.screens.money.why import numbered, reason_row
from companion.ui.session import Session
from companion.ui.widgets.frame import listing_page, panel
from companion.ui.widgets.text import heading, note
from engines.players import KITTY, Player
from engines.words import Message, side_by_side


class Member(NamedTuple):
    visit: Visit
    number: str  # From the route.
    period: str = ""  # That of the standings which led here.


def _season(pen: Pen, season: Period, member: Player) -> list[ft.Control]:
    own = season.standing_of(member)
    if own is None:
        return []
    lines = [
        sum_line(pen, side_by_side(Message("Winnings"), own.nights_played), own.winnings, bold=True)
    ]
    lines += [
        sum_line(pen, season.games[game], won) for game, won in season.by_game(member).items()
    ]
    panels = [panel(*lines)]
    if own.nights > 1 and own.best and own.worst:
        best = side_by_side(Message("Best night"), own.best.night.title, between="\n")
        worst = side_by_side(Message("Worst night"), own.worst.night.title, between="\n")
        panels.append(panel(sum_line(pen, best, own.best.won), sum_line(pen, worst, own.worst.won)))
    return [heading(pen, season.title), *panels]


def _reason(ui: Session, visit: Visit, member: Player, reason: Reason) -> ft.Control:
    line = reason.line
    if isinstance(line, NightLine):
        route = f"/{line.night.code}/why/{line.night.player_for(member).number}"
        return reason_row(ui.pen, member, reason, partial(ui.go, route), line.night.code)
    explain = partial(ask_line, ui, history.club_lines(visit), line.entry)
    return reason_row(ui.pen, member, reason, explain, line.entry)


def screen(ui: Session, state: Member) -> Screen | Elsewhere:
    visit, club = state.visit, state.visit.club
    member = club.member(numbered(state.number))
    if member not in club.names:
        return Elsewhere(visit.home)
    listed, turner = visit.paging.page(ui.pen, club.ledger.reasons(member))
    body = _season(ui.pen, visit.period(state.period), member)
    halves = couples.halves(ui.pen, visit.accounts.books, member)
    if listed or halves:
        body += [heading(ui.pen, Message("Balance")), *halves]
    if listed:
        body += [_reason(ui, visit, member, each) for each in listed]
        body += [*turner, note(ui.pen, Message("Tap a night to see its hands."))]
    footer = [] if member is KITTY else members.change_buttons(visit, member)
    page = visit.paging.from_the_top(listing_page(ui.pen, body, *footer))
    back = f"{visit.home}/season/{state.period}" if state.period else visit.home
    return Screen(member, page, couples.subtitle(visit.accounts.books, member), back)
