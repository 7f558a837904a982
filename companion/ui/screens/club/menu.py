"""The frame of every screen of a club: undo, the QR code and the menu, always in one place."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import flet as ft

from companion.club.entries import ClubEntry
from companion.club.state import Club
from companion.log.undo import Undo, undo_prompt
from companion.money import bill_prompt, ledger_prompts
from companion.service.payment_commands import paid_twice
from companion.ui.screen import Sheet
from companion.ui.screens.club.history import redo_buttons
from companion.ui.screens.club.visit import Visit, hold
from companion.ui.screens.home import retention_notice
from companion.ui.widgets.boxes import ask_text
from companion.ui.widgets.buttons import Button, asking_buttons, icon_button, quiet, undo_button
from companion.ui.widgets.text import heading
from companion.ui.widgets.tiles import icon_grid
from engines.actions import Action
from engines.fields import Questions, doubt
from engines.players import KITTY
from engines.prompts import Prompt
from engines.words import Message, Plural, Words


def _place(visit: Visit, label: Words, screen: str) -> Button:
    return Button(label, partial(visit.show, screen), shade="pad")


def _entry(visit: Visit, make: Callable[[Club], Prompt[Action] | None]) -> list[Button]:
    def prompt() -> Prompt[Action] | None:
        return make(visit.club) if len(visit.club.members) > 1 else None

    return asking_buttons(visit.ui.move, prompt, visit.enter, "pad")


def _bill(visit: Visit, club: Club) -> Prompt[Action]:
    """At first it is shared by everyone who was at the latest evening."""
    return bill_prompt.bill(club.members, visit.running.evening.members, club.balances[KITTY])


async def _rename(visit: Visit, name: str) -> None:
    await visit.ui.venue.registry.clubs.rename(visit.running, visit.key, name)
    hold(visit.ui.device, visit.running, visit.key)
    visit.ui.sheets.close()


async def _delete(visit: Visit) -> None:
    ui, nights = visit.ui, list(visit.club.nights)
    await ui.venue.registry.clubs.delete(visit.running, visit.key)
    if ui.hosted.active and ui.hosted.code in nights:
        ui.hosted.leave()
    for code in nights:
        ui.device.let_go(code)
    ui.device.let_go_club(visit.running.code)
    ui.go("/", replace=True)


def _ask_delete(visit: Visit) -> None:
    question = Plural(
        "Delete this club and its {count} night?",
        "Delete this club and its {count} nights?",
        len(visit.club.nights),
    )
    visit.export.ask_delete(question, partial(_delete, visit))


def _menu(visit: Visit) -> Sheet:
    ui, icons = visit.ui, ft.Icons
    payment = partial(ledger_prompts.payment, caution=partial(paid_twice, visit.accounts))
    money = [
        *((icons.LOCAL_PIZZA, each) for each in _entry(visit, partial(_bill, visit))),
        (icons.HISTORY, _place(visit, Message("History"), "history")),
        *((icons.PAYMENTS, each) for each in _entry(visit, payment)),
        *((icons.HANDSHAKE, each) for each in _entry(visit, ledger_prompts.side_bet)),
        *((icons.SAVINGS, each) for each in _entry(visit, ledger_prompts.kitty_share)),
        (icons.CHAT, Button(Message("Share the summary"), visit.export.ask_summary, shade="pad")),
        *((icons.REDO, each) for each in redo_buttons(visit)),
    ]
    name = Message("The club's name")
    rename = partial(
        ask_text, ui.pen, name, name, partial(_rename, visit), value=visit.running.name
    )
    spreadsheet = partial(ui.go, f"/spreadsheet/{visit.running.code}")
    club = [
        (icons.LEADERBOARD, _place(visit, Message("The season"), "season")),
        (icons.PEOPLE, _place(visit, Message("Members"), "members")),
        (icons.CALENDAR_MONTH, _place(visit, Message("Nights"), "nights")),
        (icons.EDIT, quiet(Message("Rename"), rename)),
        (icons.DOWNLOAD, quiet(Message("Export"), visit.export.ask)),
        (icons.TABLE_CHART, quiet(Message("Import a spreadsheet"), spreadsheet)),
        (icons.DELETE, quiet(Message("Delete club"), partial(_ask_delete, visit))),
    ]
    body = [heading(ui.pen, Message("Money")), icon_grid(ui.pen, money)]
    body += [heading(ui.pen, Message("This club")), icon_grid(ui.pen, club)]
    return Sheet(Message("Menu"), [*body, *retention_notice.expiry_note(ui)])


def _ask_undo(last: ClubEntry) -> Questions[Action]:
    reason = Message(
        "Undo does not reach nights or settings. It would take back this: {event}", event=last.title
    )
    yield from doubt(reason, Message("Undo an earlier entry?"), Message("Take it back"))
    return Undo()


async def _undo(visit: Visit, last: ClubEntry) -> None:
    """It asks first unless that entry is known to be the latest thing that was done."""
    prompt = undo_prompt(last.title)
    if last.entry <= visit.running.overtaken_at:
        prompt = replace(prompt, questions=partial(_ask_undo, last))
    await visit.ui.move.begin(
        prompt, lambda: [prompt] if visit.club.log.last is last else [], visit.enter
    )


def tools(visit: Visit) -> list[ft.Control]:
    ui, last = visit.ui, visit.club.log.last
    what, entry = (last.title, last.entry) if last else (None, 0)
    undo = partial(_undo, visit, last) if last else None
    found = [undo_button(ui.pen, what, undo, entry)]
    if ui.venue.reach or ui.venue.live_server:
        show_code = None if ui.place.route == f"{visit.home}/qr" else partial(visit.show, "qr")
        found.append(
            icon_button(ui.pen, ft.Icons.QR_CODE_2, Message("Show the QR code"), show_code)
        )
    open_menu = partial(ui.sheets.open, partial(_menu, visit))
    return [*found, icon_button(ui.pen, ft.Icons.MORE_VERT, Message("Menu"), open_menu)]
