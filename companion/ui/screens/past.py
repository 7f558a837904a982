"""Past tables, and the all-time standings of the names on this device."""

from contextlib import suppress

import flet as ft

from companion.money.currency import currency
from companion.table.ledger import Standing, standings
from companion.ui.screens.home import table_key
from companion.ui.session import Session
from companion.ui.widgets.frame import Screen, listing_page, sum_row
from companion.ui.widgets.text import heading, note
from engines.refusal import Refusal
from engines.words import counted


async def _count(ui: Session) -> None:
    scratch, tables = ui.scratch, []
    for held in ui.tables:
        if not ui.device.recall(f"sample.{held.code}"):
            with suppress(Refusal):  # One table that cannot be read must not hide the rest.
                tables.append((await ui.venue.hall.open(held.code, ui.address)).table)
    scratch["standings"] = standings(tables)
    ui.redraw()


def screen(ui: Session) -> Screen:
    if "standings" not in ui.scratch:
        ui.scratch["standings"] = None
        ui.page.run_task(_count, ui)
    found: list[Standing] | None = ui.scratch["standings"]
    rows: list[ft.Control] = [heading("All-time standings")]
    rows += [
        sum_row(
            ui,
            each.name,
            f"{counted(each.nights, 'night')} in {each.currency}",
            currency(each.currency).signed(each.won),
        )
        for each in found or ()
    ] or [note("Adding up…" if found is None else "No nights yet.")]
    rows += [heading("Tables"), *(table_key(ui, held) for held in ui.tables)]
    return Screen("Past tables", "on this device", listing_page(ui, rows), "/")
