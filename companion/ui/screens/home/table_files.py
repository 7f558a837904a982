"""Tables that come from a file or go into one: an import, the sample, and Save everything."""

import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from companion.log import record_size
from companion.log.json_input import BadRecord, parse_json
from companion.service import archive, imports
from companion.service.copies import Ahead
from companion.ui import last_night
from companion.ui.canvas import Limits, PickedFile
from companion.ui.screen import Sheet, Tap, done
from companion.ui.screens.home import carried_table, saved_tables
from companion.ui.session import Session
from companion.ui.settings import Held
from companion.ui.widgets.buttons import Button, button_row, quiet
from companion.ui.widgets.files import pick_button
from companion.ui.widgets.text import text
from engines.refusal import Refusal
from engines.words import Day, Message, Plural, Typed, Words, listing, side_by_side

SAMPLE = Path(__file__).parents[2] / "sample.json"
# A zip holds every table, and a club's record all its nights.
_LIMITS = Limits(record_size.MOST_BYTES, archive.MOST_BYTES, ("PK\3\4", '"kind":"club"'))
_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods", ".numbers")
_HOLDS_PAYING = Message(
    "The file holds payment details and payments that wait to be confirmed. Keep it to yourself."
)


async def open_sample(ui: Session) -> None:
    for table in (await saved_tables.read(ui)).tables:
        if ui.device.recall(last_night.sample(table.code)):
            ui.go(f"/{table.code}")
            break
    else:
        await ui.open_new(parse_json(SAMPLE.read_bytes()))
        ui.device.remember(last_night.sample(ui.hosted.code), True)
    ui.place.toast(Message("A sample night: tap anything."))


def _report(ui: Session, title: Words, lines: Sequence[Words]) -> None:
    def draw() -> Sheet:
        close = button_row(ui.pen, [Button(Message("Done"), ui.sheets.close)])
        return Sheet(title, [text(ui.pen, line) for line in lines], [close])

    ui.sheets.open(draw)


async def save_zip(ui: Session, name: str, held: Mapping[str, str]) -> None:
    packed = await archive.save(ui.venue.registry, held)
    ui.device.save(name + archive.SUFFIX, packed.data)
    private = [_HOLDS_PAYING] if packed.has_paying else []
    if packed.failed:
        _report(ui, Message("Missing from the file"), [*packed.failed, *private])
    elif private:
        ui.place.toast(_HOLDS_PAYING)


async def _held(ui: Session) -> dict[str, str]:
    return saved_tables.keys(ui, await saved_tables.read(ui))


async def save_all(ui: Session) -> None:
    await save_zip(ui, f"tableside-{time.strftime('%Y-%m-%d')}", await _held(ui))


def _hold(ui: Session, log: imports.HeldLog) -> None:
    hold = ui.device.hold_club if log.kind == "club" else ui.device.hold
    hold(Held(log.code, log.key, "", time.time()))


async def _title(ui: Session, log: imports.HeldLog) -> Words:
    registry = ui.venue.registry
    if log.kind == "club":
        return Typed((await registry.clubs.open(log.code, ui.address)).name)
    summary = (await registry.summaries([log.code]))[log.code]
    names = listing((Typed(summary.names[who]) for who in summary.seated), ",")
    return side_by_side(names, Day(summary.started))


async def _offer_update(
    ui: Session,
    later: Sequence[tuple[object, imports.HeldLog]],
    lines: Sequence[Words],
    then: Callable[[imports.HeldLog], object],
) -> None:
    """`later` has records, each with the copy here that it is ahead of."""
    titles = [await _title(ui, log) for _, log in later]

    async def update() -> None:
        ui.sheets.close()
        for raw, log in later:
            await imports.update(ui.venue.registry, raw, log)
        await done(then(later[-1][1]))
        ui.place.toast(Message("Brought up to date."))

    async def keep_both() -> None:
        ui.sheets.close()
        for raw, _ in later:
            added = await imports.add(ui.venue.registry, raw, ui.address, twin=True)
            _hold(ui, added)
        await done(then(added))

    def draw() -> Sheet:
        about = Plural(
            "The file has a later copy of {count} table or club. Updating loses nothing.",
            "The file has later copies of {count} tables or clubs. Updating loses nothing.",
            len(later),
        )
        answers = [quiet(Message("Keep both"), keep_both), Button(Message("Update"), update)]
        body = [text(ui.pen, line) for line in (about, *titles, *lines)]
        return Sheet(Message("Bring it up to date?"), body, [button_row(ui.pen, answers)])

    ui.sheets.open(draw)


async def _bring_in_everything(ui: Session, data: bytes, refresh: Tap) -> None:
    venue, held = ui.venue, await _held(ui)
    brought = await archive.bring_in(venue.registry, data, ui.address, held, public=venue.public)
    for log in brought.added:
        _hold(ui, log)
    await done(refresh())
    counts = Message(
        "Imported: {added}. Already here: {skipped}.",
        added=len(brought.added),
        skipped=brought.skipped,
    )
    if brought.later:
        await _offer_update(ui, brought.later, [counts, *brought.notes], lambda _: refresh())
    elif brought.notes:
        _report(ui, Message("About this import"), [counts, *brought.notes])
    else:
        ui.place.toast(counts)


def _show(ui: Session, log: imports.HeldLog) -> None:
    ui.go(f"/club/{log.code}" if log.kind == "club" else f"/{log.code}")


async def _bring_in_record(ui: Session, data: bytes) -> None:
    raw, registry = parse_json(data, _LIMITS.of(data)), ui.venue.registry
    if isinstance(raw, dict) and raw.keys() == {"takeaway"}:  # As a guest's page saves it.
        carried_table.show(ui, str(raw["takeaway"]))
        return
    held = await imports.holdings(registry, await _held(ui))
    imported = await imports.bring_in(registry, raw, held, ui.address)
    if imported.ahead is Ahead.FILE:
        await _offer_update(ui, [(raw, imported.log)], [], partial(_show, ui))
        return
    if imported.is_new:
        _hold(ui, imported.log)
    _show(ui, imported.log)
    if not imported.is_new:
        ui.place.toast(Message("All that is in the file is here already."))
    elif notes := imports.notes(raw, imported):
        ui.place.toast(side_by_side(*notes, between=" "))


def _hand_on(ui: Session, spreadsheet: PickedFile) -> None:
    """As if it had been picked on its own screen, once that is drawn."""

    def pick() -> object:
        picking = ui.pen.canvas.picking
        return picking.then([spreadsheet]) if picking and ui.place.route != "/" else None

    ui.go("/spreadsheet")
    ui.run(pick)


async def bring_in(ui: Session, refresh: Tap, name: str, data: bytes) -> None:
    """`refresh` is called when the list of tables has changed under the screen."""
    try:
        if name.lower().endswith(_SPREADSHEETS):
            _hand_on(ui, PickedFile(name, data))
        elif archive.is_everything(data):
            await _bring_in_everything(ui, data, refresh)
        else:
            await _bring_in_record(ui, data)
    except BadRecord as bad:
        why = Message("{file} was not imported. {why}", file=Typed(name), why=bad.sentence)
        raise Refusal(bad.code, why) from None


def import_button(ui: Session, refresh: Tap) -> Button:
    then = partial(bring_in, ui, refresh)
    return pick_button(ui.pen, ui.device.files, Message("Import a file"), then, _LIMITS)
