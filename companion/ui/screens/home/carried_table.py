"""Carry on from here: a new table from a take-away link, or from the file that a guest saved."""

import time
from functools import partial
from typing import NamedTuple

from companion.log.codec import Json
from companion.present import takeaway_links, takeaway_record
from companion.present.takeaway import TakeAway
from companion.service import imports
from companion.table.books import books_of
from companion.table.record import read_record, replay
from companion.table.state import Table
from companion.ui.screen import Screen
from companion.ui.screens.home import saved_tables
from companion.ui.session import Session
from companion.ui.settings import Held
from companion.ui.widgets.boxes import ask_text
from companion.ui.widgets.buttons import Button
from companion.ui.widgets.frame import listing_page, panel, sum_row
from companion.ui.widgets.text import heading, text
from engines.players import KITTY
from engines.words import Cash, Message, Words

TITLE = Message("Carry on from here")
PASTE = Message("Paste a take-away link")


class Carrying(NamedTuple):
    taken: TakeAway
    record: Json
    table: Table  # As it will stand.


def arrive(ui: Session, fragment: str) -> Carrying:
    taken = takeaway_links.unpacked(fragment)
    record = takeaway_record.record_of(taken)
    table = replay(read_record(record))
    ui.place.own_wording = table.wording
    return Carrying(taken, record, table)


def show(ui: Session, link: str) -> None:
    """From a link or its fragment. One that is damaged is refused here, where it can be retyped."""
    fragment = takeaway_links.fragment_in(link)
    takeaway_links.unpacked(fragment)
    ui.go(f"/carry/{fragment}")


def ask_for_link(ui: Session) -> None:
    ask_text(ui.pen, TITLE, PASTE, partial(show, ui), done=Message("Carry on"))


async def _make_table(ui: Session, record: Json) -> None:
    """If this device has carried on from the same link before, it goes to that table."""
    registry, keys = ui.venue.registry, saved_tables.keys(ui, await saved_tables.read(ui))
    held = await imports.holdings(registry, keys)
    imported = await imports.bring_in(registry, record, held, ui.address)
    if imported.is_new:
        ui.device.hold(Held(imported.log.code, imported.log.key, "", time.time()))
    ui.go(f"/{imported.log.code}", replace=True)


def _chips(carrying: Carrying, name: str) -> Words | None:
    if bought := carrying.taken.bought_in.get(name):
        return Message("bought in for {amount}", amount=Cash(bought))
    return None


def screen(ui: Session, carrying: Carrying) -> Screen:
    night, books = carrying.table.night, books_of(carrying.table)
    lacks = (text(ui.pen, line, 15) for line in takeaway_record.left_behind(carrying.taken))
    rows = [panel(*lacks), heading(ui.pen, Message("Balances"))]
    for who in (*night.everyone, KITTY):
        balance, chips = books.balance(who), _chips(carrying, night.names[who])
        if who in night.seated or balance or chips:
            rows.append(sum_row(ui.pen, who, chips, Cash(balance, signed=True)))
    make = Button(Message("Make the new table"), partial(_make_table, ui, carrying.record))
    game = night.playing.title if night.playing else None
    return Screen(TITLE, listing_page(ui.pen, rows, make), game, back="/")
