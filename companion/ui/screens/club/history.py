"""A club's own log, the latest first. Any line of money can be opened and corrected."""

import flet as ft

from companion.club.entries import ClubEntry
from companion.log.undo import redo_prompt
from companion.money.corrections import corrections
from companion.ui.screen import Screen
from companion.ui.screens.club.visit import Visit
from companion.ui.screens.money.lines import LineSource, event_row, line_row
from companion.ui.session import Session
from companion.ui.widgets.buttons import Button, asking_buttons
from companion.ui.widgets.frame import listing_page
from companion.ui.widgets.text import note
from engines.words import Message


def club_lines(visit: Visit) -> LineSource:
    return LineSource(
        lambda: visit.club.ledger,
        lambda entry: corrections(visit.club, entry),
        visit.enter,
        visit.running.entered_by,
    )


def redo_buttons(visit: Visit) -> list[Button]:
    undone = visit.club.log.undone
    redo = redo_prompt(undone.state.title) if undone else None
    return asking_buttons(visit.ui.move, lambda: redo, visit.enter)


def _row(ui: Session, source: LineSource, step: ClubEntry) -> ft.Control:
    if line := source.ledger().line(step.entry):
        return line_row(ui, source, line)
    return event_row(ui.pen, step.title, source.entered(step.entry, step.at))


def screen(ui: Session, visit: Visit) -> Screen:
    source = club_lines(visit)
    steps, turner = visit.paging.page(ui.pen, reversed(visit.club.log.entries))
    hint = Message("Tap a payment or a bill to correct it. Each night has its own history.")
    rows = [note(ui.pen, hint if steps else Message("Nothing has happened yet."))]
    footer = redo_buttons(visit)
    page = listing_page(
        ui.pen, [*rows, *(_row(ui, source, step) for step in steps), *turner], *footer
    )
    return visit.screen(Message("History"), visit.paging.from_the_top(page))
