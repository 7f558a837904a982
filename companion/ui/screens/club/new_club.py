"""Keeping a night as a club, and bringing in the tables that this device already holds."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import flet as ft
from babel.dates import format_date

from companion.service.clubs.running_club import RunningClub
from companion.ui.screen import Elsewhere, Screen
from companion.ui.screens.club import table_choice
from companion.ui.screens.club.visit import Visit, hold, key_to
from companion.ui.screens.home import saved_tables
from companion.ui.session import Session
from companion.ui.widgets.boxes import text_box
from companion.ui.widgets.buttons import Button, button_grid, quiet
from companion.ui.widgets.frame import listing_page
from companion.ui.widgets.text import heading, note
from engines.refusal import Refusal
from engines.words import Message, Plural, Typed

_DEBTS_COME_TOO = Message("What is still to pay at a table comes with it.")


@dataclass
class Keep:
    name: str
    others: table_choice.Tables
    clubs: list[RunningClub]  # Those that this device holds, and that this night would fit.

    def type_name(self, typed: str) -> None:
        self.name = typed


async def arrive(ui: Session) -> Keep:
    summary, held = ui.hosted.running.summary, await saved_tables.read(ui)
    clubs = []
    for each in held.clubs:
        with suppress(Refusal):  # Home says when one cannot be read.
            clubs.append(await ui.venue.registry.clubs.open(each.code, ui.address))
    weekday = format_date(
        ui.device.language.local_time(summary.started), "cccc", ui.device.language.locale
    )
    return Keep(
        ui.pen.say(Message("{weekday} game", weekday=Typed(weekday.capitalize()))),
        await table_choice.find(ui, held, summary.currency, [summary.id]),
        [club for club in clubs if club.state.money.code == summary.currency],
    )


async def _fill(ui: Session, keep: Keep, club: RunningClub, key: str) -> None:
    await ui.venue.registry.clubs.bring_in(club, key, ui.hosted.running, ui.hosted.key)
    await keep.others.bring_in(ui, club, key)
    ui.go(f"/club/{club.code}", replace=True)


async def _create(ui: Session, keep: Keep) -> None:
    ui.hosted.running.check_whole()
    club, key = await ui.venue.registry.clubs.create(keep.name, ui.pen.money.code, ui.address)
    hold(ui.device, club, key)
    await _fill(ui, keep, club, key)


async def _add(ui: Session, keep: Keep, club: RunningClub) -> None:
    await _fill(ui, keep, club, await key_to(ui.device, club))


def screen(ui: Session, keep: Keep) -> Screen | Elsewhere:
    if ui.hosted.running.club:
        return Elsewhere(ui.club_route or ui.hosted.home)
    about = Message("A club keeps standings and debts from one night to the next.")
    rows: list[ft.Control] = [note(ui.pen, about)]
    adding = [
        quiet(Message("Add to {club}", club=Typed(club.name)), partial(_add, ui, keep, club))
        for club in keep.clubs
    ]
    if adding:
        rows += [button_grid(ui.pen, adding, 1), heading(ui.pen, Message("A new club"))]
    rows.append(text_box(ui.pen, Message("The club's name"), keep.name, keep.type_name))
    if keep.others.offered:
        rows += [heading(ui.pen, Message("Bring in tables")), note(ui.pen, _DEBTS_COME_TOO)]
        rows += table_choice.rows(ui, keep.others)
    create = Button(Message("Make the club"), partial(_create, ui, keep))
    return Screen(
        Message("Keep as a club"), listing_page(ui.pen, rows, create), back=ui.hosted.home
    )


@dataclass
class Bring:
    visit: Visit
    others: table_choice.Tables


async def arrive_at_club(visit: Visit) -> Bring:
    ids = {summary.id for summary in visit.club.summaries.values()}
    held = await saved_tables.read(visit.ui)
    return Bring(visit, await table_choice.find(visit.ui, held, visit.club.money.code, ids))


async def _bring(ui: Session, bring: Bring) -> None:
    await bring.others.bring_in(ui, bring.visit.running, bring.visit.key)
    ui.go(bring.visit.home, replace=True)


def bring_screen(ui: Session, bring: Bring) -> Screen:
    others, hint = bring.others, _DEBTS_COME_TOO
    if not others.offered:
        hint = Message("This device holds no other table in the club's currency.")
    label = Plural("Bring in {count} table", "Bring in {count} tables", len(others.chosen))
    footer = Button(label, partial(_bring, ui, bring) if others.chosen else None)
    page = listing_page(ui.pen, [note(ui.pen, hint), *table_choice.rows(ui, others)], footer)
    return bring.visit.screen(Message("Bring in tables"), page)
