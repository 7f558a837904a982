"""What is on every screen of a table, always in the same place: undo, the QR code and the menu."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion.club.entries import ClubEntry
from companion.log.undo import Redo
from companion.service.clubs.membership import Membership
from companion.table import offers
from companion.table.actions import AmendChips, End
from companion.ui import last_night
from companion.ui.screen import Sheet
from companion.ui.screens.home import preferences, retention_notice
from companion.ui.screens.money import export, settle_options
from companion.ui.screens.play import display_settings
from companion.ui.session import Session
from companion.ui.widgets.buttons import (
    Button,
    button_grid,
    icon_button,
    prompt_button,
    quiet,
    undo_button,
)
from companion.ui.widgets.text import heading
from companion.ui.widgets.tiles import icon_grid
from engines.actions import Action
from engines.words import Message, Typed, Words


async def _undo(ui: Session, undo: Action) -> None:
    await ui.enter(undo)
    latest = ui.hosted.table.latest
    if latest is not None and ui.place.route != ui.hosted.home:  # The table screen says so itself.
        ui.place.toast(latest)


def _place(ui: Session, label: Words, screen: str) -> Button:
    return Button(label, partial(ui.show, screen), shade="pad")


def _game_buttons(ui: Session) -> list[Button]:
    rare = offers.hand_offers(ui.hosted.night)
    buttons = [prompt_button(ui.move, each) for each in rare if each.place == "menu"]
    for prompt in ui.hosted.offers:
        if prompt.kind in (Redo, End, AmendChips):
            buttons.append(replace(prompt_button(ui.move, prompt), shade="quiet"))
    if not ui.hosted.night.money_in_play:
        buttons.append(quiet(Message("Another game"), partial(ui.show, "game")))
        buttons += settle_options.results_buttons(ui)
    return buttons


async def _delete(ui: Session) -> None:
    await ui.venue.registry.delete(ui.hosted.running, ui.hosted.key)
    ui.device.let_go(ui.hosted.code)
    ui.hosted.leave()
    ui.go("/", replace=True)


def _settings(ui: Session) -> Sheet:
    looks = [preferences.language_button(ui), preferences.theme_button(ui)]
    exporting = quiet(Message("Export"), export.of_table(ui).ask)
    question = Message("Delete this table?")
    ask = partial(export.of_table(ui).ask_delete, question, partial(_delete, ui))
    deleting = Button(Message("Delete table"), ask, shade="danger")
    body = [
        button_grid(ui.pen, [*display_settings.toggles(ui.device), *looks]),
        heading(ui.pen, Message("This table")),
        button_grid(ui.pen, [exporting, deleting]),
    ]
    return Sheet(Message("Settings"), body, back=ui.sheets.close)


def _table_buttons(ui: Session) -> list[tuple[ft.IconData, Button]]:
    playing, club = ui.hosted.night.playing, ui.hosted.running.club
    rules = f"rules/{playing.game.name}" if playing else "rules"
    buttons = [(ft.Icons.PEOPLE, _place(ui, Message("Players"), "players"))]
    if ui.venue.reach:
        buttons.append((ft.Icons.SMARTPHONE, _place(ui, Message("Phones"), "phones")))
    buttons += [
        (ft.Icons.MENU_BOOK, _place(ui, Message("Rules"), rules)),
        (ft.Icons.BALANCE, _place(ui, Message("Judge a showdown"), "judge")),
    ]
    if club and ui.club_route:
        visit = partial(ui.go, ui.club_route)
        buttons.append((ft.Icons.GROUPS, quiet(Typed(club.name), visit)))
    elif not club and not ui.device.recall(last_night.sample(ui.hosted.code)):
        keep = quiet(Message("Keep as a club"), partial(ui.show, "keep"))
        buttons.append((ft.Icons.GROUP_ADD, keep))
    settings = partial(ui.sheets.open, partial(_settings, ui), over=True)
    return [
        *buttons,
        (ft.Icons.TUNE, quiet(Message("Settings"), settings)),
        (ft.Icons.HOME, quiet(Message("Home"), partial(ui.go, "/"))),
    ]


def _menu(ui: Session) -> Sheet:
    """What changes with the hand is at the top, so the rest stays put above the bottom edge."""
    game = _game_buttons(ui)
    accounts = [
        (ft.Icons.PAYMENTS, _place(ui, Message("Settle up"), "settle")),
        (ft.Icons.LOCAL_PIZZA, replace(settle_options.bill_button(ui, "settle"), shade="pad")),
        (ft.Icons.HISTORY, _place(ui, Message("History"), "history")),
        (ft.Icons.FLAG, _place(ui, Message("Finish the night"), "finish")),
    ]
    body = [button_grid(ui.pen, game)] if game else []
    body += [heading(ui.pen, Message("Money")), icon_grid(ui.pen, accounts)]
    body += [heading(ui.pen, Message("This table")), icon_grid(ui.pen, _table_buttons(ui))]
    body += retention_notice.expiry_note(ui, ui.hosted.running)
    return Sheet(Message("Menu"), body)


async def _undo_in_club(ui: Session, accounts: Membership, step: ClubEntry) -> None:
    await accounts.undo(ui.hosted.key, step)
    ui.place.toast(accounts.state.at_table(Message("Taken back: {event}", event=step.title)))


def _undo_tool(ui: Session) -> ft.Control:
    night, accounts = ui.hosted.night, ui.hosted.running.club
    # A payment made on a club's night is in the club's log.
    if isinstance(accounts, Membership) and accounts.undoable:
        step = accounts.undoable
        what, undo = accounts.state.at_table(step.title), partial(_undo_in_club, ui, accounts, step)
        return undo_button(ui.pen, what, undo, ("club", step.entry))
    prompt = offers.undo(ui.hosted.table)
    tap = partial(ui.move.begin, prompt, then=partial(_undo, ui)) if prompt else None
    return undo_button(ui.pen, prompt.detail if prompt else None, tap, night.entry)


def tools(ui: Session) -> list[ft.Control]:
    show_code = None if ui.place.route == f"{ui.hosted.home}/follow" else partial(ui.show, "follow")
    open_menu = partial(ui.sheets.open, partial(_menu, ui))
    return [
        _undo_tool(ui),
        icon_button(ui.pen, ft.Icons.QR_CODE_2, Message("Show the QR code"), show_code),
        icon_button(ui.pen, ft.Icons.MORE_VERT, Message("Menu"), open_menu),
    ]
