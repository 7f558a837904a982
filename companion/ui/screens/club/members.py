"""A club's members, and changing one: their name, how they get paid, or who they really are."""

from functools import partial

import flet as ft

from companion.club import prompts
from companion.log.names import name_key
from companion.ui.screen import Screen, Sheet
from companion.ui.screens.club.visit import Visit
from companion.ui.screens.money.couples import settles_with
from companion.ui.screens.money.payment_details import details_buttons
from companion.ui.screens.money.rows import player_row
from companion.ui.session import Session
from companion.ui.widgets.buttons import Button, asking_buttons, button_grid, quiet
from companion.ui.widgets.frame import listing_page
from companion.ui.widgets.text import heading, note
from engines.players import Player
from engines.words import Cash, Message, Typed, Words, listing, side_by_side


def change_buttons(visit: Visit, member: Player) -> list[Button]:
    move = visit.ui.move
    return [
        *asking_buttons(move, lambda: prompts.rename(visit.club, member), visit.enter),
        *asking_buttons(move, lambda: prompts.merge(visit.club, member), visit.enter),
        *details_buttons(visit.ui, visit.accounts, visit.key, member),
    ]


def _sheet(visit: Visit, member: Player) -> Sheet | None:
    if member not in visit.club.members:
        return None
    ui, books = visit.ui, visit.accounts.books
    why = quiet(Message("Why?"), partial(visit.show, f"why/{member.number}"))
    couple = settles_with(ui, visit.accounts, visit.key, member, visit.club.members)
    buttons = [*change_buttons(visit, member), couple, why, *visit.export.reminder_buttons(member)]
    return Sheet(books.standing(member), [button_grid(ui.pen, buttons)])


def _other_names(visit: Visit, member: Player) -> Words | None:
    """A rename at a table leaves the club's name alone, so the host may want to follow it."""
    names = {
        name_key(night.summary.names[who]): night.summary.names[who]
        for night in visit.club.by_date
        for who, each in night.members.items()
        if each is member
    }
    names.pop(name_key(visit.club.names[member]), None)
    if not names:
        return None
    return Message("also played as {names}", names=listing(map(Typed, [*names.values()][-2:])))


def screen(ui: Session, visit: Visit) -> Screen:
    club = visit.club
    by_name = sorted(club.members, key=lambda member: name_key(club.names[member]))
    shown, turner = visit.paging.page(ui.pen, by_name)
    rows: list[ft.Control] = []
    for member in shown:
        balance, under = club.balances[member], _other_names(visit, member)
        if payer := club.ledger.plan.together.get(member):
            under = side_by_side(Message("settles with {payer}", payer=payer), under)
        name = side_by_side(member, Cash(balance, signed=True), between=" ")
        opener = Button(name, partial(ui.sheets.open, partial(_sheet, visit, member)), under)
        rows.append(player_row(ui.pen, member, balance, under, opener))
    hint = Message("Whoever sits down becomes a member. Tap a name to rename or merge.")
    body = [
        heading(ui.pen, Message("Balances")),
        ft.Column(rows, spacing=0),
        *turner,
        note(ui.pen, hint),
    ]
    return visit.screen(Message("Members"), listing_page(ui.pen, body))
