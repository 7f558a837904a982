"""The QR code with which others follow the score."""

import time
from functools import partial
from urllib.parse import urlsplit

import flet as ft

from companion.live.addresses import Address, base_url, follow_url, is_local
from companion.live.keys import spaced
from companion.table.snapshot import snapshot
from companion.ui.session import Session
from companion.ui.widgets.fields import ask_text
from companion.ui.widgets.frame import Screen, listing_page, qr_image
from companion.ui.widgets.keys import key_row, keypad, quiet, toggle
from companion.ui.widgets.text import fitted, note, text
from engines.refusal import Refusal
from engines.words import counted


def addresses(ui: Session) -> list[Address]:
    """The host's choice first, for as long as it exists."""
    if ui.venue.reach is None:
        return []
    asked_at = "http" + (ui.page.url or "").removeprefix("ws") if ui.venue.serves_app else ""
    found = ui.venue.reach.addresses(asked_at)
    if ui.typed_address:
        found.insert(0, Address(ui.typed_address, "Typed in"))
    return sorted(found, key=lambda address: address.url != ui.picked_address)


def qr_size(ui: Session) -> float:
    return max(180, min(ui.look.column, ui.look.height - 270, 460))


def _ask_address(ui: Session, offered: list[Address]) -> None:
    def pick(url: str) -> None:
        ui.picked_address = url
        ui.close_sheet()

    def keep(typed: str) -> None:
        url = base_url(typed, ui.venue.reach.port if ui.venue.reach else None)
        if is_local(urlsplit(url).hostname):
            raise Refusal("bad_address", "No other phone can reach that address.")
        ui.typed_address = url
        pick(url)

    keys = [
        toggle(a.label, partial(pick, a.url), on=a is offered[0], detail=a.url) for a in offered
    ]
    keys.append(
        quiet(
            "Type an address",
            partial(ask_text, ui, "This device's address", "Like 192.168.1.5", keep),
        )
    )
    ui.ask("Which address do the others reach?", lambda: [keypad(ui, keys, 1)])


def _snapshot(ui: Session) -> Screen:
    link = ui.hosted.once(
        "snapshot", lambda: f"{ui.venue.site_url}s.html#{snapshot(ui.table, time.time())}"
    )
    size = min(ui.look.column, ui.look.height - 130)
    about = "The score and the payments as they stand now. Scan again for the latest."
    rows = [qr_image(link, size, "QR code with a snapshot of the score"), note(about, centre=True)]
    return Screen("Share the score", "a snapshot", listing_page(ui, rows), ui.home)


def screen(ui: Session) -> Screen:
    if ui.venue.reach is None:
        return _snapshot(ui)
    offered, live = addresses(ui), ui.hosted
    rows: list[ft.Control]
    if offered:
        link = follow_url(offered[0].url, live.code)
        rows = [
            qr_image(link, qr_size(ui), "QR code to follow the score"),
            fitted(ui.look, spaced(live.code), 36, (ui.look.column, 46), bold=True),
            fitted(ui.look, link, 15, (ui.look.column, 40), lines=2),
            note(
                "Join the same Wi-Fi and scan, to follow or to take your seat. Nothing to install.",
                centre=True,
            ),
        ]
    else:
        how = "Join a Wi-Fi network, or turn on this device's hotspot and have the others join it."
        if is_local(ui.venue.reach.host) and ui.venue.reach.host not in ("0.0.0.0", "::"):
            how = "Tableside was started for this computer only. Start it again without --host."
        rows = [
            text("No other phone can reach this table yet.", 20, bold=True),
            text(how),
            note("The game goes on without it."),
        ]
    detail = (
        f"{offered[0].label}; {len(offered) - 1} more"
        if len(offered) > 1
        else "if phones cannot connect"
    )
    rows.append(
        key_row(
            ui,
            [
                quiet("Another address", partial(_ask_address, ui, offered), detail),
                quiet("Phones and seats", partial(ui.show, "phones")),
            ],
        )
    )
    return Screen(
        "Follow the score",
        f"{counted(live.phones.total(), 'phone')} following",
        listing_page(ui, rows),
        ui.home,
    )
