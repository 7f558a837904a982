"""Which screen a route shows, and opening the table that it names."""

from collections.abc import Callable, Mapping
from functools import partial

from companion.live.keys import read_code
from companion.ui.screens import (
    follow,
    history,
    home,
    past,
    phones,
    pictures,
    players,
    rules,
    settle,
    setup,
    table,
)
from companion.ui.session import Session
from companion.ui.widgets.frame import Screen
from engines.refusal import Refusal

_OF_A_TABLE: Mapping[str, Callable[[Session], Screen]] = {
    "settle": settle.screen,
    "pictures": pictures.screen,
    "players": players.screen,
    "history": history.screen,
    "follow": follow.screen,
    "phones": phones.screen,
    "game": partial(setup.screen, mode="game"),
    "hand": partial(setup.screen, mode="hand"),
}


def _parts(route: str) -> list[str]:
    return [*route.strip("/").split("/"), "", ""][:3]


def at_table(ui: Session) -> bool:
    return ui.live is not None and _parts(ui.route)[0] == ui.live.code


def screen(ui: Session) -> Screen:
    first, second, third = _parts(ui.route)
    if at_table(ui):
        if second == "why":
            return settle.why(ui, third)
        if second == "rules":
            return rules.screen(ui, third, ui.home)
        if second in ("game", "hand") and ui.night.in_hand:  # As after the browser's Back.
            return table.screen(ui)
        return _OF_A_TABLE.get(second, table.screen)(ui)
    if first == "rules":
        return rules.screen(ui, second, "")
    if first == "new":
        return setup.screen(ui, "night")
    return past.screen(ui) if first == "past" else home.screen(ui)


async def arrive(ui: Session, route: str) -> None:
    """At a route from outside: a link, a reload, a reconnection or the Back button."""
    first, second, third = _parts(route)
    if route != ui.route:
        ui.route, ui.scratch, ui.sheet = route, {}, None
    if not (code := read_code(first)):
        return
    held = next((each.key for each in ui.device.tables if each.code == code), "")
    try:
        live = await ui.venue.hall.open(code, ui.address)
        key = third if second == "host" else held or (ui.key if live is ui.live else "")
        if not key:
            raise Refusal(
                "no_key", "This device does not host that table. Scan its QR code to follow it."
            )
        await ui.host(live, key)
    except Refusal:
        ui.go("/")
        raise
    if second == "host":
        ui.show()
