"""All that has happened, in words."""

from functools import partial
from itertools import islice

import flet as ft

from companion.ui.session import Session
from companion.ui.widgets.frame import Screen, listing_page
from companion.ui.widgets.keys import Key, key_row, quiet
from companion.ui.widgets.text import note, text

_PAGE = 100


def redo_key(ui: Session) -> Key:
    undone = ui.table.undone
    what = ui.table.say(undone.night.event, undone.night) if undone else ""
    return quiet("Redo", partial(ui.act, {"do": "redo"}) if undone else None, what)


def screen(ui: Session) -> Screen:
    most = ui.scratch.get("most", _PAGE)
    past = list(islice(ui.night.past(), most + 1))
    rows: list[ft.Control] = []
    for then in past[:most]:
        story = (
            then.playing.hand.story
            if then.playing and then.line and then.line.kind == "hand"
            else ()
        )
        rows += [
            text(ui.say(then.event), bold=bool(story)),
            *(note(ui.say(line)) for line in story),
        ]
    if len(past) > most:
        rows.append(key_row(ui, [quiet("Earlier", partial(ui.scratch.update, most=most + _PAGE))]))
    body = listing_page(
        ui, rows or [note("Nothing has happened yet.")], *[redo_key(ui)] * bool(ui.table.undone)
    )
    return Screen("History", "the latest first", body, ui.home)
