"""The table screen."""

import json
from functools import partial

from companion.present.arrangements import Arrangement, arrangement_for
from companion.present.lessons import PRACTICE, lesson_page
from companion.present.seating_plan import Size
from companion.ui.screen import Screen
from companion.ui.screens.people import deputy_choice, request_strip
from companion.ui.screens.play import (
    clock_controls,
    display_settings,
    hand_under_way,
    lesson,
    result,
)
from companion.ui.screens.play.layout import Layout
from companion.ui.screens.play.seat_question import SeatQuestion
from companion.ui.session import Session
from companion.ui.widgets.buttons import Button
from companion.ui.widgets.frame import HEADER, listing_page, warning
from companion.ui.widgets.text import text
from engines.words import Message, Verbatim, Words, side_by_side


def arrive(ui: Session) -> SeatQuestion:
    return SeatQuestion(ui)


async def _copy(ui: Session) -> None:
    await ui.open_new(json.loads(await ui.hosted.running.record(ui.hosted.key)))
    ui.place.toast(Message("This is the copy. It has a new code, so followers must scan again."))


def _damaged(ui: Session, damage: Words) -> Screen:
    rows = [warning(ui.pen, damage)]
    if ui.hosted.table.latest:
        last = Message("The last thing that can be read: {event}", event=ui.hosted.table.latest)
        rows.append(text(ui.pen, last))
    copy = Button(Message("Carry on in a copy"), partial(_copy, ui))
    return Screen(Message("Damaged table"), listing_page(ui.pen, rows, copy))


def screen(ui: Session, seat_question: SeatQuestion) -> Screen:
    damage, playing = ui.hosted.running.damage, ui.hosted.night.playing
    if damage is not None:
        return _damaged(ui, damage)
    taught = ui.hosted.night.lesson
    if taught and (page := lesson_page(ui.hosted.night)):
        return lesson.task_screen(ui, taught, page)
    strip = HEADER if request_strip.is_asking(ui.hosted) or deputy_choice.is_offered(ui) else 0
    room = Size(ui.pen.look.width, ui.pen.look.height - HEADER - strip - lesson.advice_height(ui))
    if playing is None:
        layout = Layout(ui, result.between_games(ui), Arrangement(), room)
        return Screen(Verbatim("Tableside"), layout.draw())
    game, arrangement = playing.game, arrangement_for(playing.options)
    board = game.display.board(playing.hand)
    if playing.hand.over:
        scene = hand_under_way.with_empty_places(result.after_hand(ui, playing, board), board)
    else:
        scene = hand_under_way.scene(ui, seat_question, playing, board, arrangement)
        scene = clock_controls.with_pause(ui, scene)
    number = None if game.one_hand else Message("Hand {number}", number=playing.number)
    return Screen(
        playing.title,
        lesson.under_advice(ui, Layout(ui, scene, arrangement, room).draw()),
        PRACTICE if taught else side_by_side(number, board.terms),
        speech=scene.spoken if ui.device.recall(display_settings.SPEECH) else None,
    )
