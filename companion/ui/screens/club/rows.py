"""The rows that several of a club's screens draw."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.art.badges import badge_colour
from companion.club import standings
from companion.club.nights import ClubNight
from companion.club.standings import Standing
from companion.ui import theme
from companion.ui.screens.club.visit import Visit
from companion.ui.screens.money.rows import BADGE, SPACING, colour_of, figure, width_for
from companion.ui.widgets.buttons import Button, tappable
from companion.ui.widgets.cards import badge, sparkline
from companion.ui.widgets.frame import warning
from companion.ui.widgets.text import fitted
from companion.ui.widgets.tiles import link_row
from engines.words import Cash, Words, listing, side_by_side

_PLACE, _LINE, _SHORTEST_LINE = 20, 76, 36


def warnings(visit: Visit) -> list[ft.Control]:
    words = visit.running.warning
    return [] if words is None else [warning(visit.ui.pen, words)]


def standing_rows(visit: Visit, listed: Sequence[Standing], period: str = "") -> list[ft.Control]:
    """The sparklines shrink, all alike, to make room for long names and large sums."""
    ui, span = visit.ui, standings.span(listed)
    shown, turner = visit.paging.page(ui.pen, enumerate(listed, start=1))
    sums = [Cash(each.winnings, signed=True) for _, each in shown]
    wide = max((width_for(ui.pen, each, 18, ui.pen.look.column * 0.36) for each in sums), default=0)
    room = ui.pen.look.column - _PLACE - BADGE - wide - 3 * SPACING - 8
    longest = max((width_for(ui.pen, each.member, 16, room) for _, each in shown), default=0)
    line = min(_LINE, room - SPACING - max(longest, 64))
    if line >= _SHORTEST_LINE:
        room -= line + SPACING

    def row(place: int, standing: Standing) -> ft.Control:
        member, won = standing.member, Cash(standing.winnings, signed=True)
        words: list[ft.Control] = [
            fitted(ui.pen, member, 16, (room, 40), bold=True, lines=2, centre=False),
            fitted(ui.pen, standing.nights_played, 13, (room, 20), theme.SOFT, centre=False),
        ]
        number = fitted(ui.pen, place, 14, (_PLACE, 24), theme.SOFT, bold=True)
        parts: list[ft.Control] = [
            ft.Container(number, width=_PLACE, height=48, alignment=ft.Alignment.CENTER),
            badge(ui.pen, member, BADGE),
            ft.Column(words, spacing=0, tight=True, expand=True),
        ]
        if line >= _SHORTEST_LINE:
            parts.append(sparkline(standing.running, badge_colour(member.number), line, span))
        parts.append(figure(ui.pen, won, wide, colour_of(standing.winnings)))
        face = ft.Row(parts, spacing=SPACING, margin=ft.Margin.symmetric(horizontal=4, vertical=2))
        name = side_by_side(member, won, between=" ")
        why = partial(visit.show, f"why/{member.number}/{period}".rstrip("/"))
        return tappable(ui.pen, face, Button(name, why, standing.nights_played))

    return [ft.Column([row(*each) for each in shown], spacing=0), *turner]


def night_row(visit: Visit, night: ClubNight, width: float = 0) -> ft.Control:
    ui = visit.ui
    if night in visit.running.in_play:
        icon = ft.Icon(ft.Icons.PLAY_CIRCLE, color=theme.UP, size=30)
        label: Words = listing(night.seated, ",")
        about = side_by_side(night.games, night.title)
    else:
        icon = ft.Icon(ft.Icons.EVENT, color=theme.SOFT, size=28)
        label, about = night.title, side_by_side(night.best, night.games)
    go = partial(ui.go, f"/{night.code}")
    return link_row(ui.pen, icon, Button(label, go, about, meaning=night.code), width)
