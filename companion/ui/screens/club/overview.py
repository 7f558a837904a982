"""A club's first screen: what is still to pay, the season, and Start tonight."""

import time
from dataclasses import dataclass, replace
from functools import partial

import flet as ft

from companion.ui.pen import Pen
from companion.ui.screen import Screen
from companion.ui.screens.club import rows
from companion.ui.screens.club.visit import Visit
from companion.ui.screens.money.debts import DebtList, debt_rows
from companion.ui.session import Session
from companion.ui.widgets.buttons import Button, button_row, quiet
from companion.ui.widgets.frame import listing_page, panel
from companion.ui.widgets.text import ems, heading, note
from engines.words import Message, Typed

_SMALLEST_TITLE, _BESIDE_TITLE = 14, 4 * 48 + 16


@dataclass
class Front:
    visit: Visit
    debts: DebtList


def arrive(visit: Visit) -> Front:
    return Front(visit, DebtList(visit.export, visit.home))


def _tonight(pen: Pen, visit: Visit) -> list[ft.Control]:
    tables = [rows.night_row(visit, night) for night in visit.running.in_play]
    return [heading(pen, Message("Tonight")), *tables] if tables else []


def _payments(ui: Session, front: Front) -> list[ft.Control]:
    running = front.visit.running
    listed = debt_rows(ui, front.debts, lambda debt: running.owed_since(debt.payer))
    return [
        heading(ui.pen, Message("Still to pay")),
        *(listed or [panel(note(ui.pen, front.debts.books.nothing_due()))]),
    ]


def _season(pen: Pen, visit: Visit) -> list[ft.Control]:
    season = visit.running.season
    listed: list[ft.Control] = [note(pen, Message("No nights yet"))]
    if season.standings:
        listed = rows.standing_rows(visit, season.standings)
    more = [
        quiet(Message("By game, and chart"), partial(visit.show, "season")),
        quiet(Message("Nights"), partial(visit.show, "nights")),
    ]
    return [heading(pen, season.title), *listed, button_row(pen, more, height=48)]


def _footer(ui: Session, visit: Visit) -> list[Button]:
    start, in_play = partial(visit.show, "new"), visit.running.in_play
    if not in_play:
        return [Button(Message("Start tonight"), start)]
    code = in_play[-1].code
    carry_on = Button(Message("Carry on"), partial(ui.go, f"/{code}"), meaning=code)
    if not visit.running.evening.is_new(time.time()):  # Its game may just have been left open.
        return [replace(carry_on, shade="quiet"), Button(Message("Start tonight"), start)]
    return [quiet(Message("Another table"), start), carry_on]


def _name_fits_a_line(pen: Pen, name: str) -> bool:
    """A club's name that does not fit takes the header's second line, in place of the dates."""
    return ems(name) * _SMALLEST_TITLE * pen.look.text_scale <= pen.look.width - _BESIDE_TITLE


def screen(ui: Session, front: Front) -> Screen:
    visit, running = front.visit, front.visit.running
    body = [
        *rows.warnings(visit),
        *_tonight(ui.pen, visit),
        *_payments(ui, front),
        *_season(ui.pen, visit),
    ]
    if ui.venue.reach is None:
        kept = Message("This club is kept only in this browser. Export it to keep it safe.")
        body.append(note(ui.pen, kept))
    page = listing_page(ui.pen, body, *_footer(ui, visit))
    dates = running.season.dates if _name_fits_a_line(ui.pen, running.name) else None
    return Screen(Typed(running.name), page, dates, "/")
