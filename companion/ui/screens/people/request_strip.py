"""Phones that ask for a seat or a rebuy. The first gets a strip, and play goes on below it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import flet as ft

from companion.service.tables import seat_chips, seat_requests
from companion.ui.hosted_table import HostedTable
from companion.ui.pen import Pen
from companion.ui.screen import Sheet
from companion.ui.session import Session
from companion.ui.widgets.buttons import Button, button_row, quiet
from companion.ui.widgets.text import fitted, text
from engines.words import Cash, Message, Typed, Words

_STRIP = 56
ANSWERS_WIDTH = 150
TRUSTED = Message("Players run the hand")
WHAT_TRUSTED_MEANS = Message(
    "From their own phones, they can turn over a challenge, name a winner, "
    "deal, and undo their own move."
)


async def _trust(ui: Session) -> None:
    await seat_requests.switch(ui.hosted.running, ui.hosted.key, trusted=True)
    ui.sheets.close()


def _offer_trust(ui: Session) -> Sheet | None:
    if ui.hosted.running.settings.trusted:
        return None
    answers = [quiet(Message("No"), ui.sheets.close), Button(Message("Yes"), partial(_trust, ui))]
    question = Message("Let players run the hand?")
    return Sheet(question, [text(ui.pen, WHAT_TRUSTED_MEANS)], [button_row(ui.pen, answers)])


async def let_in(ui: Session, guest: seat_requests.Guest) -> None:
    running = ui.hosted.running
    is_first = not any(other.seated for other in seat_requests.guests(running))
    await seat_requests.admit(running, ui.hosted.key, guest.id)
    playing = ui.hosted.night.playing
    if is_first and not (playing and playing.game.one_hand):  # Real chips has no hands to run.
        ui.sheets.open(partial(_offer_trust, ui))


async def dismiss(hosted: HostedTable, guest: seat_requests.Guest) -> None:
    await seat_requests.dismiss(hosted.running, hosted.key, guest.id)


def answers(
    ui: Session, guest: seat_requests.Guest, no: Callable[[], object], yes: Callable[[], object]
) -> ft.Control:
    who = Typed(guest.name)
    turn_down, admit = Message("Turn {who} down", who=who), Message("Let {who} in", who=who)
    buttons = [
        Button(Message("No"), no, shade="quiet", name=turn_down, meaning=guest.id),
        Button(Message("Let in"), yes, shade="chosen", name=admit, meaning=guest.id, weight=1.6),
    ]
    return button_row(ui.pen, buttons, ANSWERS_WIDTH, 48)


def row(pen: Pen, question: Words, buttons: ft.Control) -> ft.Control:
    room = (pen.look.column - ANSWERS_WIDTH - 10, _STRIP - 6)
    asks = fitted(pen, question, 15, room, bold=True, lines=3, centre=False)
    parts = [ft.Semantics(content=asks, live_region=True, container=True, expand=True), buttons]
    return ft.Row(parts, width=pen.look.column, height=_STRIP)


def is_asking(hosted: HostedTable) -> bool:
    return bool(hosted.running.waiting or hosted.running.once(seat_chips.waiting_rebuys))


def _asks_to_rebuy(asked: seat_chips.WaitingRebuy) -> Words:
    who, price = asked.top_up.purchase.by, Cash(asked.top_up.price)
    return Message("{who} asks to rebuy for {price}", who=who, price=price)


def _rebuy_answers(ui: Session, asked: seat_chips.WaitingRebuy) -> list[Button]:
    answer = partial(seat_chips.answer_rebuy, ui.hosted.running, ui.hosted.key, asked)
    return [
        Button(Message("No"), partial(answer, yes=False), shade="quiet", meaning=asked),
        Button(Message("Yes"), partial(answer, yes=True), shade="chosen", meaning=asked),
    ]


def _doubt_rebuy(ui: Session, asked: seat_chips.WaitingRebuy, doubt: Words) -> Sheet | None:
    if asked not in ui.hosted.running.once(seat_chips.waiting_rebuys):
        return None
    buttons = button_row(ui.pen, _rebuy_answers(ui, asked))
    return Sheet(_asks_to_rebuy(asked), [text(ui.pen, doubt)], [buttons])


def _rebuy(ui: Session, asked: seat_chips.WaitingRebuy) -> ft.Control:
    no, yes = _rebuy_answers(ui, asked)
    if doubt := asked.top_up.doubt:
        yes = replace(yes, tap=partial(ui.sheets.open, partial(_doubt_rebuy, ui, asked, doubt)))
    return row(ui.pen, _asks_to_rebuy(asked), button_row(ui.pen, [no, yes], ANSWERS_WIDTH, 48))


def strip(ui: Session) -> list[ft.Control]:
    running = ui.hosted.running
    if not running.waiting or ui.place.route == f"{ui.hosted.home}/phones":
        return [_rebuy(ui, asked) for asked in running.once(seat_chips.waiting_rebuys)[:1]]
    guests = seat_requests.guests(running)
    guest = next(each for each in guests if not each.seated)
    words = Message("A phone asks to be {who}", who=Typed(guest.name))
    if any(other.seated and other.player is guest.player for other in guests):
        words = Message("Another phone asks to be {who}", who=Typed(guest.name))
    buttons = answers(ui, guest, partial(dismiss, ui.hosted, guest), partial(let_in, ui, guest))
    return [row(ui.pen, words, buttons)]
