"""Between hands: who won, what it did to each seat, and what comes next."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion.present.arrangements import arrangement_for
from companion.present.lessons import PRACTICE
from companion.present.scoreboard import just_won
from companion.present.seating_plan import Size
from companion.table import calls, lesson_offers, line_up
from companion.table.actions import NextHand
from companion.table.hand_lines import HandLine
from companion.table.night import Playing
from companion.ui import theme
from companion.ui.felt.cloth import CHALK
from companion.ui.felt.figures import figure
from companion.ui.felt.middle import Piece, spare, stack, writing
from companion.ui.felt.seats import Place
from companion.ui.fields.interface import LEAST
from companion.ui.hosted_table import HostedTable
from companion.ui.pen import Pen
from companion.ui.screen import Sheet
from companion.ui.screens.money import lines
from companion.ui.screens.play import seat_sheet
from companion.ui.screens.play.dock import Dock, Slot
from companion.ui.screens.play.hand_under_way import round_the_table
from companion.ui.screens.play.scene import Scene, claim_notice, phones
from companion.ui.session import Session
from companion.ui.widgets.buttons import Button, button_grid, prompt_button, quiet
from companion.ui.widgets.cards import badge, fan, fan_size
from companion.ui.widgets.frame import ask_buttons, sum_row
from companion.ui.widgets.text import note, text
from engines.actions import Rebuy
from engines.board import Board, Pictured, Seat
from engines.players import KITTY, Player
from engines.stacks import ChipHand
from engines.words import NOTHING, Cash, Message, Told, Words, side_by_side

_MOST_REBUYS = 4


def _booked(hosted: HostedTable, playing: Playing) -> HandLine | None:
    """The hand's line in the ledger, as it stands after any correction."""
    if playing.hand.voided or hosted.night.lesson:
        return None
    return next(hosted.night.ledger.lines_of(HandLine), None)


def _badges(pen: Pen, winners: tuple[Player, ...], room: Size) -> ft.Control:
    size = min(room.height, room.width / len(winners) - 4)
    return ft.Row([badge(pen, who, size) for who in winners], spacing=4, tight=True)


def _fan(pen: Pen, cards: tuple[Pictured, ...], room: Size) -> ft.Control:
    width, height = fan_size(len(cards), 1)
    return fan(pen, cards, min(room.width / width, room.height / height))


def _win(pen: Pen, playing: Playing, board: Board, won: int, room: Size) -> ft.Control:
    hand, parts = playing.hand, []
    if hand.winners:
        parts.append(Piece(68, partial(_badges, pen, hand.winners), spare=2))
    parts.append(writing(pen, board.headline, 36, room.width, theme.GOLD, bold=True))
    if won > 0:
        gain = Cash(won, signed=True)
        parts.append(Piece(38, lambda size: figure(pen, gain, size.height, size, theme.IVORY)))
    # The story ends on who took which pot, or which half. That of a whole game is on the seats.
    if len(hand.winners) > 1 and not playing.game.one_hand:
        shares = [told for told in hand.story if any(map(told.mentions, hand.winners))]
        for told in shares[-len(hand.winners) :]:
            parts.append(spare(writing(pen, told.words, 15, room.width, theme.IVORY), 1))
    if hand.victory and hand.victory.cards:
        width, height = fan_size(len(hand.victory.cards), 1)
        tall = min(110, room.width * height / width)
        parts.append(Piece(tall, partial(_fan, pen, hand.victory.cards)))
    if hand.victory:
        parts.append(writing(pen, hand.victory.words, 15, room.width, theme.IVORY))
    elif hand.voided:
        parts += [writing(pen, told.words, 15, room.width, CHALK) for told in hand.story]
    if board.parting:
        parts.append(spare(writing(pen, board.note, 15, room.width, CHALK), 1))
    return stack(parts, room)


def _only(pen: Pen, words: Words, room: Size) -> ft.Control:
    return stack([writing(pen, words, 26, room.width, theme.IVORY, bold=True)], room)


def _told(pen: Pen, told: Told) -> ft.Control:
    if told.heading is None:
        return text(pen, told.body)
    both: list[ft.Control] = [text(pen, told.heading, bold=True), text(pen, told.body)]
    return ft.Semantics(content=ft.Column(both, spacing=0, tight=True), container=True)


def _why(ui: Session) -> Sheet | None:
    playing = ui.hosted.night.playing
    if playing is None or not playing.hand.over:
        return None
    board, booked = playing.game.display.board(playing.hand), _booked(ui.hosted, playing)
    changes = booked.change if booked else {}
    verdict = booked.verdict if booked else None
    hand = booked.as_paid if booked else playing.hand
    body = [_told(ui.pen, told) for told in hand.story] if hand else []
    if board.parting:
        body.append(note(ui.pen, Message("If the game ends now: {parting}", parting=board.parting)))
    for who in sorted(changes, key=changes.__getitem__, reverse=True):
        tonight = Message(
            "tonight {sum}", sum=Cash(ui.hosted.night.winnings.get(who, 0), signed=True)
        )
        change = Cash(changes[who], signed=True)
        body.append(sum_row(ui.pen, who, None, change, None if who is KITTY else tonight))
    if booked is None:
        return Sheet(board.headline, body, about=PRACTICE if ui.hosted.night.lesson else None)
    buttons = lines.correction_buttons(ui.move, lines.night_lines(ui), booked.entry)
    footer = [button_grid(ui.pen, buttons, 3, height=LEAST)]
    return Sheet(booked.outcome if verdict else board.headline, body, footer, verdict)


def _goes_to(ui: Session, label: Words, screen: str) -> Button:
    return quiet(label, partial(ui.show, screen))


