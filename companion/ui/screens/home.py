"""Home: carry on with a table, or start one."""

import json
import time
from functools import partial
from pathlib import Path

import flet as ft

from companion.live.keys import spaced
from companion.table.record import BadRecord, parse_json
from companion.ui.device import Held
from companion.ui.screens import rules
from companion.ui.session import Session
from companion.ui.widgets.frame import Screen, listing_page
from companion.ui.widgets.keys import Key, key_row, keypad, quiet
from companion.ui.widgets.text import heading, note
from engines.refusal import Refusal

SAMPLE = Path(__file__).parents[1] / "sample.json"
_RECENT = 3


async def carry_on(ui: Session, held: Held) -> None:
    await ui.host(await ui.venue.hall.open(held.code, ui.address), held.key)
    ui.show()


def table_key(ui: Session, held: Held) -> ft.Control:
    when = time.strftime("%d %b %Y", time.localtime(held.created)).lstrip("0")
    return key_row(
        ui, [quiet(held.names, partial(carry_on, ui, held), f"{when} · {spaced(held.code)}")]
    )


async def import_record(ui: Session, name: str, data: bytes) -> None:
    try:
        await ui.open_new(parse_json(data))
    except BadRecord as bad:
        raise Refusal(bad.code, f"{name} was not imported. {bad.sentence}") from None


async def _sample(ui: Session) -> None:
    record = json.loads(SAMPLE.read_text(encoding="utf-8"))
    await ui.open_new(record)
    await ui.device.remember(f"sample.{ui.hosted.code}", True)
    ui.toast = "A sample night: tap anything."


def screen(ui: Session) -> Screen:
    held = ui.tables
    rows: list[ft.Control] = [
        ft.Image(
            "icons/icon-192.png",
            height=128,
            border_radius=32,
            exclude_from_semantics=True,
            width=128,
            align=ft.Alignment.CENTER,
        ),
        note(
            "You play with real cards. This phone keeps the score, and says who pays whom.",
            centre=True,
        ),
    ]
    if held:
        rows += [heading("Carry on"), *(table_key(ui, each) for each in held[:_RECENT])]
    if held and ui.venue.reach is None:
        rows.append(note("Tables are kept only in this browser. Export any that you want to keep."))
    pick = ft.PickFiles(ui.device.files, with_data=True, cancel_upload_on_window_blur=False)
    others = [
        quiet("Sample night", partial(_sample, ui)),
        Key("Import a record", lambda: None, shade="quiet", action=pick),
        *([quiet("Past tables", partial(ui.go, "/past"))] if held else []),
    ]
    rows += [keypad(ui, others, 3), heading("How to play"), rules.page_keys(ui, "")]
    return Screen("Tableside", "", listing_page(ui, rows, Key("New night", partial(ui.go, "/new"))))
