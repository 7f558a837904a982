"""Every route of the app, and arriving at one."""

from companion.service.access.keys import read_code
from companion.ui import key_links
from companion.ui.route_patterns import parts_of
from companion.ui.screens import club, guide, home, money, people, play, setup, spreadsheet
from companion.ui.session import Session
from engines.refusal import Refusal
from engines.words import Message

ROUTES = [
    *key_links.ROUTES,
    *home.ROUTES,
    *spreadsheet.ROUTES,
    *setup.ROUTES,
    *people.ROUTES,
    *play.ROUTES,
    *guide.ROUTES,
    *money.ROUTES,
    *club.ROUTES,
]


async def arrive(ui: Session) -> None:
    """Make the screen of the session's route, or else go on to the nearest one that there is."""
    path = ui.place.route
    try:
        await _open(ui, path)
    except Refusal as refusal:
        ui.place.toast(refusal.message)
        ui.go(ui.hosted.home if ui.at_table and path != ui.hosted.home else "/", replace=True)


def renew(ui: Session) -> None:
    """Arrive again, if the screen lists what may have changed while the device was away."""
    if any(
        route.renews and parts_of(route.pattern, ui.place.route) is not None for route in ROUTES
    ):
        ui.place.leave()
        ui.place.draw = None


async def _open(ui: Session, path: str) -> None:
    for route in ROUTES:
        parts = parts_of(route.pattern, path)
        if parts is None:
            continue
        if "table" in parts:
            typed = parts.pop("table")
            await _host(ui, read_code(typed))
            if typed != ui.hosted.code:
                ui.go(path.replace(typed, ui.hosted.code, 1), replace=True)
                return
        draw = await route.open(ui, list(parts.values()))
        if ui.place.route == path:
            ui.place.draw = draw
        return
    ui.go(path.rpartition("/")[0] or "/", replace=True)


async def _host(ui: Session, code: str) -> None:
    if ui.hosted.active and ui.hosted.code == code:
        return
    registry, device = ui.venue.registry, ui.device
    running = await registry.open(code, ui.address)
    keys = [device.key_for(code), device.key_for_club(running.club_code or ""), device.owner_key]
    for key in filter(None, keys):
        try:
            await ui.hosted.take(running, key)
        except Refusal:
            continue
        return
    message = Message("This device does not host that table. Scan its QR code to follow it.")
    raise Refusal("no_key", message)