def _deals(ui: Session, way: str) -> list[Button]:
    deals = (it for it in ui.hosted.offers if it.kind is NextHand and it.way == way)
    return [prompt_button(ui.move, it) for it in deals]


def _ways_on(ui: Session) -> list[Button]:
    """The likeliest first. A game that is one long hand is not played again once it is counted."""
    night = ui.hosted.night
    deal = _deals(ui, way="")
    game = _goes_to(
        ui, Message("Another game") if night.playing else Message("Choose a game"), "game"
    )
    finish = _goes_to(ui, Message("Finish the night"), "finish")
    change = [_goes_to(ui, Message("Change the next hand"), "hand")] if deal else []
    others = [
        *change,
        _goes_to(ui, Message("Players"), "players"),
        _goes_to(ui, Message("Settle up"), "settle"),
    ]
    if night.lesson:
        ways = [
            *(prompt_button(ui.move, it) for it in lesson_offers.offers(night)),
            game,
            *others,
            finish,
        ]
    elif night.playing and deal and (night.playing.hand.voided or not night.playing.game.one_hand):
        ways = [replace(deal[0], size=22), game, *others, finish]
    elif any(night.ledger.lines_of(HandLine)):
        ways = [finish, *deal, game, *others]
    else:
        ways = [game, *others, finish]
    return [replace(it, shade="quiet" if at else "main") for at, it in enumerate(ways)]


def _rebuys(ui: Session, playing: Playing) -> list[Slot]:
    """For those who have run out of chips, as many as fit in a row."""
    night = ui.hosted.night
    broke = [who for who in line_up.unable(night, playing) if who not in night.sitting_out]
    return [
        Slot(replace(prompt_button(ui.move, prompt), detail=prompt.by))
        for prompt in ui.hosted.offers
        if prompt.kind is Rebuy and prompt.by in broke
    ][:_MOST_REBUYS]


def _side_row(ui: Session, playing: Playing) -> list[Slot]:
    """The dealer's choice lies above Next hand."""
    rebuys, call = _rebuys(ui, playing), [Slot(it) for it in _deals(ui, calls.WAY)]
    return [*(rebuys or [Slot()]), *call] if call else rebuys


def _note(hosted: HostedTable, playing: Playing, board: Board, who: Player) -> Words:
    if who in hosted.night.sitting_out:
        return Message("sitting out")
    seat = board.seats.get(who)
    if seat and arrangement_for(playing.options).player_list:  # Their place.
        booked = _booked(hosted, playing)
        hand = booked.as_paid if booked else playing.hand
        return playing.game.display.board(hand).seats[who].note if hand else NOTHING
    waits = line_up.why_waiting(hosted.night, who)
    if waits or seat is None or not isinstance(playing.hand, ChipHand):
        return waits or NOTHING
    return side_by_side(board.holding, seat.value, between=" ")


def _with_taps(ui: Session, places: list[Place]) -> list[tuple[Place, Button]]:
    return [
        (place, Button(place.name, partial(seat_sheet.open_for, ui, place.who), place.described))
        for place in places
        if place.who
    ]


def _status(hosted: HostedTable) -> list[Words]:
    latest = None if just_won(hosted.table) else hosted.table.latest
    return [line for line in (latest, claim_notice(hosted)) if line is not None]


def after_hand(ui: Session, playing: Playing, board: Board) -> Scene:
    hand, booked, connected = playing.hand, _booked(ui.hosted, playing), phones(ui.hosted)
    changes = booked.change if booked else {}
    places = []
    for who in round_the_table(ui, playing):
        change = Cash(changes[who], signed=True) if changes.get(who) else NOTHING
        seat = Seat(change, _note(ui.hosted, playing, board, who))
        place = Place(who, who, seat, phone=connected.get(who))
        if who in ui.hosted.night.sitting_out:
            place = replace(place, mood="out")
        places.append(place)
    won = changes.get(hand.winners[0], 0) if len(hand.winners) == 1 else 0
    what_next = partial(ask_buttons, ui.pen, Message("What next?"), lambda: _ways_on(ui)[1:])
    more, onward = quiet(Message("More"), what_next), _ways_on(ui)[0]
    why = quiet(Message("Why?"), partial(ui.sheets.open, partial(_why, ui)))
    scene = Scene(
        seats=_with_taps(ui, places),
        middle=partial(_win, ui.pen, playing, board, won),
        looks=(board.headline, board.note, won, hand.winners, hand.victory, hand.story),
        dock=Dock([Slot(more), Slot(why), Slot(onward, weight=2)], _side_row(ui, playing)),
        status=_status(ui.hosted),
        is_a_win=bool(hand.winners),
        spoken=board.headline,
        announced=ui.hosted.table.latest if just_won(ui.hosted.table) else None,
    )
    if booked is None or booked.verdict is None:
        return scene
    # The cards and the story of the win as it was entered would name the wrong player.
    verdict = side_by_side(booked.outcome, booked.verdict)
    return replace(scene, middle=partial(_only, ui.pen, verdict), looks=verdict, spoken=None)


def between_games(ui: Session) -> Scene:
    connected, places = phones(ui.hosted), []
    for who in ui.hosted.night.seated:
        won = Cash(ui.hosted.night.winnings.get(who, 0), signed=True)
        away = Message("sitting out") if who in ui.hosted.night.sitting_out else NOTHING
        places.append(Place(who, who, Seat(won, away), phone=connected.get(who)))
    headline = Message("Between games")
    onward, *others = _ways_on(ui)
    return Scene(
        seats=_with_taps(ui, places),
        middle=partial(_only, ui.pen, headline),
        looks=headline,
        dock=Dock([Slot(onward)], [Slot(each) for each in others]),
        status=_status(ui.hosted),
    )
