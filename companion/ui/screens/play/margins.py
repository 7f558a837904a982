"""What goes beside the table: two lines of status, and on a tablet the balances and the moves."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

import flet as ft

from companion.present.seating_plan import Size
from companion.table.books import won_so_far
from companion.ui import theme
from companion.ui.clock_alarm import SILENT
from companion.ui.felt.figures import LINE, lines_needed
from companion.ui.hosted_table import HostedTable
from companion.ui.pen import Pen
from companion.ui.screens.play import clock_controls, display_settings
from companion.ui.screens.play.scene import Scene
from companion.ui.session import Session
from companion.ui.widgets.buttons import icon_button
from companion.ui.widgets.cards import badge
from companion.ui.widgets.text import SMALLEST, ems, fitted, heading
from engines.players import Player
from engines.words import Cash, Message, Words, side_by_side

STATUS = 48
_HEADING, _BALANCE, _MOVE = 32, 34, 20
_MOST_MOVES = 10


def _lines(pen: Pen, scene: Scene, width: float) -> ft.Control:
    """What does not fit is left out, from the first on. A screen reader still gets it."""
    shown = [(words, scene.asks and words is scene.status[-1]) for words in scene.status]
    needs = [lines_needed(pen.say(words), width, bold=bold) for words, bold in shown]
    while len(shown) > 1 and sum(needs) * LINE > STATUS:
        del shown[0], needs[0]
    lines: list[ft.Control] = []
    for (words, bold), need in zip(shown, needs, strict=True):
        room = (width, STATUS * need / sum(needs))
        colour = theme.INK if bold else theme.SOFT
        lines.append(fitted(pen, words, 15, room, colour, bold=bold, lines=3))
    column = ft.Column(
        lines,
        spacing=0,
        width=width,
        height=STATUS,
        alignment=ft.MainAxisAlignment.CENTER,
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
    )
    return ft.Semantics(
        content=column,
        label=pen.say(side_by_side(*scene.status, scene.announced, between="\n")),
        live_region=True,
        container=True,
        exclude_semantics=True,
    )


def _speaker(ui: Session) -> ft.Control:
    """A tournament has no turns to speak, so there it is for the clock's warnings."""
    if clock_controls.is_main(ui):
        setting, speaking, speak = SILENT, not ui.device.recall(SILENT), Message("Warn aloud")
    else:
        setting, speak = display_settings.SPEECH, Message("Speak the turns")
        speaking = ui.device.recall(setting)
    icon = ft.Icons.VOLUME_UP if speaking else ft.Icons.VOLUME_OFF_OUTLINED
    name = Message("Mute") if speaking else speak
    return icon_button(ui.pen, icon, name, display_settings.switch(ui.device, setting))


def status(ui: Session, scene: Scene, width: float) -> ft.Control:
    mute = _speaker(ui)
    # Where there is room, the words stay centred under the table.
    indent = min(max(width - 330, 0), STATUS)
    room = width - STATUS - indent
    looks = ("status", tuple(scene.status), scene.asks, scene.announced, room)
    lines = ui.pen.reuse(looks, partial(_lines, ui.pen, scene, room))
    return ft.Row([lines, mute], spacing=0, width=width, alignment=ft.MainAxisAlignment.END)


def _balance(pen: Pen, who: Player, won: int, size: Size) -> ft.Control:
    colour = theme.UP if won > 0 else theme.DOWN
    room = ((size.width - 36) * 0.4, size.height)
    name = fitted(pen, who, 17, (room[0] * 1.5, size.height), bold=True, centre=False)
    name.expand = True
    amount = fitted(pen, Cash(won, signed=True), 17, room, colour if won else theme.SOFT, bold=True)
    row = [badge(pen, who, min(26, size.height - 4)), name, amount]
    drawn = ft.Row(row, spacing=5, width=size.width, height=size.height)
    return ft.Semantics(content=drawn, container=True)


def _balances(pen: Pen, won: Sequence[tuple[Player, int]], room: Size) -> ft.Control:
    each = Size(room.width, min(_BALANCE, (room.height - _HEADING) // len(won)))
    rows = [_balance(pen, who, amount, each) for who, amount in won]
    return ft.Column([heading(pen, Message("Tonight")), *rows], spacing=0, tight=True)


def balances_height(hosted: HostedTable) -> float:
    return _HEADING + _BALANCE * len(hosted.night.seated)


def balances(ui: Session, room: Size) -> ft.Control:
    so_far = won_so_far(ui.hosted.night)
    won = [(who, so_far.get(who, 0)) for who in ui.hosted.night.seated]
    won.sort(key=lambda each: -each[1])
    return ui.pen.reuse(("balances", tuple(won), room), partial(_balances, ui.pen, won, room))


def _moves(pen: Pen, events: Sequence[Words], room: Size) -> ft.Control:
    lines, left = [heading(pen, Message("Latest moves"))], room.height - _HEADING
    for event in events:
        height = _MOVE if ems(pen.say(event)) * SMALLEST <= room.width else 2 * _MOVE
        left -= height + 2
        if left < 0:
            break
        box = (room.width, height)
        lines.append(fitted(pen, event, 14, box, theme.SOFT, lines=2, centre=False))
    return ft.Column(lines, spacing=2, tight=True, width=room.width)


def latest_moves(ui: Session, scene: Scene, room: Size) -> ft.Control:
    """The latest first, from where the status leaves off, and as many as there is room for."""
    most = min(int((room.height - _HEADING) // (_MOVE + 2)), _MOST_MOVES)
    first = 1 if ui.hosted.night.event in scene.status else 0
    past = islice(ui.hosted.night.past(), first, first + max(most, 0))
    events = tuple(then.event for then in past if then.event)
    if not events:
        return ft.Container()
    return ui.pen.reuse(("moves", events, room), partial(_moves, ui.pen, events, room))
