"""The clock on the table screen: its place, its Pause button, and the sheet that sets it."""

from dataclasses import replace
from functools import partial
from math import ceil

import flet as ft

from companion.present.clock_face import clock_face
from companion.present.seating_plan import Size
from companion.service.tables import clock
from companion.service.tables.clock import Clock
from companion.service.tables.clock_commands import ClockChange, set_clock, under_way
from companion.table import deal_rules
from companion.ui.clock_alarm import SILENT
from companion.ui.felt.clock_card import STRIP, draw_clock, draw_strip
from companion.ui.screen import Sheet, Tap
from companion.ui.screens.play import display_settings
from companion.ui.screens.play.dock import Slot
from companion.ui.screens.play.scene import Scene
from companion.ui.session import Session
from companion.ui.widgets.buttons import Button, button_grid, quiet, toggle
from engines.words import Message, Words, side_by_side

_SHORTEST, _TALLEST = 148, 340  # Of the large clock.
_WIDE = 560  # The players' list then has two columns, and leaves it more room.
_MINUTE = 60


def _sets(ui: Session, change: ClockChange) -> Tap:
    return partial(set_clock, ui.hosted.running, ui.hosted.key, change)


def _pause(ui: Session, present: Clock) -> Button:
    if present.running:
        return quiet(Message("Pause"), _sets(ui, ClockChange(running=False)))
    return Button(Message("Start the clock"), _sets(ui, ClockChange(running=True)))


def _step(ui: Session, present: Clock, label: Words, at: int) -> Button:
    if not 0 <= at <= present.last:
        return Button(label, None, shade="pad")
    face = clock_face(deal_rules.under_way(ui.hosted.night), at, running=True)
    leads_to = face.title if present.levels[at].is_break else face.blinds
    return Button(label, _sets(ui, ClockChange(level=at + 1)), leads_to, "pad", meaning=at)


async def _add_seconds(ui: Session, seconds: int) -> None:
    present = under_way(ui.hosted.running)
    at, left = present.read(clock.now())
    left = min(max(ceil(left) + seconds, 0), present.seconds(at))
    await set_clock(ui.hosted.running, ui.hosted.key, ClockChange(seconds_left=left))


def _sheet(ui: Session) -> Sheet | None:
    present = ui.hosted.running.clock
    if present is None:
        return None
    at = present.read(clock.now()).at
    face = clock_face(deal_rules.under_way(ui.hosted.night), at, running=present.running)
    switch = display_settings.switch(ui.device, SILENT)
    warnings = toggle(Message("Warn aloud"), switch, on=not ui.device.recall(SILENT))
    buttons = [
        _step(ui, present, Message("Back a level"), at - 1),
        _step(ui, present, Message("Next level"), at + 1),
        Button(Message("A minute more"), partial(_add_seconds, ui, _MINUTE), shade="pad"),
        Button(Message("A minute less"), partial(_add_seconds, ui, -_MINUTE), shade="pad"),
        replace(warnings, repeats=False),
        _pause(ui, present),
    ]
    about = face.title if present.levels[at].is_break else side_by_side(face.title, face.blinds)
    return Sheet(Message("The clock"), [button_grid(ui.pen, buttons)], about=about)


def is_main(ui: Session) -> bool:
    """Whether the clock is the main screen, as in a tournament."""
    return ui.hosted.running.clock is not None and ui.hosted.night.bought_in


def with_pause(ui: Session, scene: Scene) -> Scene:
    """Not in a hand of poker, which needs its buttons for the bets."""
    present = ui.hosted.running.clock
    if present is None or not is_main(ui):
        return scene
    main = [*scene.dock.main, Slot(_pause(ui, present))]
    return replace(scene, dock=replace(scene.dock, main=main))


def clock_height(ui: Session, room: Size) -> float:
    """Of all that the felt would have had. 0 if the table has no clock."""
    if ui.hosted.running.clock is None:
        return 0
    if not is_main(ui):
        return STRIP
    share = 0.48 if room.width >= _WIDE else 0.33
    return min(max(room.height * share, _SHORTEST), _TALLEST)


def draw(ui: Session, size: Size) -> ft.Control:
    present = under_way(ui.hosted.running)
    at, left = present.read(clock.now())
    face = clock_face(deal_rules.under_way(ui.hosted.night), at, running=present.running)
    opens = partial(ui.sheets.open, partial(_sheet, ui))
    setting = Button(Message("Set the clock"), opens, shade="pad", icon=ft.Icons.TUNE)
    if is_main(ui):
        return draw_clock(ui.pen, face, left, present.ends(at), setting, size)
    return draw_strip(ui.pen, face, left, present.ends(at), setting, size.width)
