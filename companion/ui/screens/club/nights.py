"""All of a club's nights, the latest first."""

from functools import partial

import flet as ft

from companion.club.nights import ClubNight
from companion.club.past_night_prompt import past_night
from companion.log import moments
from companion.log.codec import Json
from companion.service import host_keys
from companion.ui.screen import Screen
from companion.ui.screens.club import rows
from companion.ui.screens.club.visit import Visit
from companion.ui.session import Session
from companion.ui.widgets.buttons import Button, icon_button, quiet
from companion.ui.widgets.frame import ask_buttons, listing_page
from companion.ui.widgets.text import note
from engines.prompts import Prompt
from engines.words import Day, Message


async def _take_out(ui: Session, visit: Visit, code: str) -> None:
    """The club's key will stop working for this night, so the device first gets its own."""
    running = await ui.venue.registry.open(code, ui.address)
    key = ui.device.key_for(code)
    if key == visit.key or not await ui.venue.registry.holds(code, key):
        key = await host_keys.new_key(running, visit.key)
    await ui.hosted.take(running, key)
    await ui.venue.registry.clubs.take_out(visit.running, visit.key, running)
    ui.sheets.close()


def _take_out_buttons(ui: Session, visit: Visit, code: str) -> list[Button]:
    if code not in visit.club.nights:
        return []
    take_out = partial(_take_out, ui, visit, code)
    return [
        Button(Message("Take it out"), take_out, shade="danger", meaning=code),
        quiet(Message("Keep it"), ui.sheets.close),
    ]


def _row(ui: Session, visit: Visit, night: ClubNight) -> ft.Control:
    title = Message("Take {day} out of the club", day=night.title)
    about = Message(
        "It becomes a table of its own. Its money leaves the club, but the club's payments stay."
    )
    buttons = partial(_take_out_buttons, ui, visit, night.code)
    ask = partial(ask_buttons, ui.pen, title, buttons, about)
    take_out = icon_button(ui.pen, ft.Icons.LINK_OFF, title, ask, night.code)
    return ft.Row([rows.night_row(visit, night, ui.pen.look.column - 48), take_out], spacing=0)


def _past_night_button(ui: Session, visit: Visit) -> Button:
    def on_offer() -> list[Prompt[Json]]:
        today = ui.device.language.local_time(moments.now()).date()
        return [past_night(visit.club, visit.running.evening.members, today)]

    async def add(record: Json) -> None:
        await ui.venue.registry.clubs.add_past_night(visit.running, visit.key, record, ui.address)
        ui.place.toast(Message("{day} is added", day=Day(record["started"])))

    (prompt,) = on_offer()
    return quiet(prompt.label, partial(ui.move.begin, prompt, on_offer, add))


def screen(ui: Session, visit: Visit) -> Screen:
    shown, turner = visit.paging.page(ui.pen, reversed(visit.club.played))
    listed = [_row(ui, visit, night) for night in shown] or [note(ui.pen, Message("No nights yet"))]
    bring = quiet(Message("Bring in tables"), partial(visit.show, "bring"))
    past = _past_night_button(ui, visit)
    page = listing_page(ui.pen, [*rows.warnings(visit), *listed, *turner], bring, past)
    return visit.screen(Message("Nights"), visit.paging.from_the_top(page))
