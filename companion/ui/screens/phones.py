"""Players' own phones, and handing the table to another device."""

from functools import partial

import flet as ft

from companion.live import keys, seats
from companion.live.addresses import host_url
from companion.ui import theme
from companion.ui.screens.follow import addresses, qr_size
from companion.ui.session import Session
from companion.ui.widgets.frame import REQUEST, Screen, listing_page, panel, qr_image
from companion.ui.widgets.keys import Key, key_row, keypad, quiet, toggle
from companion.ui.widgets.text import fitted, heading, note, text
from engines.refusal import Refusal


def _answers(ui: Session, guest: seats.Guest) -> list[Key]:
    return [
        quiet(
            "No",
            partial(seats.dismiss, ui.hosted, ui.key, guest.id),
            name=f"Turn {guest.name} down",
        ),
        Key(
            "Let in",
            partial(seats.admit, ui.hosted, ui.key, guest.id),
            "",
            "chosen",
            f"Let {guest.name} in",
        ),
    ]


def request_strip(ui: Session) -> list[ft.Control]:
    """The first guest who waits. It takes a strip of its own, and play goes on below it."""
    guests = seats.guests(ui.hosted) if ui.hosted.waiting else []
    guest = next((guest for guest in guests if not guest.seated), None)
    if guest is None:
        return []
    held = any(other.seated and other.name == guest.name for other in guests)
    words = f"{'Another' if held else 'A'} phone asks to be {guest.name}"
    asks = fitted(
        ui.look, words, 15, (ui.look.column - 140, 46), bold=True, lines=2, least=10, centre=False
    )
    row: list[ft.Control] = [
        ft.Semantics(content=asks, live_region=True, container=True, expand=True),
        key_row(ui, _answers(ui, guest), 130, 48),
    ]
    return [ft.Row(row, key=guest.id, width=ui.look.column, height=REQUEST)]


def _guest(ui: Session, guest: seats.Guest) -> ft.Control:
    state = (
        "asks for a seat" if not guest.seated else "● connected" if guest.connected else "○ dropped"
    )
    back = quiet(
        "Take seat back",
        partial(seats.dismiss, ui.hosted, ui.key, guest.id),
        name=f"Take {guest.name}'s seat back",
    )
    words = ft.Column([text(guest.name, bold=True), note(state)], spacing=0, expand=True)
    return panel(
        ft.Row([words, key_row(ui, [back] if guest.seated else _answers(ui, guest), 130, 48)])
    )


async def _hand_over(ui: Session) -> None:
    if not (offered := addresses(ui)):
        raise Refusal("no_network", "No other device can reach this table yet: see the QR screen.")
    key = await seats.new_host_key(ui.hosted, ui.key)
    link = host_url(offered[0].url, ui.hosted.code, key)
    warning = text(
        "HOST KEY: whoever scans this controls the table and its money.",
        15,
        "#ffffff",
        bold=True,
        centre=True,
    )
    code = qr_image(link, min(qr_size(ui) - 20, 300), "QR code that hands the table over")
    marked = ft.Container(
        ft.Column([warning, code], tight=True, horizontal_alignment=ft.CrossAxisAlignment.CENTER),
        bgcolor=theme.RED,
        border_radius=16,
        padding=10,
    )

    def footer() -> list[ft.Control]:
        # Not before the other device is in, or one tap would lock everybody out.
        taken = keys.hashed(key) in ui.hosted.hosts_seen
        revoke = partial(seats.revoke_other_hosts, ui.hosted, key) if taken else None
        detail = "they have the table" if taken else "once they have scanned"
        return [
            key_row(
                ui,
                [
                    Key("Revoke my key", revoke, detail, "danger"),
                    quiet("Keep hosting", ui.close_sheet),
                ],
            )
        ]

    ui.ask("Hand the table over", lambda: [marked], footer, lasting=True)


async def _revoke(ui: Session) -> None:
    await seats.revoke_other_hosts(ui.hosted, ui.key)
    ui.toast = "This device is now the only host."


def screen(ui: Session) -> Screen:
    def switch(name: str, label: str, detail: str) -> Key:
        on = getattr(ui.hosted.settings, name)
        return toggle(
            label,
            partial(seats.switch, ui.hosted, ui.key, **{name: not on}),
            on=on,
            detail=detail if on else "off",
        )

    switches = [
        switch("open_to_requests", "Open to new phones", "guests may ask for a seat"),
        switch("private_help", "Private help", "hints on a player's own phone"),
    ]
    rows = [_guest(ui, guest) for guest in seats.guests(ui.hosted)]
    rows = rows or [note("Nobody has a seat yet. They scan the QR code, and tap “Take your seat”.")]
    rows += [keypad(ui, switches, 1), heading("Hosting")]
    if ui.venue.serves_app:
        hosting = [
            quiet("Hand the table over", partial(_hand_over, ui)),
            quiet("Revoke other hosts", partial(_revoke, ui)),
        ]
        rows.append(keypad(ui, hosting))
    else:
        rows.append(
            note("This table lives here. To move it, export the record and import it there.")
        )
    return Screen("Phones and seats", "", listing_page(ui, rows), ui.home)
