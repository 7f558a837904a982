"""Taking the night with you, and deleting it."""

from functools import partial

import flet as ft

from companion.table import exports
from companion.ui.session import Session
from companion.ui.widgets.frame import panel
from companion.ui.widgets.keys import Key, key_row, quiet
from companion.ui.widgets.pickers import ask_keys
from companion.ui.widgets.text import text


async def share(ui: Session) -> None:
    summary = exports.summary(ui.table)
    if ui.device.native:
        await ui.device.share(summary)
        return

    def body() -> list[ft.Control]:
        return [panel(text(summary, 15))]

    # Over plain http there is no share sheet, but the app's page can still copy.
    copied = partial(setattr, ui, "toast", "Copied. Paste it into your chat.")
    keys = [
        quiet("Save as a file", partial(_save, ui, "txt", summary.encode())),
        Key("Copy", copied, action=ft.CopyToClipboard(summary)),
    ]
    ui.ask("For the group chat", body, lambda: [key_row(ui, keys)])


async def _save(ui: Session, kind: str, data: bytes) -> None:
    await ui.device.save(f"tableside-{ui.hosted.code}.{kind}", data)


async def _save_record(ui: Session) -> None:
    await _save(ui, "json", (await ui.hosted.record(ui.key)).encode())


def _export_keys(ui: Session) -> list[Key]:
    return [
        Key("The record", partial(_save_record, ui), "JSON, to import again"),
        Key(
            "The ledger",
            lambda: _save(ui, "csv", exports.ledger_csv(ui.table)),
            "CSV, for a spreadsheet",
        ),
    ]


def ask_export(ui: Session) -> None:
    ask_keys(ui, "Export", _export_keys(ui))


async def _delete(ui: Session) -> None:
    live = ui.hosted
    ui.leave()
    await ui.venue.hall.delete(live, ui.key)
    ui.live = None
    ui.go("/")
    await ui.device.let_go(live.code)


def ask_delete(ui: Session) -> None:
    keys = [
        *_export_keys(ui),
        Key("Delete for good", partial(_delete, ui), shade="danger"),
        quiet("Keep it", ui.close_sheet),
    ]
    ask_keys(
        ui, "Delete this table?", keys, "This cannot be undone. To keep a copy, export it first."
    )
