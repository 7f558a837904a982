"""Making a player a deputy: the offer at the table, and the rows under Phones."""

from functools import partial

import flet as ft

from companion.service.tables import deputies, seat_requests
from companion.service.tables.seat_requests import Guest
from companion.ui.screen import Sheet
from companion.ui.screens.people import handover, request_strip
from companion.ui.session import Session
from companion.ui.widgets.buttons import Button, button, button_grid, button_row
from companion.ui.widgets.text import heading, note, text
from companion.ui.widgets.tiles import status_row
from engines.words import Message, Typed

_BUTTON_WIDTH = 130
_ABOUT = Message(
    "A deputy can take over the table and its money from their own phone, if this one is lost."
)


def is_offered(ui: Session) -> bool:
    """Only on the table screen, and only where a guest's phone can open this app."""
    running = ui.hosted.running
    has_room = ui.place.route == ui.hosted.home and not request_strip.is_asking(ui.hosted)
    return ui.venue.serves_app and has_room and running.once(deputies.is_offer_due)


def _appointing(ui: Session, guest: Guest, label: Message | Typed) -> Button:
    who = Typed(guest.name)

    async def appoint() -> None:
        await deputies.appoint(ui.hosted.running, ui.hosted.key, guest.id)
        ui.sheets.clear()
        ui.place.toast(Message("{who} is a deputy.", who=who))

    name = Message("Make {who} a deputy", who=who)
    return Button(label, appoint, shade="pad", name=name, meaning=guest.id)


def _choice(ui: Session) -> Sheet | None:
    guests = deputies.candidates(ui.hosted.running)
    if not guests:
        return None
    buttons = [_appointing(ui, guest, Typed(guest.name)) for guest in guests]
    return Sheet(Message("Choose a deputy"), [text(ui.pen, _ABOUT), button_grid(ui.pen, buttons)])


def strip(ui: Session) -> list[ft.Control]:
    if not is_offered(ui):
        return []
    no = partial(deputies.end_offer, ui.hosted.running, ui.hosted.key)
    choose = partial(ui.sheets.open, partial(_choice, ui))
    buttons = [
        Button(Message("No"), no, shade="quiet", name=Message("No deputy")),
        Button(
            Message("Choose"), choose, shade="chosen", name=Message("Choose a deputy"), weight=1.6
        ),
    ]
    answers = button_row(ui.pen, buttons, request_strip.ANSWERS_WIDTH, 48)
    return [request_strip.row(ui.pen, Message("Who takes over if this phone dies?"), answers)]


def _row(ui: Session, hosts: handover.Hosts, guest: Guest, *, at_table: bool) -> ft.Control | None:
    who, host = Typed(guest.name), hosts.listed.get(guest.id)
    if host and guest.id not in hosts.revoked:
        state = Message("deputy") if at_table else Message("has left, and cannot take over")
        if host.used:
            state = Message("deputy, has taken over")
        it = hosts.revoke_button(host, Message("Revoke {who} as deputy", who=who))
    elif at_table and guest.id != hosts.own_seat:
        state = Message("revoked") if host else Message("has a seat")
        it = _appointing(ui, guest, Message("Make deputy"))
    else:
        return None
    return status_row(ui.pen, who, state, button(ui.pen, it, _BUTTON_WIDTH, 48), _BUTTON_WIDTH)


def rows(ui: Session, hosts: handover.Hosts) -> list[ft.Control]:
    running = ui.hosted.running
    at_table = deputies.candidates(running)
    seated = (guest for guest in seat_requests.guests(running) if guest.seated)
    found = [row for each in seated if (row := _row(ui, hosts, each, at_table=each in at_table))]
    if not found or not ui.venue.serves_app:
        return []
    return [heading(ui.pen, Message("Deputies")), *found, note(ui.pen, _ABOUT)]
