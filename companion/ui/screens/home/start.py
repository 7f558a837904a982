"""Home: carry on with a table or a club, or start a night."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import flet as ft

from companion.service import owner_keys
from companion.spreadsheets.people import IMPORTED
from companion.ui.screen import Screen
from companion.ui.screens.home import (
    carried_table,
    preferences,
    retention_notice,
    saved_tables,
    table_files,
)
from companion.ui.screens.home.saved_tables import HeldTable, Shelf
from companion.ui.session import Session
from companion.ui.widgets.buttons import Button, button_row, quiet
from companion.ui.widgets.frame import listing_page, warning
from companion.ui.widgets.text import heading, note, text
from companion.ui.widgets.tiles import game_tiles, icon_grid
from engines.words import Message, Verbatim

_RECENT = 2


@dataclass
class Home:
    shelf: Shelf
    recent: Sequence[HeldTable]


async def arrive(ui: Session) -> Home:
    held = await saved_tables.read(ui)
    # A night from a spreadsheet is nothing to carry on with.
    played = [each for each in held.tables if f'"id":"{IMPORTED}' not in each.head]
    return Home(held, await saved_tables.described(ui, held, played[:_RECENT]))


async def _refresh(ui: Session, home: Home) -> None:
    fresh = await arrive(ui)
    home.shelf, home.recent = fresh.shelf, fresh.recent


async def _revoke_other_owners(ui: Session) -> None:
    await owner_keys.revoke_others(ui.venue.registry, ui.device.owner_key)
    ui.place.toast(Message("No other device can list these tables now."))


def _carrying_on(ui: Session, home: Home) -> list[ft.Control]:
    if not home.recent and not home.shelf.clubs:
        pitch = Message("You play with real cards. This phone keeps score, and says who pays whom.")
        return [ft.Container(text(ui.pen, pitch, 18), padding=ft.Padding.symmetric(vertical=10))]
    rows = [heading(ui.pen, Message("Carry on"))]
    rows += [saved_tables.table_row(ui, table) for table in home.recent]
    rows += [saved_tables.club_row(ui, club) for club in home.shelf.clubs]
    if ui.venue.forgets:
        headline = Message("Safari deletes these tables after seven days without a visit.")
        way_out = Message(
            "Tap “Save everything”. Then add this page to the Home Screen, "
            "open it there, and import the file."
        )
        rows.append(warning(ui.pen, headline, way_out))
    return rows


def _others(ui: Session, home: Home) -> list[ft.Control]:
    def place(label: Message, route: str) -> Button:
        return Button(label, partial(ui.go, route), shade="pad")

    buttons = [
        (ft.Icons.BALANCE, place(Message("Judge a showdown"), "/judge")),
        (ft.Icons.MENU_BOOK, place(Message("Rules"), "/rules")),
        (ft.Icons.PLAY_ARROW, quiet(Message("Sample night"), partial(table_files.open_sample, ui))),
        (ft.Icons.FILE_OPEN, table_files.import_button(ui, partial(_refresh, ui, home))),
        (
            ft.Icons.TABLE_CHART,
            quiet(Message("Import a spreadsheet"), partial(ui.go, "/spreadsheet")),
        ),
        (ft.Icons.LINK, quiet(carried_table.PASTE, partial(carried_table.ask_for_link, ui))),
    ]
    if home.shelf.tables or home.shelf.clubs:
        buttons += [
            (ft.Icons.HISTORY, quiet(Message("Past tables"), partial(ui.go, "/past"))),
            (
                ft.Icons.SAVE_ALT,
                quiet(Message("Save everything"), partial(table_files.save_all, ui)),
            ),
        ]
    rows = [ft.Container(height=4), icon_grid(ui.pen, buttons)]
    if home.shelf.tables and ui.venue.reach is None and not ui.venue.forgets:
        rows.append(note(ui.pen, Message("Tables are kept only in this browser."), centre=True))
    if home.shelf.owns_all:
        about = Message("This device lists every table on the computer.")
        revoke = quiet(Message("Revoke other devices"), partial(_revoke_other_owners, ui))
        rows += [note(ui.pen, about, centre=True), button_row(ui.pen, [revoke], height=48)]
    return [*rows, *retention_notice.privacy_link(ui)]


def screen(ui: Session, home: Home) -> Screen:
    rows = [
        *_carrying_on(ui, home),
        heading(ui.pen, Message("Start a game")),
        game_tiles(ui.pen, lambda game: ui.go(f"/new/{game.name}")),
        *_others(ui, home),
    ]
    body = listing_page(ui.pen, rows, Button(Message("New night"), partial(ui.go, "/new")))
    return Screen(Verbatim("Tableside"), body, tools=preferences.tools(ui))
